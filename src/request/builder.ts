// Which builder a request goes to.
import { asksForLegacyBuilder } from "../docker/client.ts";
import type { Environment } from "../docker/process.ts";
import { type BuildRequest, environmentValue, flagValue, platformsOf } from "./request.ts";

export const BUILDER_VARIABLE = "BUILDMEDIC_BUILDER";

/**
 * The builders to try, in order. Empty for the selected one. `text` is the input. A job that chooses through Docker's
 * own variables has chosen too, so the runner's list is not for it.
 */
export function parseBuilders(text: string, env: Environment): string[] {
  const namesIn = (list = "") => [...new Set(list.split(/(?:[\s,]|\\n)+/).filter(Boolean))];
  const given = namesIn(text);
  return given.length > 0 || env.BUILDX_BUILDER || asksForLegacyBuilder() ? given : namesIn(env[BUILDER_VARIABLE]);
}

/** Undefined for the last of the list. */
export function builderAfter(builders: readonly string[], request: BuildRequest): string | undefined {
  const index = builders.indexOf(flagValue(request, "builder") ?? "");
  return index < 0 ? undefined : builders[index + 1];
}

/** Those by which buildx chooses its nodes. Bake has put the variable into its definition already. */
export function routedPlatformsOf(request: BuildRequest): string[] {
  const given = platformsOf(request);
  if (given.length > 0 || request.bake) return given;
  return environmentValue(request, "DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g) ?? [];
}

export function commandPlatformsOf(request: BuildRequest): readonly string[] {
  return request.commandPlatforms ?? routedPlatformsOf(request);
}
