import { Refusal } from "../core/failure.ts";
import { asksForLegacyBuilder, buildxVersion, type Docker } from "../docker/client.ts";
import type { Argv } from "../docker/process.ts";
import type { BakeOption, BakeRequest } from "../request/request.ts";

export function optionValues({ options }: Pick<BakeRequest, "options">, name: string): string[] {
  return options.flatMap((option) => (option.name === name && option.value !== undefined ? [option.value] : []));
}

export function withBuilder(bake: BakeRequest, value: string | null): BakeRequest {
  if (!value) return bake;
  return {
    ...bake,
    options: bake.options.map((option) => (option.name === "builder" ? { ...option, value } : option)),
  };
}

export function formatOption({ name, value }: BakeOption): string {
  return value === undefined ? `--${name}` : `--${name}=${value}`;
}

export function requireBuildx({ buildx }: Pick<Docker, "buildx">, what: string): Argv {
  if (buildx) return buildx;
  const hint = asksForLegacyBuilder() ? "unset DOCKER_BUILDKIT=0" : "install the Docker buildx plugin";
  throw new Refusal("config/unsupported", `${what} needs buildx`, hint);
}

export function bakeCommandLine(
  { remotes, targets, options }: Pick<BakeRequest, "remotes" | "targets" | "options">,
  docker: Pick<Docker, "buildx">,
  progress: "plain" | "quiet" = "plain",
): Argv {
  const buildx = requireBuildx(docker, "Bake");
  return [...buildx, "bake", ...options.map(formatOption), `--progress=${progress}`, "--", ...remotes, ...targets];
}

/** Whether Bake asks before it uses files outside its folder. It has done so since 0.18. */
export async function asksForFileAccess(docker: Docker, signal: AbortSignal): Promise<boolean> {
  return !/^0\.([1-9]|1[0-7])\./.test((await buildxVersion(docker, signal)) ?? "");
}
