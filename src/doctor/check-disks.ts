import type { Session } from "../core/session.ts";
import { formatBytes } from "../core/wording.ts";
import { type CacheRecord, listRecords } from "../docker/builder/build-cache.ts";
import type { Builder } from "../docker/builder/builder.ts";
import { measureBuilderDisks } from "../docker/disk/disk.ts";
import { type Disk, isExhausted, isNearlyFull, isShortOfInodes, usedShare } from "../docker/disk/disk-space.ts";
import type { Scope } from "../health/plan/actions.ts";
import { plan } from "../health/plan/plan.ts";
import { isMetBy, needOfDisk, PLENTY, wonBy } from "../recover/disk/needed-room.ts";
import type { Policy } from "../recover/policy.ts";
import { damage, type Finding, notChecked, ok, warning } from "./finding.ts";
import { repairBy } from "./repair.ts";

/** Hardly a build fits in less. The share keeps a disk that is merely small from counting as full. */
const FULL = { share: 0.99, bytes: 100e6, inodes: 1000 };

/** Free bytes and inodes, wherever this builder writes. */
export async function checkDisks(session: Session, builder: Builder, policy: Policy): Promise<Finding[]> {
  const { layers, dataRoot } = await measureBuilderDisks(session, builder);
  const others = dataRoot && dataRoot.device !== layers?.device ? [findingFor(dataRoot)] : [];
  if (!layers) {
    const why = "the disk that holds its layers cannot be measured from here";
    return [notChecked("disk", `the builder ${builder.name}`, why, "run df and df -i on its machine"), ...others];
  }
  const records = isNearlyFull(layers) ? await listRecords(session, builder).catch(() => []) : [];
  const scope = scopeToPrune(layers, records, builder.usesContainerd, policy, Date.now());
  const actions = scope ? plan({ kind: "build-cache", store: builder, records }, policy, scope).actions : [];
  return [{ ...findingFor(layers), repair: repairBy(session, actions, policy) }, ...others];
}

export function findingFor(disk: Disk): Finding {
  const { place, freeBytes, totalBytes, freeInodes, totalInodes } = disk;
  const bytes = `${formatBytes(freeBytes)} of ${formatBytes(totalBytes)}`;
  const inodeShare = `${Math.floor((100 * freeInodes) / totalInodes)}% of the inodes`;
  if (!isNearlyFull(disk))
    return ok("disk", place, `${bytes} ${totalInodes > 0 ? `and ${inodeShare} are` : "is"} free`);
  const [free, hint] = isShortOfInodes(disk)
    ? [`${freeInodes} of ${totalInodes} inodes are free`, "remove files that are not needed; du --inodes counts them"]
    : [`${bytes} is free`, "remove what is not needed; docker system df -v lists it"];
  return isFull(disk)
    ? damage("disk", place, `full: ${free}`, hint)
    : warning("disk", place, `nearly full: ${free}`, hint);
}

function isFull(disk: Disk): boolean {
  const isLittle = isShortOfInodes(disk) ? disk.freeInodes < FULL.inodes : disk.freeBytes < FULL.bytes;
  return isExhausted(disk) || (usedShare(disk) > FULL.share && isLittle);
}

/** Old cache goes first. All of it goes only from a full disk. Neither goes unless that makes enough room. */
export function scopeToPrune(
  disk: Disk,
  records: readonly CacheRecord[],
  usesContainerd: boolean,
  { prune }: Pick<Policy, "prune">,
  now: number,
): Scope | null {
  if (!isNearlyFull(disk)) return null;
  const need = needOfDisk(disk, isFull(disk) ? PLENTY : { Bytes: Infinity, Inodes: Infinity });
  const scopes: Scope[] = prune !== "targeted" && isFull(disk) ? ["targeted", "all"] : ["targeted"];
  return scopes.find((scope) => isMetBy(need, wonBy(scope, { records, usesContainerd }, now))) ?? null;
}
