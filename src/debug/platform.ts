import { canonicalPlatform } from "../docker/platform.ts";
import type { Step } from "../log/transcript.ts";
import { commandPlatformsOf } from "../request/builder.ts";
import { type BuildRequest, platformsOf, withFlags, withoutFlags } from "../request/request.ts";

export function onPlatform(request: BuildRequest, platform: string | undefined): BuildRequest {
  if (!platform) return request;
  const whole = { ...request, commandPlatforms: commandPlatformsOf(request) };
  return withFlags(withoutFlags(whole, "platform"), { name: "platform", value: platform });
}

/** The requested platform that a step's name shows. Steps that are built on `scratch` show none. */
export function platformNamedBy(request: BuildRequest, step: Step | null): string | undefined {
  return requested(request, step?.targetPlatform ?? step?.platform ?? "");
}

/** This machine's if it is requested, else the first. */
export function nearestPlatform(request: BuildRequest): string | undefined {
  return requested(request, `linux/${process.arch}`) ?? platformsOf(request)[0];
}

function requested(request: BuildRequest, name: string): string | undefined {
  return platformsOf(request).find((platform) => canonicalPlatform(platform) === canonicalPlatform(name));
}
