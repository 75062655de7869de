import { readDockerfile } from "../../context/read-dockerfile.ts";
import { splitPair } from "../../core/attributes.ts";
import { builderPlatform } from "../../docker/builder/builder.ts";
import { canonicalPlatform } from "../../docker/platform.ts";
import { parseDockerfile } from "../../dockerfile/dockerfile.ts";
import type { Step, Transcript } from "../../log/transcript.ts";
import { type BuildRequest, environmentValue, flagValue, flagValues, platformsOf } from "../../request/request.ts";
import type { CheckSession } from "./check-session.ts";
import { checkpointsOf } from "./checkpoints.ts";

export interface FinishedBuild {
  request: BuildRequest;
  transcript: Transcript;
  /** What this step ran on is wanted. Null for what the result rests on. */
  failed: Step | null;
  /** That step lacked a file of its source. BuildKit then calls the steps above it cached, though they may never have run. */
  lacksSource?: boolean;
}

/** For each platform. */
export async function checkpointsOfBuild(
  session: CheckSession,
  { request, transcript, failed, lacksSource }: FinishedBuild,
) {
  const { legacy } = transcript;
  const source = await readDockerfile(session, request);
  const builder = transcript.builder?.name ?? flagValue(request, "builder");
  const own = PLATFORM_ARG.test(source.text) ? await builderPlatform(session, builder) : null;
  return platformsToCheck(request, failed).map((platforms) => {
    const dockerfile = parseDockerfile(source, own === null ? null : { target: platforms[0] ?? own, build: own });
    const steps = stepsOn(platforms[0], transcript.steps);
    const checkpoints = checkpointsOf(dockerfile, { steps, legacy }, failed, namedContexts(request), lacksSource);
    return { build: { session, request, platforms, legacy, builder: transcript.builder }, checkpoints };
  });
}

/** Without one of these, a Dockerfile reads the same on every platform. */
const PLATFORM_ARG = /(?:TARGET|BUILD)(?:PLATFORM|OS|ARCH|VARIANT)/;

function platformsToCheck(request: BuildRequest, failed: Step | null): string[][] {
  const asked = platformsOf(request);
  const all = asked.length > 0 ? asked : (environmentValue(request, "DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g) ?? []);
  if (all.length === 0) return [[]];
  // The other platforms' steps may not have run.
  const chosen = failed ? [all.find((platform) => isOn(failed, platform)) ?? all[0] ?? ""] : all;
  return chosen.map((platform) => [platform]);
}

function isOn({ platform, targetPlatform }: Step, asked: string): boolean {
  const printed = targetPlatform ?? platform;
  return printed !== null && canonicalPlatform(printed) === canonicalPlatform(asked);
}

/** A step that several platforms share is shown under one of them, so the others' stay, and this one's go last and win. */
function stepsOn(platform: string | undefined, steps: readonly Step[]): Step[] {
  return steps.toSorted((a, b) => Number(isOn(a, platform ?? "")) - Number(isOn(b, platform ?? "")));
}

/** Whether each is an image. */
function namedContexts(request: BuildRequest): Map<string, boolean> {
  const pairs = flagValues(request, "build-context").map(splitPair);
  return new Map(pairs.map(([name, value = ""]) => [name, /^(docker-image|oci-layout):/.test(value)]));
}
