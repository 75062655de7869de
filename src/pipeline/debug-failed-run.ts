import type { Session } from "../core/session.ts";
import type { DebugOptions } from "../debug/failed-step.ts";
import { debugFailedStep } from "../debug/failed-step.ts";
import type { Outcome } from "./outcome.ts";

/** For the commands, the files and loading the image, on top of the time that the step may need. */
const SPARE_SECONDS = 600;

/** Acts on the debug inputs after a failed RUN. Never throws. */
export async function debugFailedRun(session: Session, outcome: Outcome, options: DebugOptions, limit: number | null) {
  const { diagnosis, failedTarget, attempts, transcript } = outcome;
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
