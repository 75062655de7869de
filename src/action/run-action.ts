import { exitCodeOf } from "../core/failure.ts";
import { publish } from "../github/publish.ts";
import { createRunnerLog } from "../github/runner-log.ts";
import type { StepState } from "../github/step-state.ts";
import { readWorkflowRun } from "../github/workflow-run.ts";
import { failureOf } from "../pipeline/failure-of.ts";
import { newRunState, withFailure } from "../pipeline/run.ts";
import { catchInterruptions, exitWhenFlushed, gracePeriodOver } from "./lifetime.ts";

/** However `runStep` ends, the runner gets a verdict, and then the process exits. */
export async function runAction({ isBake }: { isBake: boolean }, runStep: (state: StepState) => Promise<void>) {
  const signal = catchInterruptions();
  const log = createRunnerLog(signal);
  const state: StepState = { ...newRunState(log, signal), run: readWorkflowRun(), isBake };

  const ended = Promise.race([runStep(state), gracePeriodOver(signal)]);
  const thrown = await ended.catch((error: unknown) => error);
  const verdictLog = log.close();

  // An interruption that came after the verdict changes nothing.
  const { outcome, redact } = state;
  const hasCrashed = signal.aborted && failureOf(signal.reason).kind !== "cancelled";
  const wasCutShort = hasCrashed && outcome?.diagnosis?.failure.kind === "cancelled";
  const final =
    outcome && !wasCutShort
      ? outcome
      : withFailure(outcome, failureOf(signal.aborted ? signal.reason : thrown), redact);
  exitWhenFlushed(exitCodeOf(await publish(final, state, verdictLog)));
}
