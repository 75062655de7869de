import { sizeOf } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import type { CacheAge } from "../../docker/builder/cache-ages.ts";
import { featuresOf } from "../../docker/builder/drivers.ts";
import { builderMachine, daemonMachine } from "../../docker/machine.ts";
import { storeToCompare, storeToRead } from "../../docker/store/stores.ts";
import { checkpointsOfBuild, type FinishedBuild } from "./build-checkpoints.ts";
import { checkCheckpoints, type Rules } from "./check-checkpoints.ts";
import type { CheckSession } from "./check-session.ts";
import { builderOf } from "./cut-build.ts";
import type { LayerStore } from "./examine.ts";
import { lostBases } from "./lost-bases.ts";
import { predatesBoot, usesOlderLayers } from "./older-layers.ts";
import { recordedLayersIn } from "./provenance.ts";
import { type UnrecordedStage, unrecordedStages } from "./record-stages.ts";
import { type BuildCheck, together, whyUnread } from "./result.ts";

export interface BuildToCheck extends FinishedBuild, Rules {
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
}

/**
 * Compares the layers that a build reused with what the engine recorded of them. Where no layer is older than the job,
 * nothing is read. It never throws: when the signal aborts, it gives what it has found.
 */
export async function checkBuild(checking: CheckSession, given: BuildToCheck): Promise<CheckedStages> {
  const { request, transcript, listCache } = given;
  const bases = transcript.steps.flatMap(({ phase, image }) => (phase === "pull" && image?.includes("@") ? image : []));
  const session = { ...checking, bases };
  const result: BuildCheck = { damage: [], unread: [], unrecorded: [], isInDoubt: false, contents: "not-needed" };
  const toRecord: UnrecordedStage[] = [];
  try {
    const builder = transcript.builder ?? (await builderOf({ session, request }));
    const compares = given.readsNew || (await usesOlderLayers({ session, request }, builder, transcript, listCache));
    if (!compares && !given.isStrict) return { ...result, toRecord };

    const store = await layerStoreOf(session, given, builder);
    const lost = store.inDaemon && compares ? await lostBases(session, transcript.steps) : [];
    if (lost.length > 0) return { ...result, damage: lost, contents: "checked", toRecord };

    const platforms = await checkpointsOfBuild(session, given);
    const recorded = platforms.length === 1 ? recordedLayersIn(given.metadata) : null;
    for (const { build, checkpoints } of platforms) {
      if (compares) await checkCheckpoints(build, checkpoints, { ...given, store, recorded }, result);
      if (result.damage.length > 0) break;
      // Nothing is known of the others, so their files may be damaged.
      const examined = checkpoints.filter((checkpoint) => given.matters(checkpoint, true));
      toRecord.push(...unrecordedStages(build, examined, recorded, result.unrecorded, store.inDaemon));
    }
  } catch (error) {
    result.unread.push(whyUnread(null, session.signal.aborted ? session.signal.reason : error));
    result.contents = together(result.contents, "skipped");
  }
  return { ...result, toRecord: result.damage.length > 0 || result.isInDoubt ? [] : toRecord };
}

async function layerStoreOf(
  session: CheckSession,
  { request, transcript: { legacy }, reader, mindsBoot, listCache }: BuildToCheck,
  builder: Pick<Builder, "name" | "driver">,
): Promise<LayerStore> {
  if (legacy) await storeToCompare(session);
  const { buildsInDaemon, hasPods } = featuresOf(builder);
  const inDaemon = legacy || !session.docker.buildx || (buildsInDaemon && (await storeToRead(session)).sharesLayers);
  const machine = await (inDaemon ? daemonMachine(session) : builderMachine(session, builder));
  // A layer that is sound on one pod may not be on another, and buildx chooses the pod by these paths.
  const pod = hasPods ? ` ${process.cwd()} ${request.bake ? "" : request.context}` : "";

  const { bootedAt } = machine;
  const cache = async () => (await listCache()) ?? [];
  const askAge = async () =>
    predatesBoot({ session, request }, builder, await cache(), bootedAt, reader.memory.wasUsedBefore(bootedAt));
  let predates = mindsBoot ? undefined : Promise.resolve(false);
  return {
    inDaemon,
    machine: { ...machine, name: machine.name + pod },
    predatesBoot: () => (predates ??= askAge()),
    bytes: async () => sizeOf((await cache()).filter(({ type }) => type === "regular")),
  };
}
