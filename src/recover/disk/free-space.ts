import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../../core/session.ts";
import { type CacheRecord, listRecords, sizeOf } from "../../docker/builder/build-cache.ts";
import { isExhausted } from "../../docker/disk/disk-space.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import type { PruneExtent } from "../../health/damage.ts";
import { isMetBy, needOfBuild, wonBy } from "../../health/plan/needed-room.ts";
import type { Policy } from "../policy.ts";
import { repairFound } from "../repair.ts";
import { builderOf, type FailedAttempt, nothingToDo, type Treated } from "../treatment.ts";
import { type DiskVerdict, ownRecords, watchOf } from "./judge-disk.ts";
import { measureAgain } from "./measure-disk.ts";
import { stepBytesOf } from "./step-bytes.ts";

/** containerd deletes the files of a removed record a moment later. */
const PAUSE_MS = 500;
const MOST_PAUSES = 6;

/** Prunes only where the disk and the cache can be measured, and show that this makes the room that the build needs. */
export async function freeSpace(
  unlimited: Session,
  failed: FailedAttempt,
  { prune, fullDisk }: DiskVerdict,
  policy: Policy,
  extent: PruneExtent,
): Promise<Treated> {
  if (!prune || !fullDisk) return nothingToDo;
  const session = withTimeLimit(unlimited, policy.remedySeconds);
  const builder = await builderOf(session, failed);
  const measure = () => measureAgain(session, builder, fullDisk);
  const records = await listRecords(session, builder).catch(() => []);
  const won = wonBy(extent, { records, builder, comesBack: (record) => isOfBuild(record, failed) }, Date.now());
  const before = won.length > 0 ? await measure() : null;
  if (!before) return nothingToDo;

  const own = ownRecords(records, builder, failed.startedAt);
  const need = needOfBuild(before, {
    watch: watchOf(before, { watched: failed.watchedDisks }),
    ownBytes: sizeOf(own),
    stepBytes: await stepBytesOf(session, failed, builder, own).catch(() => 0),
  });
  if (!isMetBy(need, won)) return nothingToDo;

  const cured = await repairFound(unlimited, builder, { kind: "build-cache", records, extent }, policy);
  for (let pauses = 0; cured.verdict === "build-again" && pauses < MOST_PAUSES; pauses++) {
    const after = await measure();
    if (!after || !isExhausted(after)) break;
    await sleep(PAUSE_MS);
  }
  return cured;
}

/** It made the record, or reused it as a layer. A cache mount that it used does not grow back to its size at once. */
function isOfBuild({ type, createdAt, lastUsedAt }: CacheRecord, { startedAt, transcript }: FailedAttempt): boolean {
  // buildx rounds the time of the last use, so alone it could also be that of the build before.
  const hasReused = transcript?.steps.some(({ status, phase }) => status === "cached" && phase !== "pull") ?? false;
  return createdAt >= startedAt || (hasReused && type === "regular" && lastUsedAt >= startedAt);
}
