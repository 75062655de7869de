import { messageOf, type Session } from "../core/session.ts";
import { withRepairLock } from "../health/lock/repair-lock.ts";
import { changedSomething, type Remedy } from "../health/remedy.ts";
import { damage, type Finding } from "./finding.ts";

/** Hears of each result as soon as there is one. */
export interface Listener {
  findings(findings: readonly Finding[]): void;
  remedy(remedy: Remedy): void;
  /** What a long check is doing. */
  progress(text: string): void;
}

/** One repair can call for another: a builder is started, fails, is reset, and is started again. */
const MOST_ROUNDS = 4;

/** Repairs what `first` found, and gives the findings of a check that came after the last repair. No repair is tried twice. */
export async function repairAll(
  session: Session,
  first: Finding[],
  check: () => Promise<Finding[]>,
  listener: Listener,
): Promise<{ findings: Finding[]; remedies: Remedy[] }> {
  const remedies: Remedy[] = [];
  const wanted = first.find(({ repair }) => repair);
  if (!wanted) return { findings: first, remedies };
  const last = await withRepairLock(session, [], async (lock) => {
    let tried = new Set<string>();
    for (let round = 0; ; round++) {
      // Also in the first round: another job may have made the repair by the time that it is our turn.
      const findings = await check();
      const repair = findings.find((finding) => finding.repair && !tried.has(finding.repair.description))?.repair;
      if (!repair || round === MOST_ROUNDS) return findings;
      tried.add(repair.description);
      listener.findings(findings.flatMap((finding) => (finding.repair === repair ? { ...finding, hint: "" } : [])));
      const done = await repair.run(lock);
      // What a reset has removed must be started again.
      if (done.some(({ action }) => action === "reset-builder")) tried = new Set([repair.description]);
      for (const remedy of done.filter(isWorthTelling)) {
        remedies.push(remedy);
        listener.remedy(remedy);
      }
    }
  }).catch((error) => {
    session.signal.throwIfAborted();
    return [...first, damage(wanted.check, wanted.subject, `it was not repaired: ${messageOf(error)}`, AGAIN)];
  });
  return { findings: afterRepairs(first, last, remedies), remedies };
}

const AGAIN = "run buildmedic doctor --fix again; if this stays, read the daemon's log";

function isWorthTelling(remedy: Remedy): boolean {
  return !remedy.ok || changedSomething(remedy) || /start-builder|restore-names/.test(remedy.action);
}

/** Damage counts as gone only when its repair worked and a check has shown that. Pure. */
export function afterRepairs(before: readonly Finding[], after: Finding[], remedies: readonly Remedy[]): Finding[] {
  if (after.some(({ severity }) => severity === "damage")) return after;
  const repaired = before.filter(({ repair }) => repair);
  const hasFailed = remedies.some(({ action }) => !remedies.findLast((later) => later.action === action)?.ok);
  const isNew = ({ message }: Finding) => !before.some((finding) => finding.message === message);
  const isUnproved =
    repaired.some(({ severity }) => severity === "damage") &&
    after.some((finding) => finding.isUnchecked && isNew(finding));
  if (!hasFailed && !isUnproved) return after;
  const why = hasFailed ? "its repair failed" : "no check has shown that it is repaired";
  return [
    ...after,
    ...repaired.map(({ check, subject, message }) => damage(check, subject, `${message}; ${why}`, AGAIN)),
  ];
}
