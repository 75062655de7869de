import type { Session } from "../../core/session.ts";
import { formatBytes } from "../../core/wording.ts";
import { listRecords, sizeOf } from "../../docker/builder/build-cache.ts";
import { daemonUsage, measureDaemonDisks, measureFolder } from "../../docker/disk/disk.ts";
import { type Disk, isShortOfInodes } from "../../docker/disk/disk-space.ts";
import { daemonEngine } from "../../docker/engine.ts";
import { storeToRead } from "../../docker/store/stores.ts";
import { takesRoom } from "../../health/plan/needed-room.ts";
import { builderOf, type FailedAttempt, type Treated } from "../treatment.ts";
import type { DiskVerdict } from "./judge-disk.ts";

/** How much is free now and what holds the rest, as far as that can be measured from here. */
export async function describeDisk(
  session: Session,
  failed: FailedAttempt,
  { fullDisk }: DiskVerdict,
): Promise<Treated["obstacle"]> {
  const { failure, prunable } = failed.diagnosis;
  if (!fullDisk && !prunable && failure.kind !== "load") return undefined;
  const builder = await builderOf(session, failed);
  const inDaemon = failure.kind === "load" || builder.buildsInDaemon;
  const { layers } = await (inDaemon ? measureDaemonDisks(session) : builder.disks(session));
  const disk = inDaemon && fullDisk ? await measureFolder(fullDisk.place) : layers;
  const hintOr = (hint: string) => (failure.kind === "run" ? failure.hint : hint);

  if (disk && isShortOfInodes(disk)) {
    return {
      message: `${disk.freeInodes} of ${disk.totalInodes} inodes are free for ${disk.place}`,
      hint: hintOr("remove files that are not needed (`du --inodes` counts them), or use a disk with more inodes"),
    };
  }
  const usage = async () => {
    const owner = inDaemon ? (await daemonEngine(session, await storeToRead(session))).builder : builder;
    const records = (await listRecords(session, owner)).filter((record) => takesRoom(record, owner));
    return { ...(inDaemon && (await daemonUsage(session))), "build cache": sizeOf(records) };
  };
  // Docker's figures are mostly layers, which a data root on another disk does not hold.
  const holdsLayers = !disk || !layers || disk.device === layers.device;
  return {
    message: describeBytes(disk, holdsLayers ? await usage().catch(() => ({})) : null),
    hint: hintOr("remove what is not needed (`docker system df -v` lists it), or use a larger disk"),
  };
}

function describeBytes(disk: Disk | null, usage: Record<string, number> | null): string {
  const holders = Object.entries(usage ?? {});
  const counted = holders.reduce((total, [, bytes]) => total + bytes, 0);
  if (disk && usage) holders.push(["other files", disk.totalBytes - disk.freeBytes - counted]);
  const listed = holders
    .filter(([, bytes]) => bytes > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([name, bytes]) => `${name} ${formatBytes(bytes)}`);

  const free = disk
    ? `${formatBytes(disk.freeBytes)} of ${formatBytes(disk.totalBytes)} is free for ${disk.place}`
    : "the free space cannot be measured from this machine";
  return listed.length > 0 ? `${free}; in use: ${listed.join(", ")}` : free;
}
