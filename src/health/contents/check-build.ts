import { splitPair } from "../../core/attributes.ts";
import { messageOf } from "../../core/session.ts";
import { daemonInfo } from "../../docker/api-call.ts";
import { builderPlatform } from "../../docker/builder/builder-platform.ts";
import { canonicalPlatform } from "../../docker/platform.ts";
import { parseDockerfile } from "../../dockerfile/dockerfile.ts";
import { readDockerfile } from "../../job/context/read-dockerfile.ts";
import { type BuildRequest, environmentValue, flagValues, platformsOf } from "../../job/request/request.ts";
import type { Step, Transcript } from "../../log/transcript.ts";
import { checkCheckpoints } from "./check-checkpoints.ts";
import type { CheckSession } from "./check-session.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { builderOf } from "./cut-build.ts";
import { lostBases } from "./lost-bases.ts";
import { usesOlderLayers } from "./older-layers.ts";
import type { BuildCheck } from "./result.ts";

export interface BuildToCheck {
  request: BuildRequest;
  transcript: Transcript;
  /** What this step ran on is checked. Null for what the result rests on. */
  failed: Step | null;
  /** That step lacked a file of its source. BuildKit then calls the steps above it cached, though they may never have run. */
  lacksSource?: boolean;
  /** When the job began. Where no layer is older, nothing is read. */
  since: number;
  /** Also exports the layers that this build made, so that a later check has their checksums. */
  record: boolean;
}

/**
 * Compares the layers that a build reused with what the engine recorded of them. It never throws: when the signal
 * aborts, it gives what it has found. `onStart` is called if there is anything to read.
 */
export async function checkBuild(session: CheckSession, build: BuildToCheck, onStart = () => {}): Promise<BuildCheck> {
  const { request, transcript, failed, since, record } = build;
  const result: BuildCheck = { damage: [], unchecked: [], unrecorded: [], soundChains: [] };
  try {
    const builder = transcript.builder ?? (await builderOf({ session, request }));
    const compare = await usesOlderLayers({ session, request }, builder, transcript, since);
    if (!compare && !record) return result;
    if (compare) onStart();

    const { legacy } = transcript;
    const inDaemon =
      legacy || !session.docker.buildx || (builder.driver === "docker" && !(await daemonInfo(session)).usesContainerd);
    if (inDaemon && compare) result.damage.push(...(await lostBases(session, transcript.steps)));
    if (result.damage.length > 0) return result;

    const source = await readDockerfile(session, request);
    const own = PLATFORM_ARG.test(source.text) ? await builderPlatform(session, builder.name) : null;
    const bases = transcript.steps.flatMap(
      ({ phase, image }) => (phase === "pull" && image?.includes("@") && image) || [],
    );
    for (const platforms of platformsToCheck(request, failed)) {
      const dockerfile = parseDockerfile(source, own === null ? null : { target: platforms[0] ?? own, build: own });
      const steps = stepsOn(platforms[0], transcript.steps);
      const checkpoints = checkpointsOf(
        dockerfile,
        { steps, legacy },
        failed,
        namedContexts(request),
        build.lacksSource,
      );
      await checkCheckpoints(
        { session, request, platforms, legacy },
        checkpoints,
        { inDaemon, compare, record, bases },
        result,
      );
      if (result.damage.length > 0) break;
    }
  } catch (error) {
    result.unchecked.push(messageOf(session.signal.aborted ? session.signal.reason : error));
  }
  return result;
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
