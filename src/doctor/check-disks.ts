import type { Session } from "../core/session.ts";
import { formatBytes } from "../core/wording.ts";
import { listRecords } from "../docker/builder/build-cache.ts";
import { type Disk, isFull, isNearlyFull } from "../docker/disk/disk-space.ts";
import type { Engine } from "../docker/engine.ts";
import type { Limits } from "../health/plan/limits.ts";
import { extentToPrune } from "../health/plan/needed-room.ts";
import { describeRoom } from "../recover/disk/describe-disk.ts";
import { damage, type Finding, notChecked, ok, warning } from "./finding.ts";
import { fixFor } from "./fix.ts";

/** Free bytes and inodes, wherever this builder writes. */
export async function checkDisks(session: Session, engine: Engine, limits: Limits): Promise<Finding[]> {
  const { builder } = engine;
  const { layers, dataRoot } = await builder.disks(session);
  const others = dataRoot && dataRoot.device !== layers?.device ? [findingFor(dataRoot)] : [];
  if (!layers) {
    const why = "the disk that holds its layers cannot be measured from here";
    return [notChecked("disk", `the builder ${builder.name}`, why, "run df and df -i on its machine"), ...others];
  }
  const records = isNearlyFull(layers) ? await listRecords(session, builder).catch(() => []) : [];
  const extent = extentToPrune(layers, { records, builder }, limits, Date.now());
  const fix = extent ? fixFor(engine, { kind: "build-cache", records, extent }, limits) : undefined;
  return [{ ...findingFor(layers), fix }, ...others];
}

export function findingFor(disk: Disk): Finding {
  const { place, freeBytes, totalBytes, freeInodes, totalInodes } = disk;
  const bytes = `${formatBytes(freeBytes)} of ${formatBytes(totalBytes)}`;
  const inodeShare = `${Math.floor((100 * freeInodes) / totalInodes)}% of the inodes`;
  if (!isNearlyFull(disk))
    return ok("disk", place, `${bytes} ${totalInodes > 0 ? `and ${inodeShare} are` : "is"} free`);
  const { free, hint } = describeRoom(disk);
  return isFull(disk)
    ? damage("disk", place, `full: ${free}`, hint)
    : warning("disk", place, `nearly full: ${free}`, hint);
}
