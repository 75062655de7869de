import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Session, withTimeLimit } from "../core/session.ts";
import { isNamed } from "../docker/images.ts";
import { apply } from "../health/apply/apply.ts";
import type { Clues } from "../health/clues.ts";
import { NoLock, type RepairLock, withRepairLock } from "../health/lock/repair-lock.ts";
import type { Plan } from "../health/plan/actions.ts";
import { namesToRepair } from "../health/plan/bases.ts";
import { plan } from "../health/plan/plan.ts";
import { remedy } from "../health/remedy.ts";
import { scan } from "../health/scan/scan.ts";
import { withNoCache, withOwnCacheMounts } from "../request/no-cache.ts";
import { hasFlag } from "../request/request.ts";
import { cluesFrom } from "./clues-from.ts";
import { mayBuildAgainUnrepaired, type Policy, type Progress, repairedBases } from "./policy.ts";
import { builderOf, type FailedAttempt, nothingToDo, outcomeOf, type RequestEdit, type Treated } from "./treatment.ts";

const FIRST_PAUSE_MS = 1000;

/** Scans the engine where the failed build points, and deletes what is damaged. What it cannot find, it builds around. */
export async function repair(
  session: Session,
  failed: FailedAttempt,
  policy: Policy,
  progress: Progress,
): Promise<Treated> {
  const limited = () => withTimeLimit(session, policy.remedySeconds);
  const builder = await builderOf(limited(), failed);
  const found = { ...(await cluesFrom(limited(), failed, builder)), repairedBases: repairedBases(progress) };
  const expendableTags = policy.removeDamagedImages === "none" ? [] : found.replacedTags;

  async function repairOnce(lock: RepairLock, clues: Clues) {
    const chosen = await planAfterWaiting(session, async () => {
      const replacedTags = [...clues.replacedTags, ...(await lock.replacedTags())];
      return plan(await scan(limited(), builder, { ...clues, replacedTags }), policy);
    });
    const remedies = await apply(session, lock, chosen.actions, policy.remedySeconds);
    const freeing = chosen.actions.filter((action) => action.kind === "free-layer");
    const leftovers = freeing.flatMap(({ fault }) => fault.images.filter(({ isNameOnly }) => isNameOnly));
    const bases = freeing[0] ? namesToRepair(freeing[0].damage) : [];
    // No build can reach the records of such a base while its leftover name is there.
    const lostBases = bases.filter((name) => leftovers.some((image) => isNamed(image, name)));
    if (lostBases.length > 0 && clues.lostBases.length === 0 && remedies.every(({ ok }) => ok))
      remedies.push(...(await repairOnce(lock, { ...clues, lostBases })).remedies);
    return { chosen, remedies, bases };
  }

  const inTurn = async (lock: RepairLock): Promise<Treated> => {
    const { chosen, remedies, bases } = await repairOnce(lock, found);
    const waited: Treated = { verdict: "build-again", remedies: [remedy("wait")], repeat: !failed.diagnosis.forgeable };
    if (chosen.obstacle?.isPassing && failed.attempts + 1 < policy.maxAttempts) return waited;
    // Beside other jobs, a failure may come back although this repair worked.
    const treated = {
      ...outcomeOf(remedies, chosen),
      repeat: lock.metOthers,
      repairedBases: lock.metOthers ? [] : bases,
    };
    // A step can be built around a prune that failed, but nothing can be built on a base that stays damaged.
    const isPruneInVain = bases.length === 0 && remedies.some(({ ok, action }) => !ok && action === "prune-targeted");
    if (treated.verdict === "give-up" && !isPruneInVain) return treated;
    if (chosen.bypassCache || isPruneInVain) return orWithoutCache(treated, failed);
    if (treated.verdict === "build-again") return treated;
    if (lock.metOthers) return waited;
    // Another job may have repaired the damage, and left, since this build failed.
    if (mayBuildAgainUnrepaired(failed.attempts, progress, policy))
      return { ...waited, remedies: [], foundNothing: true };
    return orWithoutCache({ ...treated, verdict: "give-up" }, failed);
  };
  return withRepairLock(session, expendableTags, inTurn).catch((error) => {
    if (!(error instanceof NoLock)) throw error;
    session.log.warn(`nothing is deleted, because ${error.message}`);
    return orWithoutCache({ verdict: "give-up", remedies: [] }, failed);
  });
}

function orWithoutCache(treated: Treated, failed: FailedAttempt): Treated {
  const bypassed = withoutCache(failed);
  return bypassed.edit ? { ...treated, ...bypassed, remedies: [...treated.remedies, ...bypassed.remedies] } : treated;
}

/** Scans and plans again until the plan's `waitSeconds` have passed, or a plan needs no wait. */
async function planAfterWaiting(session: Session, planNow: () => Promise<Plan>): Promise<Plan> {
  const startedAt = Date.now();
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    const chosen = await planNow();
    const left = startedAt + (chosen.waitSeconds ?? 0) * 1000 - Date.now();
    if (left <= 0) return chosen;
    await sleep(Math.min(pause, left), undefined, { signal: session.signal });
  }
}

export function withoutCache({ request, transcript }: FailedAttempt): Treated {
  if (hasFlag(request, "no-cache")) return nothingToDo;
  // Targets that share a cache mount still share the new one.
  const id = randomUUID();
  const edit: RequestEdit = (each) => withNoCache(transcript?.legacy ? each : withOwnCacheMounts(each, id));
  return { verdict: "build-again", remedies: [remedy("no-cache")], edit };
}
