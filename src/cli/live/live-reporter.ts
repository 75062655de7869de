import type { Failure } from "../../core/failure.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { type Outcome, redactTargetNames } from "../../pipeline/outcome.ts";
import { logReport } from "../../pipeline/report/report-log.ts";
import type { RunState } from "../../pipeline/run.ts";
import { failureLines } from "./failure.ts";
import { imageLines } from "./images.ts";
import { createLiveLog } from "./live-log.ts";
import { createStyle } from "./style.ts";

/** Draws the progress in place, and ends with the failures and a line for each image. */
export function createLiveReporter({ redact, signal }: RunState) {
  const style = createStyle(redact);
  const log = createLiveLog(style, redact, signal);

  function finish(outcome: Outcome, state: RunState): Failure | null {
    const failure = outcome.diagnosis?.failure ?? null;
    log.close([
      // Whoever stops the check behind a failure has seen enough, and still needs that failure.
      ...(failure?.kind === "cancelled" ? log.waiting() : []),
      ...conclude(outcome, state),
      ...imageLines(outcome, style, log.fits),
    ]);
    return failure;
  }

  return { log, finish, showEarly: (diagnosis: Diagnosis) => log.hold(failureLines([diagnosis], style)) };
}

/** For a terminal that shows no progress. It gets the failures alone. */
export function finishQuietly(outcome: Outcome, state: RunState): Failure | null {
  const text = conclude(outcome, state).join("\n").trimStart();
  if (text) process.stderr.write(`${text}\n`);
  return outcome.diagnosis?.failure ?? null;
}

/** Logs the report, and returns the lines of the failures. */
function conclude(outcome: Outcome, { log, redact, debug }: RunState): string[] {
  logReport(outcome, redact, log.warn);
  const style = createStyle(redact);
  const { diagnosis, targets } = redactTargetNames(outcome, redact);
  const diagnoses = diagnosis ? [diagnosis, ...targets.flatMap((target) => target.diagnosis ?? [])] : [];
  return [...failureLines(diagnoses, style), ...(debug?.folder ? [`debug-files: ${style.text(debug.folder)}`] : [])];
}
