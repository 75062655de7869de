import type { Session } from "../core/session.ts";
import { diagnosisOf } from "../diagnose/diagnosis.ts";
import { withCause } from "../diagnose/render.ts";
import { targetsToBuild } from "../job/target.ts";
import { explainGivingUp } from "../recover/recover.ts";
import { forUser } from "./attempt/for-user.ts";
import { type AttemptResult, failedAttemptOf, type JudgedFailure } from "./attempt/result.ts";
import { cancellation } from "./failure-of.ts";
import type { PipelinePolicy } from "./options.ts";
import { afterGivingUp, type State } from "./state.ts";

/** Gives each failure its final words, and says what becomes of the other targets. */
export async function giveUp(
  session: Session,
  state: State,
  { result, failed }: { result: AttemptResult; failed: JudgedFailure },
  policy: PipelinePolicy,
): Promise<State> {
  const explained = async (each: JudgedFailure): Promise<JudgedFailure> => {
    const [remedies, obstacle] = each === failed ? [state.attempts.at(-1)?.remedies, state.treated?.obstacle] : [];
    const diagnosis = await explainGivingUp(session, failedAttemptOf(result, each, remedies), obstacle);
    if (diagnosis === each.diagnosis) return each;
    return { ...each, shown: await forUser(session, state, { ...each, diagnosis }, policy) };
  };
  const found = await explained(failed);
  const isCancelled = session.signal.aborted && found.shown.failure.kind !== "cancelled";
  const first = isCancelled ? { ...found, shown: diagnosisOf(cancellation()) } : found;
  const beside: JudgedFailure[] = [];
  for (const other of session.signal.aborted ? [] : result.failures.slice(1)) beside.push(await explained(other));

  const after = afterGivingUp(state, first, beside, policy);
  const [{ target }, message] = [first.shown.failure, withCause(first.shown.failure)];
  const left = after.phase === "build" ? targetsToBuild(after.targets).length : 0;
  if (left > 0) session.log.info(`Going on with ${left} more, after ${target} failed: ${message}`);
  if (state.diagnosis && !after.targets.some(({ diagnosis }) => diagnosis === first.shown))
    session.log.warn(`the remaining targets were not built: ${message}`);
  return after;
}
