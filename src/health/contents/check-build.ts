import { messageOf } from "../../core/session.ts";
import { featuresOf } from "../../docker/builder/drivers.ts";
import { storeToRead } from "../../docker/store/stores.ts";
import { checkpointsOfBuild, type FinishedBuild } from "./build-checkpoints.ts";
import { checkCheckpoints } from "./check-checkpoints.ts";
import type { CheckSession } from "./check-session.ts";
import { builderOf } from "./cut-build.ts";
import { lostBases } from "./lost-bases.ts";
import { usesOlderLayers } from "./older-layers.ts";
import type { BuildCheck } from "./result.ts";

export interface BuildToCheck extends FinishedBuild {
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
  const { request, transcript, since, record } = build;
  const result: BuildCheck = { damage: [], unchecked: [], unrecorded: [], soundChains: [] };
  try {
    const builder = transcript.builder ?? (await builderOf({ session, request }));
    const compare = await usesOlderLayers({ session, request }, builder, transcript, since);
    if (!compare && !record) return result;
    if (compare) onStart();

    const { legacy } = transcript;
    const inDaemon =
      legacy ||
      !session.docker.buildx ||
      (featuresOf(builder).buildsInDaemon && (await storeToRead(session)).sharesLayers);
    if (inDaemon && compare) result.damage.push(...(await lostBases(session, transcript.steps)));
    if (result.damage.length > 0) return result;

    const bases = transcript.steps.flatMap(
      ({ phase, image }) => (phase === "pull" && image?.includes("@") && image) || [],
    );
    for (const { build: checked, checkpoints } of await checkpointsOfBuild(session, build)) {
      await checkCheckpoints(checked, checkpoints, { inDaemon, compare, record, bases }, result);
      if (result.damage.length > 0) break;
    }
  } catch (error) {
    result.unchecked.push(messageOf(session.signal.aborted ? session.signal.reason : error));
  }
  return result;
}
