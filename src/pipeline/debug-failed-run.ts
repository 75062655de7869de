import { ownFailures } from "../changes/own-failures.ts";
import type { Session } from "../core/session.ts";
import type { DebugOptions } from "../debug/failed-step.ts";
import { debugFailedStep } from "../debug/failed-step.ts";
import { forgetFailure, rememberFailure } from "../debug/last-failure.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { type Outcome, withDiagnoses } from "./outcome.ts";

/** For the commands, the files and loading the image, on top of the time that the step may need. */
const SPARE_SECONDS = 600;

/** Acts on the debug inputs after a failed RUN. Never throws. */
export async function debugFailedRun(session: Session, outcome: Outcome, options: DebugOptions, limit: number | null) {
  const { diagnosis, targets, attempts, transcript } = outcome;
  const failedTarget = targets.find((each) => each.diagnosis?.failure.target === diagnosis?.failure.target);
  const isWanted = options.commands || options.tag || options.files.length > 0;
  if (!isWanted || diagnosis?.failure.kind !== "run" || !failedTarget || session.signal.aborted) return null;
  if (diagnosis.failure.reason === "stalled") {
    session.log.info("The step was not run again for debugging, because it would stall again.");
    return null;
  }
  const seconds =
    limit ?? 2 * Math.ceil(Math.max(...attempts.map(({ durationMs }) => durationMs)) / 1000) + SPARE_SECONDS;
  const legacy = transcript?.legacy ?? false;
  return debugFailedStep(session, failedTarget.request, diagnosis, { ...options, seconds, legacy });
}

/** For a failed step that passed when it was run again to debug it. */
export function withPassedRerun(outcome: Outcome): Outcome {
  const { diagnosis, attempts, flakySteps } = outcome;
  if (!diagnosis?.step) return outcome;
  const { failure, step } = diagnosis;
  const all = [...attempts.flatMap((attempt) => attempt.failure ?? []), failure];
  if (!ownFailures(all).includes(failure)) return outcome;

  const hint = `it passed when it was run again, so it is flaky; ${failure.hint}`;
  // The log may say that a re-run cannot pass, but one has.
  const flaky: Diagnosis = { ...diagnosis, failure: { ...failure, hint, transient: failure.transient || null } };
  const isIt = ({ failure: other }: Diagnosis) => other.target === failure.target && other.step === failure.step;
  return {
    ...withDiagnoses(outcome, (each) => (isIt(each) ? flaky : each)),
    flakySteps: [...new Set([...flakySteps, step.name])],
  };
}

/** For a later `buildmedic debug` on this machine. */
export function rememberFailures({ targets }: Outcome): void {
  for (const { request, diagnosis, status } of targets) {
    if (diagnosis) rememberFailure(request, diagnosis);
    else if (status === "finished") forgetFailure(request);
  }
}
