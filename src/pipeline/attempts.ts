// The loop over attempts. `next` decides, and this file does what it says.

import type { Session } from "../core/session.ts";
import { diagnosisOf } from "../diagnose/diagnosis.ts";
import type { Job } from "../job/job.ts";
import { targetsToBuild } from "../job/target.ts";
import { explainGivingUp, treat } from "../recover/recover.ts";
import { forUser, runAttempt } from "./attempt/attempt.ts";
import { type AttemptResult, failedAttemptOf, type JudgedFailure } from "./attempt/result.ts";
import { cancellation } from "./failure-of.ts";
import { next } from "./next.ts";
import type { AttemptPolicy, PipelineOptions } from "./options.ts";
import type { Outcome } from "./outcome.ts";
import type { Settings } from "./settings.ts";
import { afterAttempt, afterGivingUp, afterTreatment, firstState, type State } from "./state.ts";

export async function runAttempts(
  session: Session,
  job: Job,
  settings: Settings,
  options: PipelineOptions,
): Promise<Outcome> {
  const policy = { ...settings, ...options };
  let state = firstState(job, Date.now());
  let result: AttemptResult | null = null;
  for (;;) {
    const decision = next(state, result, policy);
    switch (decision.is) {
      case "build":
        result = await runAttempt(session, job, decision.plan, settings, options);
        state = afterAttempt(state, result);
        break;
      case "treat": {
        const { failed, choice } = decision;
        const attempt = failedAttemptOf({ ...decision.result, targets: state.targets }, failed);
        const treated = await treat(session, attempt, choice, policy, state.attempts.at(-1)?.remedies ?? []);
        state = afterTreatment(state, failed, choice, treated);
        break;
      }
      case "give-up":
        state = await giveUp(session, job, state, decision.result, decision.failed, policy);
        break;
      case "done":
        return state;
    }
  }
}

/** Gives each failure its final words, and says what becomes of the other targets. */
async function giveUp(
  session: Session,
  job: Job,
  state: State,
  result: AttemptResult,
  failed: JudgedFailure,
  policy: AttemptPolicy & PipelineOptions,
): Promise<State> {
  const explained = async (each: JudgedFailure): Promise<JudgedFailure> => {
    const tried = each === failed ? { ...state.attempts.at(-1), obstacle: state.treated?.obstacle } : {};
    const diagnosis = await explainGivingUp(session, failedAttemptOf(result, each), tried);
    if (diagnosis === each.diagnosis) return each;
    return { ...each, shown: await forUser(session, job, result, { ...each, diagnosis }, policy) };
  };
  const found = await explained(failed);
  const isCancelled = session.signal.aborted && found.shown.failure.kind !== "cancelled";
  const first = isCancelled ? { ...found, shown: diagnosisOf(cancellation()) } : found;
  const beside: JudgedFailure[] = [];
  for (const other of session.signal.aborted ? [] : result.failures.slice(1)) beside.push(await explained(other));

  const after = afterGivingUp(state, first, beside, policy);
  const { target, message } = first.shown.failure;
  const left = after.phase === "build" ? targetsToBuild(after.targets).length : 0;
  if (left > 0) session.log.info(`Going on with ${left} more, after ${target} failed: ${message}`);
  if (state.diagnosis && !after.targets.some(({ diagnosis }) => diagnosis === first.shown))
    session.log.warn(`the remaining targets were not built: ${message}`);
  return after;
}
