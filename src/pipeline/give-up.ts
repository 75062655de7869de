// What a failure that no retry mends means for its target, and for the others.
import type { Failure } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { type Target, targetsToBuild } from "../job/job.ts";
import type { FailedTarget } from "./attempt.ts";
import type { Outcome } from "./outcome.ts";

export function naming({ name }: Target, diagnosis: Diagnosis): Diagnosis {
  return { ...diagnosis, failure: { ...diagnosis.failure, target: name } };
}

function leavesOthersAChance({ target, kind, reason }: Failure): boolean {
  return target !== null && kind !== "cancelled" && !(kind === "engine" && reason === "unavailable");
}

export function markFailed({ target, sharedWith = [] }: FailedTarget, diagnosis: Diagnosis): void {
  Object.assign(target, { status: "failed", diagnosis });
  // To build them would only run the failed step once more for each.
  for (const other of diagnosis.failure.owner === "app" ? sharedWith : []) {
    if (other.status === "pending") Object.assign(other, { status: "failed", diagnosis: naming(other, diagnosis) });
  }
}

/** Records the failure in the outcome, and says whether the other targets are still to be built. */
export function giveUp(
  { log }: Session,
  outcome: Outcome,
  failed: FailedTarget,
  diagnosis: Diagnosis,
  keepGoing: boolean,
): boolean {
  const [{ target }, { failure }] = [failed, diagnosis];
  // A group with the name of a target brings a failed member into every Bake of that target.
  const goesOn = keepGoing && target.status !== "failed" && leavesOthersAChance(failure);
  const isOfTarget = !outcome.isBake || (failure.target !== null && failure.kind !== "cancelled");
  if (isOfTarget) markFailed(failed, diagnosis);
  if (!outcome.diagnosis) Object.assign(outcome, { diagnosis, failedTarget: target });
  else if (!isOfTarget) log.warn(`the remaining targets were not built: ${failure.message}`);
  const left = goesOn ? targetsToBuild(outcome.targets).length : 0;
  if (left > 0) log.info(`Going on with ${left} more, after ${failure.target} failed: ${failure.message}`);
  return goesOn;
}
