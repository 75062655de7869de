import type { Failure } from "../../core/failure.ts";
import { type Outcome, redactTargetNames } from "../../pipeline/outcome.ts";
import { logReport } from "../../pipeline/report/report-log.ts";
import type { RunState } from "../../pipeline/run.ts";
import { failureLines } from "./failure.ts";
import { imageLines } from "./images.ts";
import { createLiveLog } from "./live-log.ts";
import { createStyle } from "./style.ts";

/** Draws the progress in place, and ends with the failures and a line for each image. */
export function createLiveReporter({ redact, signal }: RunState) {
  const style = createStyle(redact, !process.env.NO_COLOR);
  const log = createLiveLog(style, redact, signal);

  function finish(outcome: Outcome, { debug }: RunState): Failure | null {
    logReport(outcome, redact, log.warn);
    const { diagnosis, targets } = redactTargetNames(outcome, redact);
    const diagnoses = diagnosis ? [diagnosis, ...targets.flatMap((target) => target.diagnosis ?? [])] : [];
    log.close([
      // Whoever stops the check behind a failure has seen enough, and still needs that failure.
      ...(diagnosis?.failure.kind === "cancelled" ? log.waiting() : []),
      ...failureLines(diagnoses, style),
      ...(debug?.folder ? [`debug-files: ${style.text(debug.folder)}`] : []),
      ...imageLines(outcome, style, log.fits),
    ]);
    return diagnosis?.failure ?? null;
  }

  return { log, finish };
}
