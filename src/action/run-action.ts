import { exitCodeOf } from "../core/failure.ts";
import { createRedactor } from "../core/redaction/redact.ts";
import type { Log } from "../core/session.ts";
import { publish, withFailure } from "../github/publish.ts";
import type { Results } from "../github/results/results.ts";
import { createRunnerLog } from "../github/runner-log.ts";
import type { StepState } from "../github/step-state.ts";
import { readWorkflowRun } from "../github/workflow-run.ts";
import { failureOf } from "../pipeline/failure-of.ts";
import { catchInterruptions, exitWhenFlushed, gracePeriodOver } from "./lifetime.ts";

/** However `runStep` ends, the runner gets a verdict, and then the process exits. */
export async function runAction(
  runStep: (state: StepState, log: Log, signal: AbortSignal) => Promise<void>,
  results: Results,
): Promise<void> {
  const signal = catchInterruptions();
  const log = createRunnerLog(signal);
  const run = readWorkflowRun();
  const state: StepState = { run, results, outcome: null, redact: createRedactor([]), debug: null, cacheNotes: [] };

  const ended = Promise.race([runStep(state, log, signal), gracePeriodOver(signal)]);
  const thrown = await ended.catch((error: unknown) => error);
  const verdictLog = log.close();

  // An interruption that came after the verdict changes nothing.
  const { outcome, redact } = state;
  const hasCrashed = signal.aborted && failureOf(signal.reason).kind !== "cancelled";
  const wasCutShort = hasCrashed && outcome?.diagnosis?.failure.kind === "cancelled";
  const final =
    outcome && !wasCutShort ? outcome : withFailure(outcome, signal.aborted ? signal.reason : thrown, redact);
  exitWhenFlushed(exitCodeOf(await publish(final, state, verdictLog)));
}
