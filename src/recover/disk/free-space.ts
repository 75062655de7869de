import { setTimeout as sleep } from "node:timers/promises";
import { type Session, withTimeLimit } from "../../core/session.ts";
import { listRecords } from "../../docker/builder/build-cache.ts";
import { measureBuilderDisks, measureFolder } from "../../docker/disk/disk.ts";
import { isExhausted } from "../../docker/disk/disk-space.ts";
import type { Scope } from "../../health/plan/actions.ts";
import { plan } from "../../health/plan/plan.ts";
import type { Policy } from "../policy.ts";
import { builderOf, type FailedAttempt, follow, nothingToDo, type Treated } from "../treatment.ts";
import { type DiskVerdict, isWorthPruning, madeRoom, recordsByAge } from "./judge-disk.ts";

/** containerd deletes the files of a removed record a moment later. */
const PAUSE_MS = 500;
const MOST_PAUSES = 6;

export async function freeSpace(
  unlimited: Session,
  failed: FailedAttempt,
  verdict: DiskVerdict,
  policy: Policy,
  scope: Scope,
): Promise<Treated> {
  if (!verdict.prune) return nothingToDo;
  const session = withTimeLimit(unlimited, policy.remedySeconds);
  const { fullDisk } = verdict;
  const builder = await builderOf(session, failed);
  const records = await listRecords(session, builder).catch(() => null);
  const earlier = records && recordsByAge(records, builder.usesContainerd, failed.startedAt).earlier;
  if (earlier && !isWorthPruning(earlier, fullDisk)) return nothingToDo;

  const measure = async () => {
    if (builder.driver === "docker") return fullDisk && measureFolder(fullDisk.place);
    return (await measureBuilderDisks(session, builder).catch(() => null))?.layers ?? null;
  };
  const before = await measure();
  const cured = await follow(
    unlimited,
    plan({ kind: "build-cache", store: builder, records: records ?? [] }, policy, scope),
    policy,
  );
  const [pruned] = cured.remedies;
  if (!pruned || cured.verdict !== "build-again") return cured;

  let after = await measure();
  for (let pauses = 0; after && isExhausted(after) && pauses < MOST_PAUSES; pauses++) {
    await sleep(PAUSE_MS);
    after = await measure();
  }
  const freedBytes = Math.max(pruned.freedBytes, before && after ? after.freeBytes - before.freeBytes : 0);
  return {
    verdict: madeRoom(before, after, freedBytes) ? "build-again" : "nothing-to-do",
    remedies: [{ ...pruned, freedBytes }],
  };
}
