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

  const cacheDisk = builder.buildsInDaemon ? await onceSettled(session, builders.layers) : builders.layers;
  const own = await measureOwn(session, failed, builder, cacheDisk).catch(() => null);
  return { ...measurement, cacheDisk, own };
}

/** An ordinary failed RUN costs no call where the watch has the answer, or nothing can be measured. */
function mayBeTheDisk({ diagnosis: { failure }, transcript, watchedDisks }: FailedAttempt): boolean {
  if (failure.reason === "disk-full") return true;
  if (failure.kind !== "run") return false;
  const { buildsInDaemon, needsDaemon } = featuresOf(transcript?.builder);
  if (!buildsInDaemon) return needsDaemon;
  return watchedDisks.length === 0 || watchedDisks.some(({ lowest }) => isExhausted(lowest));
}

/** The daemon's disk when its free space has stopped growing. On a busy machine it may take a while to begin. */
async function onceSettled(session: Session, disk: Disk, triesLeft = SETTLE_TRIES): Promise<Disk> {
  await sleep(SETTLE_MS, undefined, { signal: session.signal });
  const later = (await measureFolder(disk.place)) ?? disk;
  const isGrowing = later.freeBytes > disk.freeBytes || later.freeInodes > disk.freeInodes;
  return (isGrowing || isExhausted(later)) && triesLeft > 1 ? onceSettled(session, later, triesLeft - 1) : later;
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
