import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../../core/session.ts";
import { listRecords, sizeOf } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import { featuresOf } from "../../docker/builder/drivers.ts";
import { measureDaemonDisks, measureFolder } from "../../docker/disk/disk.ts";
import { type Disk, isExhausted } from "../../docker/disk/disk-space.ts";
import { builderOf, type FailedAttempt } from "../treatment.ts";
import { type DiskMeasurement, ownRecords, runRanOut, tellOwnShare } from "./judge-disk.ts";

/** The daemon starts to delete a failed step's files within 250 ms of the build's end. */
const SETTLE_MS = 1000;
const SETTLE_TRIES = 10;

/** Null for a failure that no disk can explain. Changes nothing. */
export async function measureDisk(session: Session, failed: FailedAttempt): Promise<DiskMeasurement | null> {
  if (!mayBeTheDisk(failed)) return null;
  const { diagnosis, watchedDisks: watched } = failed;
  const { kind, reason } = diagnosis.failure;
  const builder = await builderOf(session, failed);
  const error = diagnosis.prunable ? diagnosis.cause : "";
  const loadsIntoOtherStore = kind === "load" && !builder.buildsInDaemon;

  const builders = await builder.disks(session, error);
  const store = loadsIntoOtherStore ? await measureDaemonDisks(session, error) : builders;
  const written = [store.layers, store.dataRoot].flatMap((disk) => disk ?? []);
  const measurement = { cacheDisk: builders.layers, written, watched, own: null };
  if (kind !== "run" || !builders.layers || !runRanOut(reason === "disk-full", measurement)) return measurement;

  const measureNow = (disk: Disk) => measureOwn(session, failed, builder, disk).catch(() => null);
  return { ...measurement, ...(await onceSettled(session, builder, builders.layers, measureNow)) };
}

/** An ordinary failed RUN costs no call where the watch has the answer, or nothing can be measured. */
function mayBeTheDisk({ diagnosis: { failure }, transcript, watchedDisks }: FailedAttempt): boolean {
  if (failure.reason === "disk-full") return true;
  if (failure.kind !== "run") return false;
  const { buildsInDaemon, needsDaemon } = featuresOf(transcript?.builder);
  if (!buildsInDaemon) return needsDaemon;
  return watchedDisks.length === 0 || watchedDisks.some(({ lowest }) => isExhausted(lowest));
}

export async function measureAgain(session: Session, builder: Builder, disk: Disk): Promise<Disk | null> {
  return builder.buildsInDaemon ? measureFolder(disk.place) : (await builder.disks(session)).layers;
}

/**
 * The disk, and the build's share of it, at a time when no failed step's files are being deleted. Otherwise the files
 * would be on the disk but not in that share, and so count as others'.
 */
export async function onceSettled(
  session: Session,
  builder: Builder,
  first: Disk,
  measureShare: (disk: Disk) => Promise<DiskMeasurement["own"]>,
): Promise<Pick<DiskMeasurement, "cacheDisk" | "own">> {
  for (let [disk, tries] = [first, 1]; ; tries++) {
    if (builder.buildsInDaemon) await sleep(SETTLE_MS, undefined, { signal: session.signal });
    const own = await measureShare(disk);
    const later = (await measureAgain(session, builder, disk)) ?? disk;
    const isGrowing = later.freeBytes > disk.freeBytes || later.freeInodes > disk.freeInodes;
    // A busy daemon may not have begun yet.
    const mayGrow = builder.buildsInDaemon && isExhausted(later);
    if (!(isGrowing || mayGrow) || tries === SETTLE_TRIES) return { cacheDisk: later, own };
    disk = later;
  }
}

/** Null where the records cannot tell. The legacy builder makes none. */
async function measureOwn(
  session: Session,
  failed: FailedAttempt,
  builder: Builder,
  disk: Disk,
): Promise<DiskMeasurement["own"]> {
  if (failed.transcript?.legacy) return null;
  const records = await listRecords(session, builder);
  const own = ownRecords(records, builder, failed.startedAt);
  if (!tellOwnShare(own, disk, builder)) return null;
  if (builder.buildsInDaemon) return { recordBytes: sizeOf(own), leftoverBytes: 0 };
  // A container builder keeps a failed step's files, with no record, until its next garbage collection.
  const stateBytes = await builder.stateBytes(session);
  if (stateBytes === null) return null;
  return { recordBytes: sizeOf(own), leftoverBytes: Math.max(0, stateBytes - sizeOf(records)) };
}
