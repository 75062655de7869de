import { randomUUID } from "node:crypto";
import type { Session } from "../core/session.ts";
import type { Builder } from "../docker/builder/builder.ts";
import { engineOf } from "../docker/engine.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import type { Damage } from "../health/damage.ts";
import { NoLock } from "../health/lock/repair-lock.ts";
import { plan } from "../health/plan/plan.ts";
import { changedSomething, remedy } from "../health/remedy.ts";
import { type Repaired, repair } from "../health/repair.ts";
import { withNoCache, withOwnCacheMounts } from "../request/no-cache.ts";
import { hasFlag } from "../request/request.ts";
import { cluesFrom } from "./clues-from.ts";
import { type Choice, mayBuildAgainUnrepaired, type Policy } from "./policy.ts";
import { builderOf, type FailedAttempt, nothingToDo, type RequestEdit, type Treated } from "./treatment.ts";

/** Repairs the engine where the failed build points. What it cannot find, it builds around. */
export async function repairForBuild(
  session: Session,
  failed: FailedAttempt,
  policy: Policy,
  { progress, earlierTreatments }: Choice,
): Promise<Treated> {
  const limited = () => withTimeLimit(session, policy.remedySeconds);
  const builder = await builderOf(limited(), failed);
  const clues = { ...(await cluesFrom(limited(), failed, builder)), repairedBases: progress.repairedBases };
  try {
    const repaired = await repair(session, await engineOf(limited(), builder), { kind: "build", clues }, policy);
    return nextAfter(repaired, failed, policy, earlierTreatments);
  } catch (error) {
    if (!(error instanceof NoLock)) throw error;
    session.log.warn(`nothing is deleted, because ${error.message}`);
    return orWithoutCache({ verdict: "give-up", remedies: [] }, failed);
  }
}

function nextAfter(repaired: Repaired, failed: FailedAttempt, policy: Policy, earlierTreatments: number): Treated {
  const { plan, remedies, metOthers } = repaired;
  const bases = plan.repairedBases ?? [];
  const waited: Treated = { verdict: "build-again", remedies: [remedy("wait")], repeat: !failed.diagnosis.forgeable };
  if (plan.obstacle?.isPassing && failed.attempts + 1 < policy.maxAttempts) return waited;
  // Beside other jobs, a failure may come back although this repair worked.
  const treated = { ...outcomeOf(repaired), repeat: metOthers, repairedBases: metOthers ? [] : bases };
  // A step can be built around a prune that failed, but nothing can be built on a base that stays damaged.
  const isPruneInVain = bases.length === 0 && remedies.some(({ ok, action }) => !ok && action === "prune-targeted");
  if (treated.verdict === "give-up" && !isPruneInVain) return treated;
  if (plan.bypassCache || isPruneInVain) return orWithoutCache(treated, failed);
  if (treated.verdict === "build-again") return treated;
  if (metOthers) return waited;
  // Another job may have repaired the damage, and left, since this build failed.
  if (mayBuildAgainUnrepaired(failed.attempts, earlierTreatments, policy))
    return { verdict: "build-again", remedies: [] };
  return orWithoutCache({ ...treated, verdict: "give-up" }, failed);
}

/** For damage that was found without the lock. After another job's repair, the build is tried first. */
export async function repairFound(
  session: Session,
  builder: Builder,
  damage: Damage,
  policy: Policy,
): Promise<Treated> {
  const engine = await engineOf(withTimeLimit(session, policy.remedySeconds), builder);
  const foreseen = plan(engine, damage, policy);
  if (foreseen.actions.length === 0) return outcomeOf({ plan: foreseen, remedies: [], metOthers: false });
  const check = async (metOthers: boolean) => (metOthers ? null : damage);
  const repaired = await repair(session, engine, { kind: "check", check }, policy);
  return repaired.metOthers
    ? { verdict: "build-again", remedies: [remedy("wait")], repeat: true }
    : outcomeOf(repaired);
}

/** A remedy that fails is reported, and does not replace the build's own failure. */
function outcomeOf({ remedies, plan: { obstacle } }: Repaired): Treated {
  if (obstacle) {
    const orSet = obstacle.liftedBy ? `, or set "${obstacle.liftedBy.name}: ${obstacle.liftedBy.value}"` : "";
    return { verdict: "give-up", remedies, obstacle: { ...obstacle, hint: obstacle.hint + orSet } };
  }
  if (remedies.some(({ ok }) => !ok)) return { verdict: "give-up", remedies };
  const effective = remedies.filter((done) => changedSomething(done) || done.action === "restart-builder");
  return { verdict: effective.length > 0 ? "build-again" : "nothing-to-do", remedies: effective };
}

function orWithoutCache(treated: Treated, failed: FailedAttempt): Treated {
  const bypassed = withoutCache(failed);
  return bypassed.edit ? { ...treated, ...bypassed, remedies: [...treated.remedies, ...bypassed.remedies] } : treated;
}

export function withoutCache({ request, transcript }: FailedAttempt): Treated {
  if (hasFlag(request, "no-cache")) return nothingToDo;
  // Targets that share a cache mount still share the new one.
  const id = randomUUID();
  const edit: RequestEdit = (each) => withNoCache(transcript?.legacy ? each : withOwnCacheMounts(each, id));
  return { verdict: "build-again", remedies: [remedy("no-cache")], edit };
}
