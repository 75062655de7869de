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

const BYTES_HINT = "remove what is not needed (docker system df -v lists it)";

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
  const room = disk && describeRoom(disk);
  const free = disk ? `${room?.free} for ${disk.place}` : "the free space cannot be measured from this machine";
  const hint = failure.kind === "run" ? failure.hint : `${room?.hint ?? BYTES_HINT}, or use a larger disk`;
  // Docker's figures are mostly layers, which a data root on another disk does not hold.
  if (disk && (isShortOfInodes(disk) || (layers && disk.device !== layers.device))) return { message: free, hint };

  const usage = async () => {
    const owner = inDaemon ? (await daemonEngine(session, await storeToRead(session))).builder : builder;
    const records = (await listRecords(session, owner)).filter((record) => takesRoom(record, owner));
    return { ...(inDaemon && (await daemonUsage(session))), "build cache": sizeOf(records) };
  };
  const holders = describeHolders(disk, await usage().catch(() => ({})));
  return { message: holders ? `${free}; in use: ${holders}` : free, hint };
}

/** How much is left of what the disk lacks more, and how to win some. */
export function describeRoom(disk: Disk): { free: string; hint: string } {
  const { freeBytes, totalBytes, freeInodes, totalInodes } = disk;
  return isShortOfInodes(disk)
    ? {
        free: `${freeInodes} of ${totalInodes} inodes are free`,
        hint: "remove files that are not needed (du --inodes counts them)",
      }
    : { free: `${formatBytes(freeBytes)} of ${formatBytes(totalBytes)} is free`, hint: BYTES_HINT };
}

function describeHolders(disk: Disk | null, usage: Record<string, number>): string {
  const holders = Object.entries(usage);
  const counted = holders.reduce((total, [, bytes]) => total + bytes, 0);
  if (disk) holders.push(["other files", disk.totalBytes - disk.freeBytes - counted]);
  return holders
    .filter(([, bytes]) => bytes > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([name, bytes]) => `${name} ${formatBytes(bytes)}`)
    .join(", ");
}
