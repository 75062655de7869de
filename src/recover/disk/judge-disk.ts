import { createFailure } from "../../core/failure.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { hints } from "../../diagnose/hints.ts";
import { type CacheRecord, sizeOf } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import {
  type Disk,
  isExhausted,
  isNearlyFull,
  isShortOfInodes,
  lowestOf,
  NEARLY_FULL,
  usedShare,
  type WatchedDisk,
} from "../../docker/disk/disk-space.ts";
import { PLENTY, takesRoom } from "../../health/plan/needed-room.ts";
import { isBaseLayer, isMark } from "../../health/record-tree.ts";

export interface DiskMeasurement {
  /** The disk that a prune makes room on. Null where it cannot be measured. */
  cacheDisk: Disk | null;
  /** The disks that the failed step was writing to: the daemon's for a load, otherwise the builder's. */
  written: readonly Disk[];
  watched: readonly WatchedDisk[];
  /** What this build holds on `cacheDisk`: in its cache records, and in failed steps that are not yet deleted. */
  own: { recordBytes: number; leftoverBytes: number } | null;
}

export interface DiskVerdict {
  /** The disk at fault, as it is now. Null when no measurement shows one. */
  fullDisk: Disk | null;
  /** A RUN ran out of room on a disk that others had filled. */
  filledByOthers: boolean;
  /** It is the disk of the build cache, so a prune may help. */
  prune: boolean;
}

export const noDiskFault: DiskVerdict = { fullDisk: null, filledByOthers: false, prune: false };

/** Where others hold less than this, a RUN that fills the rest is writing too much, and their cache stays. */
const CROWDED = 0.75;
/** Docker deletes what it could not finish, so a disk that it calls full need not be nearly full afterwards. */
const HALF_FULL = 0.5;
const SMALL_CONTEXT_BYTES = 100_000;

export function judgeDisk(diagnosis: Diagnosis, measurement: DiskMeasurement): DiskVerdict {
  if (diagnosis.failure.kind === "run") return judgeRun(diagnosis.failure.reason === "disk-full", measurement);
  const { cacheDisk, written } = measurement;

  // Words that do not name the engine's store may be about any disk, such as the client's.
  const namesStore = diagnosis.prunable || diagnosis.failure.kind === "load";
  const tests = namesStore ? [isExhausted, isNearlyFull, (disk: Disk) => usedShare(disk) > HALF_FULL] : [isExhausted];
  const fullDisk = tests.flatMap((test) => written.filter((disk) => test(atItsFullest(disk, measurement))))[0] ?? null;
  return { fullDisk, filledByOthers: false, prune: cacheDisk !== null && fullDisk?.device === cacheDisk.device };
}

function judgeRun(saysFull: boolean, measurement: DiskMeasurement): DiskVerdict {
  const { cacheDisk, own } = measurement;
  if (!cacheDisk || !runRanOut(saysFull, measurement)) return noDiskFault;
  const shareWithout = (bytes: number) => usedShare({ ...cacheDisk, freeBytes: cacheDisk.freeBytes + bytes });
  const first = watchOf(cacheDisk, measurement)?.first;
  const othersShare = own ? shareWithout(own.recordBytes + own.leftoverBytes) : first ? usedShare(first) : 0;
  const staysFull = own !== null && shareWithout(own.leftoverBytes) > NEARLY_FULL;
  const prune = othersShare > CROWDED || (saysFull && staysFull);
  return { fullDisk: cacheDisk, filledByOthers: othersShare > NEARLY_FULL, prune };
}

/** A RUN can print anything or fill a tmpfs of its own, so its words only lower what the measurement has to show. */
export function runRanOut(saysFull: boolean, measurement: Pick<DiskMeasurement, "cacheDisk" | "watched">): boolean {
  const { cacheDisk } = measurement;
  if (!cacheDisk) return false;
  const lowest = atItsFullest(cacheDisk, measurement);
  if (isExhausted(lowest)) return true;
  if (!saysFull || !isNearlyFull(lowest)) return false;
  const first = watchOf(cacheDisk, measurement)?.first;
  if (!first) return isShortOfInodes(lowest) || lowest.freeBytes < PLENTY.Bytes;
  // A program that deletes its files on the error can be quicker than the next sample.
  const free = isShortOfInodes(lowest) ? "freeInodes" : "freeBytes";
  return lowest[free] < first[free] / 2 && lowest[free] < PLENTY.Bytes;
}

export function watchOf({ device }: Disk, { watched }: Pick<DiskMeasurement, "watched">): WatchedDisk | undefined {
  return watched.find(({ first }) => first.device === device);
}

function atItsFullest(disk: Disk, measurement: Pick<DiskMeasurement, "watched">): Disk {
  return lowestOf(disk, watchOf(disk, measurement)?.lowest ?? disk);
}

/** The RUN's failure as the platform's. It keeps its place and its output. */
export function blameTheDisk(diagnosis: Diagnosis): Diagnosis {
  const { message, step, file, line, endLine } = diagnosis.failure;
  const failure = createFailure(
    "engine/disk-full",
    `the builder's disk ran out of room, and was over ${NEARLY_FULL * 100}% full without this build: ${message}`,
    hints["engine/disk-full"],
    { step, file, line, endLine },
  );
  return { ...diagnosis, failure, forgeable: false };
}

/** The records that this build has made, that take room of their own and that no running build uses. A check's are empty. */
export function ownRecords(records: readonly CacheRecord[], builder: Builder, startedAt: number): CacheRecord[] {
  const made = records.filter((record) => record.createdAt >= startedAt && !isMark(record));
  return made.filter((record) => !record.inUse && takesRoom(record, builder));
}

/** Whether the sizes of a build's own records show how much of the disk it holds. */
export function tellOwnShare(own: readonly CacheRecord[], disk: Disk, { buildsInDaemon }: Builder): boolean {
  // No record counts its files. But a build that has left only its Dockerfile and a small context holds next to none.
  if (isShortOfInodes(disk))
    return buildsInDaemon && own.every(({ type }) => type === "source.local") && sizeOf(own) < SMALL_CONTEXT_BYTES;
  // BuildKit has to write a record's size down before it tells it, which fails on a disk with no byte left.
  const mayBeUnsized = (record: CacheRecord) => record.size === 0 && record.type === "regular" && !isBaseLayer(record);
  return !(isExhausted(disk) && own.some(mayBeUnsized));
}
