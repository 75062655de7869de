import { setTimeout as sleep } from "node:timers/promises";
import { type Session, withTimeLimit } from "../../core/session.ts";
import { type CacheRecord, listRecords, sizeOf } from "../../docker/builder/build-cache.ts";
import { measureBuilderDisks, measureFolder } from "../../docker/disk/disk.ts";
import { isExhausted } from "../../docker/disk/disk-space.ts";
import type { Scope } from "../../health/plan/actions.ts";
import { plan } from "../../health/plan/plan.ts";
import type { Policy } from "../policy.ts";
import { builderOf, type FailedAttempt, follow, nothingToDo, type Treated } from "../treatment.ts";
import { type DiskVerdict, madeRoom, ownRecords, watchOf } from "./judge-disk.ts";
import { isMetBy, needOfBuild, wonBy } from "./needed-room.ts";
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
  scope: Scope,
): Promise<Treated> {
  if (!prune || !fullDisk) return nothingToDo;
  const session = withTimeLimit(unlimited, policy.remedySeconds);
  const builder = await builderOf(session, failed);
  const measure = async () => {
    if (builder.driver === "docker") return measureFolder(fullDisk.place);
    return (await measureBuilderDisks(session, builder).catch(() => null))?.layers ?? null;
  };
  const records = await listRecords(session, builder).catch(() => []);
  const { usesContainerd } = builder;
  const won = wonBy(scope, { records, usesContainerd, comesBack: (record) => isOfBuild(record, failed) }, Date.now());
  const before = won.length > 0 ? await measure() : null;
  if (!before) return nothingToDo;

  const own = ownRecords(records, usesContainerd, failed.startedAt);
  const need = needOfBuild(before, {
    watch: watchOf(before, { watched: failed.watchedDisks }),
    ownBytes: sizeOf(own),
    stepBytes: await stepBytesOf(session, failed, builder, own).catch(() => 0),
  });
  if (!isMetBy(need, won)) return nothingToDo;

  const cured = await follow(unlimited, plan({ kind: "build-cache", store: builder, records }, policy, scope), policy);
  const [pruned] = cured.remedies;
  if (!pruned || cured.verdict !== "build-again") return cured;

  let after = await measure();
  for (let pauses = 0; after && isExhausted(after) && pauses < MOST_PAUSES; pauses++) {
    await sleep(PAUSE_MS);
    after = await measure();
  }
  const freedBytes = Math.max(pruned.freedBytes, after ? after.freeBytes - before.freeBytes : 0);
  return {
    verdict: madeRoom(before, after, freedBytes) ? "build-again" : "nothing-to-do",
    remedies: [{ ...pruned, freedBytes }],
  };
}

/** It made the record, or reused it as a layer. A cache mount that it used does not grow back to its size at once. */
function isOfBuild({ type, createdAt, lastUsedAt }: CacheRecord, { startedAt, transcript }: FailedAttempt): boolean {
  // buildx rounds the time of the last use, so alone it could also be that of the build before.
  const hasReused = transcript?.steps.some(({ status, phase }) => status === "cached" && phase !== "pull") ?? false;
  return createdAt >= startedAt || (hasReused && type === "regular" && lastUsedAt >= startedAt);
}
