// Pure. How much room is needed on a full disk, and whether a prune would make it.
import { type CacheRecord, sizeOf } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import {
  type Disk,
  isFull,
  isNearlyFull,
  isShortOfInodes,
  lowestOf,
  NEARLY_FULL,
  type WatchedDisk,
} from "../../docker/disk/disk-space.ts";
import type { PruneExtent } from "../damage.ts";
import { byId, isBaseLayer } from "../record-tree.ts";
import { type Limits, mayTouchAll } from "./limits.ts";

export interface Need {
  /** As it is now. */
  disk: Disk;
  /** What it lacks. */
  unit: "Bytes" | "Inodes";
  /** How many of those must be free. */
  free: number;
}

/** What a failed build is known to have asked of the disk. */
export interface Demand {
  watch: WatchedDisk | undefined;
  /** In the cache records that it has made. */
  ownBytes: number;
  /** What the failed step is known to write in all. Zero where nothing tells. */
  stepBytes: number;
}

/** A tenth of a large disk is more than a step is likely to fill. */
export const PLENTY = { Bytes: 1e9, Inodes: 100_000 };
/** A targeted prune takes what was not used for this long. */
const OLD_MS = 24 * 3600 * 1000;

/** The disk is no longer nearly full, or has at least the `most` that is asked for. */
function needOfDisk(disk: Disk, most = PLENTY, fullest = disk): Need {
  const unit = isShortOfInodes(fullest) ? "Inodes" : "Bytes";
  return { disk, unit, free: Math.min(Math.round(disk[`total${unit}`] * (1 - NEARLY_FULL)), most[unit]) };
}

/**
 * A step that ran out shows only that it needs more than it had, so it must get at least as much again.
 * A cache that cannot even lift the disk from nearly full is not what filled it.
 */
export function needOfBuild(disk: Disk, { watch, ownBytes, stepBytes }: Demand): Need {
  const { unit, free } = needOfDisk(disk, PLENTY, lowestOf(disk, watch?.lowest ?? disk));
  const [kept, known] = unit === "Bytes" ? [ownBytes, stepBytes] : [0, 0];
  const freeNow = disk[`free${unit}`];
  // Docker may not have deleted the failed step's files yet.
  const had = Math.max(freeNow, (watch?.first[`free${unit}`] ?? 0) - kept);
  return { disk, unit, free: Math.max(free, freeNow + had, known) };
}

export function isMetBy({ disk, unit, free }: Need, pruned: readonly CacheRecord[]): boolean {
  // A record does not tell its files, so it is taken to have the same share of them as of the bytes in use.
  const share = Math.min(sizeOf(pruned) / (disk.totalBytes - disk.freeBytes), 1);
  const gain = unit === "Bytes" ? sizeOf(pruned) : share * (disk.totalInodes - disk.freeInodes);
  return gain > 0 && disk[`free${unit}`] + gain >= free;
}

/** A layer that an image shares takes none, but the containerd store keeps a built step twice. */
export function takesRoom(record: CacheRecord, { cacheStore }: Builder): boolean {
  return !record.shared || (cacheStore?.sharesLayers === false && !isBaseLayer(record));
}

export interface Cache {
  records: readonly CacheRecord[];
  builder: Builder;
  /** The next build would only write it again. */
  comesBack?(record: CacheRecord): boolean;
}

/** The records whose room a prune wins. One that stays or comes back does so with all that it rests on. */
export function wonBy(extent: PruneExtent, { records, builder, comesBack }: Cache, now: number): CacheRecord[] {
  const isSpared = ({ inUse, lastUsedAt }: CacheRecord) =>
    inUse || (extent === "targeted" && now - lastUsedAt <= OLD_MS);
  const all = byId(records);
  const held = new Set(records.filter((record) => isSpared(record) || comesBack?.(record)).map(({ id }) => id));
  for (const id of held) for (const parent of all.get(id)?.parents ?? []) held.add(parent);
  return records.filter((record) => !held.has(record.id) && takesRoom(record, builder));
}

/** Where no build has failed. Old cache goes first, and all of it only from a full disk. Neither goes in vain. */
export function extentToPrune(
  disk: Disk,
  cache: Cache,
  limits: Pick<Limits, "prune">,
  now: number,
): PruneExtent | null {
  if (!isNearlyFull(disk)) return null;
  const need = needOfDisk(disk, isFull(disk) ? PLENTY : { Bytes: Infinity, Inodes: Infinity });
  const extents: PruneExtent[] =
    isFull(disk) && mayTouchAll(limits, cache.builder) ? ["targeted", "all"] : ["targeted"];
  return extents.find((extent) => isMetBy(need, wonBy(extent, cache, now))) ?? null;
}
