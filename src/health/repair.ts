import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../core/session.ts";
import type { Engine } from "../docker/engine.ts";
import { isSameImage } from "../docker/reference.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { apply } from "./apply/apply.ts";
import type { Clues } from "./clues.ts";
import type { Damage } from "./damage.ts";
import { type RepairLock, withRepairLock } from "./lock/repair-lock.ts";
import type { Plan } from "./plan/actions.ts";
import { expendableTags, type Limits } from "./plan/limits.ts";
import { plan, planWithoutScan } from "./plan/plan.ts";
import type { Remedy } from "./remedy.ts";
import { followPlan } from "./rounds.ts";
import { scan } from "./scan/scan.ts";

/** How a repair learns of the damage. */
export type Scope =
  /** It scans where a failed build points. */
  | { kind: "build"; clues: Clues }
  /** The caller looks for it, once, when the lock is held. With `metOthers`, what it saw before may be out of date. */
  | { kind: "check"; check(metOthers: boolean): Promise<Damage | null> };

export interface RepairLimits extends Limits {
  /** After this long a scan, or the actions of a plan, count as hung. */
  remedySeconds: number;
}

export interface Repaired {
  plan: Plan;
  remedies: Remedy[];
  /** Another job was repairing too. */
  metOthers: boolean;
}

const FIRST_PAUSE_MS = 1000;

/**
 * The only way to delete what was on the engine before: scan, plan and apply, in turn with other jobs.
 * Throws `NoLock`, and the errors of a scan. An action that fails is reported among the remedies.
 */
export async function repair(session: Session, engine: Engine, scope: Scope, limits: RepairLimits): Promise<Repaired> {
  const foreseen = scope.kind === "build" && planWithoutScan(scope.clues, limits, engine.builder);
  if (foreseen) return { plan: foreseen, remedies: [], metOthers: false };

  async function planFor(lock: RepairLock, scope: Scope): Promise<Plan> {
    if (scope.kind === "check") {
      const damage = await scope.check(lock.metOthers);
      return damage ? plan(engine, damage, limits) : { actions: [] };
    }
    return planAfterWaiting(session, async () => {
      // This build cannot wait for another job to replace its base.
      const theirs = (await lock.replacedTags()).filter(
        (tag) => !scope.clues.bases.some((base) => isSameImage(base, tag)),
      );
      const replacedTags = [...scope.clues.replacedTags, ...theirs];
      const limited = withTimeLimit(session, limits.remedySeconds);
      return plan(engine, await scan(limited, engine, { ...scope.clues, replacedTags }), limits);
    });
  }

  async function round(lock: RepairLock, scope: Scope): Promise<Repaired> {
    const chosen = await planFor(lock, scope);
    const limited = withTimeLimit(session, limits.remedySeconds);
    const remedies = await apply(session, limited, lock, (act) => followPlan(limited, chosen, act));
    if (chosen.nextClues && remedies.every(({ ok }) => ok))
      remedies.push(...(await round(lock, { kind: "build", clues: chosen.nextClues })).remedies);
    return { plan: chosen, remedies, metOthers: lock.metOthers };
  }

  const tags = expendableTags(limits, scope.kind === "build" ? scope.clues.replacedTags : []);
  return withRepairLock(session, tags, (lock) => round(lock, scope));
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
