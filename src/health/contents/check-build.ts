import { messageOf } from "../../core/session.ts";
import { sizeOf } from "../../docker/builder/build-cache.ts";
import type { CacheAge } from "../../docker/builder/cache-ages.ts";
import { featuresOf } from "../../docker/builder/drivers.ts";
import { builderMachine, daemonMachine } from "../../docker/machine.ts";
import { storeToCompare, storeToRead } from "../../docker/store/stores.ts";
import { checkpointsOfBuild, type FinishedBuild } from "./build-checkpoints.ts";
import { checkCheckpoints, type Options } from "./check-checkpoints.ts";
import type { CheckSession } from "./check-session.ts";
import { builderOf } from "./cut-build.ts";
import { lostBases } from "./lost-bases.ts";
import { predatesBoot, usesOlderLayers } from "./older-layers.ts";
import { recordedLayersIn } from "./provenance.ts";
import type { ReadStage } from "./read-marks.ts";
import type { UnrecordedStage } from "./record-stages.ts";
import { type BuildCheck, nothingChecked, together } from "./result.ts";

export interface BuildToCheck
  extends FinishedBuild,
    Pick<Options, "reader" | "isStrict" | "readsNew" | "matters" | "needsDaemonsCopy"> {
  /** When the job began. Where no layer is older, nothing is read. */
  since: number;
  /** Layers from before the boot are read whatever their size, and are in doubt without checksums. */
  mindsBoot: boolean;
  /** The metadata file of a build that was asked for full provenance. */
  metadata: string | null;
  /** Null when the builder does not answer. */
  listCache(): Promise<readonly CacheAge[] | null>;
}

export interface CheckedStages extends BuildCheck {
  /** What an export would give checksums. Empty where that might record damage as the truth. */
  toRecord: UnrecordedStage[];
  toMark: ReadStage[];
}

/**
 * Compares the layers that a build reused with what the engine recorded of them. It never throws: when the signal
 * aborts, it gives what it has found. `onStart` is called if any layer is older than the job.
 */
export async function checkBuild(
  session: CheckSession,
  given: BuildToCheck,
  onStart = () => {},
): Promise<CheckedStages> {
  const { request, transcript, since, listCache, reader, isStrict } = given;
  const result: CheckedStages = { ...nothingChecked(), toRecord: [], toMark: [] };
  try {
    const builder = transcript.builder ?? (await builderOf({ session, request }));
    const compare = await usesOlderLayers({ session, request }, builder, transcript, since, listCache);
    if (!compare && !isStrict) return result;
    if (transcript.legacy) await storeToCompare(session);
    if (compare) onStart();

    const { legacy } = transcript;
    const inDaemon =
      legacy ||
      !session.docker.buildx ||
      (featuresOf(builder).buildsInDaemon && (await storeToRead(session)).sharesLayers);
    if (inDaemon && compare) result.damage.push(...(await lostBases(session, transcript.steps)));
    if (result.damage.length > 0) return { ...result, contents: "checked" };

    const found = await (inDaemon ? daemonMachine(session) : builderMachine(session, builder));
    // A layer that is sound on one pod may not be on another, and buildx chooses the pod by these paths.
    const pod = featuresOf(builder).hasPods ? ` ${process.cwd()} ${request.bake ? "" : request.context}` : "";
    const machine = { ...found, name: found.name + pod };
    const { bootedAt } = machine;
    let predates = given.mindsBoot ? undefined : Promise.resolve(false);
    const askAge = async () =>
      predatesBoot(
        { session, request },
        builder,
        (await listCache()) ?? [],
        bootedAt,
        reader.memory.wasUsedBefore(bootedAt),
      );
    const bases = transcript.steps.flatMap(
      ({ phase, image }) => (phase === "pull" && image?.includes("@") && image) || [],
    );
    const platforms = await checkpointsOfBuild(session, given);
    const recorded = platforms.length === 1 ? recordedLayersIn(given.metadata) : null;
    const cacheBytes = async () => sizeOf((await listCache())?.filter(({ type }) => type === "regular") ?? []);
    const options = {
      ...given,
      inDaemon,
      machine,
      bases,
      recorded,
      cacheBytes,
      onOldRead: (stage: ReadStage) => result.toMark.push(stage),
      predatesBoot: () => (predates ??= askAge()),
    };
    for (const { build, checkpoints } of platforms) {
      if (compare) await checkCheckpoints(build, checkpoints, options, result);
      if (result.damage.length > 0) break;
      for (const checkpoint of legacy ? [] : checkpoints) {
        const { layers } = checkpoint;
        const first = layers.findIndex(({ step, instruction }) =>
          recorded
            ? recorded(instruction).length > 0 && recorded(instruction).every(({ length }) => length === 0)
            : step && (step.status === "done" || result.unrecorded.includes(step)),
        );
        const hasProvenance = recorded ? true : null;
        if (first >= 0)
          result.toRecord.push({ build, checkpoint, count: layers.length - first, inDaemon, hasProvenance });
      }
    }
  } catch (error) {
    result.unchecked.push(messageOf(session.signal.aborted ? session.signal.reason : error));
    result.contents = together(result.contents, "skipped");
  }
  return result.damage.length > 0 || result.isInDoubt ? { ...result, toRecord: [] } : result;
}
