// How old a build's layers are: older than the job, and older than the last boot.
import { type CacheRecord, listRecords } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import type { CacheAge } from "../../docker/builder/cache-ages.ts";
import { featuresOf } from "../../docker/builder/drivers.ts";
import { inspectImage } from "../../docker/images.ts";
import type { Transcript } from "../../log/transcript.ts";
import { hasFlag } from "../../request/request.ts";
import { mark } from "../probe/mark.ts";
import { isBaseLayer, layerLister, pulledFor } from "../record-tree.ts";
import { type Checkpoint, wasDownloaded } from "./checkpoints.ts";
import { builderOf, type CheckedBuild } from "./cut-build.ts";

type Build = Pick<CheckedBuild, "session" | "request">;

/** An imported layer keeps the date on which it was first built. Only a context shows that the builder is older then. */
export function hasCacheFrom(time: number, cache: readonly CacheAge[], hasImported: boolean): boolean {
  return cache.some(({ type, createdAt }) => !(createdAt >= time) && (!hasImported || type !== "regular"));
}

/** False when every layer that the build used was made or fetched since the job began, as on a hosted runner. */
export async function usesOlderLayers(
  { session, request }: Build,
  builder: Pick<Builder, "name" | "driver">,
  { steps, legacy }: Transcript,
  listCache: () => Promise<readonly CacheAge[] | null>,
): Promise<boolean> {
  const bases = steps.filter(({ phase, operation }) => phase === "pull" && operation !== "load-metadata");
  // Its log does not say which of an image's layers it had already.
  if (legacy) return steps.some(({ status }) => status === "cached") || !bases.every(wasDownloaded);

  // The record of an image in the daemon is made when a build first uses it.
  for (const { image } of featuresOf(builder).buildsInDaemon ? bases : []) {
    const names = image ? new Set([image, image.replace(/@.*/, "")]) : [];
    for (const name of names) if (await inspectImage(session, name).catch(() => true)) return true;
  }
  const cache = await listCache();
  const hasImported =
    hasFlag(request, "cache-from") && steps.some((step) => step.phase !== "pull" && wasDownloaded(step));
  return !cache || hasCacheFrom(performance.timeOrigin, cache, hasImported);
}

/** Whether the builder can hold a layer from before the boot. `wasUsed` says that a job ran on this client before it. */
export async function predatesBoot(
  build: Build,
  builder: Pick<Builder, "name" | "driver">,
  cache: readonly CacheAge[],
  bootedAt: number,
  wasUsed: boolean,
): Promise<boolean> {
  const hasOldCache = hasCacheFrom(bootedAt, cache, !wasUsed && hasFlag(build.request, "cache-from"));
  // The daemon's images outlast a prune of its cache.
  if (featuresOf(builder).buildsInDaemon) return hasOldCache || wasUsed;
  // The boot is that of the daemon which the CLI talks to, and the builder's container may run on another.
  return hasOldCache && (await (await builderOf(build)).containers(build.session)).length > 0;
}

/** The cache records of a checkpoint's layers, from the bottom. Null when the builder does not tell them. */
export async function recordsOf(build: CheckedBuild, checkpoint: Checkpoint): Promise<CacheRecord[] | null> {
  if (build.legacy) return null;
  let list: readonly CacheRecord[] = [];
  const relist = async () => {
    list = await listRecords(build.session, build.builder ?? (await builderOf(build)));
    return list;
  };
  const top = await (await mark(build, checkpoint, relist)).id().catch(() => null);
  const records = top ? layerLister(list)(top) : [];
  return records.length > 0 ? records : null;
}

/** The record of a layer that the daemon had as an image does not tell that layer's age. */
export function mayBeOlder(record: CacheRecord, time: number): boolean {
  return !(record.createdAt >= time) || (isBaseLayer(record) && pulledFor(record) === null);
}
