import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Session, withTimeLimit } from "../core/session.ts";
import type { Plan, Scope } from "../health/plan/actions.ts";
import { plan } from "../health/plan/plan.ts";
import { remedy } from "../health/remedy.ts";
import { withRepairLock } from "../health/repair-lock.ts";
import { scan } from "../health/scan/scan.ts";
import { withNoCache, withOwnCacheMounts } from "../job/request/no-cache.ts";
import { hasFlag } from "../job/request/request.ts";
import { cluesFrom } from "./clues-from.ts";
import type { Policy } from "./policy.ts";
import { builderOf, type FailedAttempt, follow, nothingToDo, type RequestEdit, type Treated } from "./treatment.ts";

const FIRST_PAUSE_MS = 1000;

/**
 * Scans the engine where the failed build points, and deletes what is damaged. `mayBeRepaired` allows another build
 * if the scan finds nothing: another job may have repaired the damage, and left, since this build failed.
 */
export async function repair(
  session: Session,
  failed: FailedAttempt,
  policy: Policy,
  scope: Scope,
  mayBeRepaired = false,
): Promise<Treated> {
  const limited = () => withTimeLimit(session, policy.remedySeconds);
  const builder = await builderOf(limited(), failed);
  if (scope === "builder" && builder.driver !== "docker-container") return nothingToDo;
  const clues = await cluesFrom(limited(), failed, builder);
  const expendableTags = policy.removeDamagedImages === "none" ? [] : clues.replacedTags;

  return withRepairLock(session, expendableTags, async (neighbours) => {
    const planNow = async () => {
      const replacedTags = [...clues.replacedTags, ...(await neighbours.replacedTags())];
      const damage = await scan(limited(), builder, { ...clues, replacedTags });
      // A failure that came back while other jobs were repairing does not show that a targeted repair is too little.
      return plan(damage, policy, neighbours.seen ? "targeted" : scope);
    };
    const chosen = await planAfterWaiting(session, planNow);
    if (chosen.obstacle?.isPassing && failed.attempts + 1 < policy.maxAttempts) {
      return { verdict: "build-again", remedies: [remedy("wait")], repeat: true };
    }
    const treated = { ...(await follow(session, chosen, policy)), repeat: neighbours.seen };
    if (treated.verdict === "give-up") return treated;
    const bypassed = chosen.bypassCache ? withoutCache(failed) : nothingToDo;
    if (bypassed.edit) return { ...treated, ...bypassed, remedies: [...treated.remedies, ...bypassed.remedies] };
    if (treated.verdict !== "nothing-to-do" || !(neighbours.seen || mayBeRepaired)) return treated;
    return {
      verdict: "build-again",
      remedies: neighbours.seen ? [remedy("wait")] : [],
      repeat: !failed.diagnosis.forgeable,
      foundNothing: !neighbours.seen,
    };
  });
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
