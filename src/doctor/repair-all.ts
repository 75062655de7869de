import { messageOf, type Session } from "../core/session.ts";
import type { Plan } from "../health/plan/actions.ts";
import { changedSomething, type Remedy } from "../health/remedy.ts";
import { type Repaired, type RepairLimits, repair } from "../health/repair.ts";
import { damage, type Finding, hasDamage } from "./finding.ts";
import type { Fix } from "./fix.ts";

/** Hears of each result as soon as there is one. */
export interface Listener {
  findings(findings: readonly Finding[]): void;
  remedy(remedy: Remedy): void;
  /** What a long check is doing. */
  progress(text: string): void;
}

/** `earlier` are the repairs that its own findings have led to. */
export type Check = (earlier: readonly Repaired[]) => Promise<Finding[]>;

/** One repair can call for another: a builder is started, fails, is reset, and is started again. */
const MOST_ROUNDS = 4;

/** Repairs what `first` found, and gives the findings of a check that came after the last repair. */
export async function repairAll(
  session: Session,
  first: Finding[],
  check: Check,
  limits: RepairLimits,
  listener: Listener,
): Promise<{ findings: Finding[]; remedies: Remedy[] }> {
  const remedies: Remedy[] = [];
  const wanted = first.find(({ fix }) => fix);
  if (!wanted?.fix) return { findings: first, remedies };
  const earlier: Repaired[] = [];
  let findings = first;

  // Also in the first round: another job may have made the repair by the time that it is our turn.
  const nextDamage = async () => {
    findings = await check(earlier);
    const next = nextFix(findings, earlier);
    if (!next) return null;
    listener.findings(findings.flatMap((finding) => (finding.fix === next ? { ...finding, hint: "" } : [])));
    return next.damage;
  };
  try {
    for (;;) {
      const repaired = await repair(session, wanted.fix.engine, { kind: "check", check: nextDamage }, limits);
      if (repaired.plan.actions.length === 0) break;
      earlier.push(repaired);
      for (const remedy of repaired.remedies.filter(isWorthTelling)) {
        remedies.push(remedy);
        listener.remedy(remedy);
      }
    }
  } catch (error) {
    session.signal.throwIfAborted();
    findings = [...first, damage(wanted.check, wanted.subject, `it was not repaired: ${messageOf(error)}`, AGAIN)];
  }
  return { findings: afterRepairs(first, findings, remedies), remedies };
}

const AGAIN = "run buildmedic doctor --fix again; if this stays, read the daemon's log";

/** No kind of repair is tried twice, but what a reset has removed must be started again. Pure. */
export function nextFix(findings: readonly Finding[], earlier: readonly Repaired[]): Fix | undefined {
  if (earlier.length === MOST_ROUNDS) return undefined;
  const kindOf = ({ actions }: Plan) => actions.map(({ kind }) => kind).join();
  const all = earlier.map(({ plan }) => kindOf(plan));
  const tried = all.slice(Math.max(all.lastIndexOf("reset-builder"), 0));
  return findings.find(({ fix }) => fix && !tried.includes(kindOf(fix)))?.fix;
}

function isWorthTelling(remedy: Remedy): boolean {
  return !remedy.ok || changedSomething(remedy) || ["start-builder", "restore-names"].includes(remedy.action);
}

/** Damage counts as gone only when its repair worked and a check has shown that. Pure. */
export function afterRepairs(before: readonly Finding[], after: Finding[], remedies: readonly Remedy[]): Finding[] {
  if (hasDamage(after)) return after;
  const repaired = before.filter(({ fix }) => fix);
  const hasFailed = remedies.some(({ action }) => !remedies.findLast((later) => later.action === action)?.ok);
  const isNewlyUnchecked = ({ isUnchecked, check, message }: Finding) =>
    isUnchecked && !before.some((finding) => finding.check === check && finding.message === message);
  const isUnproved = hasDamage(repaired) && after.some(isNewlyUnchecked);
  if (!hasFailed && !isUnproved) return after;
  const why = hasFailed ? "its repair failed" : "no check has shown that it is repaired";
  return [
    ...after,
    ...repaired.map(({ check, subject, message }) => damage(check, subject, `${message}; ${why}`, AGAIN)),
  ];
}
