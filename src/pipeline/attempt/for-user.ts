// A failure as the user sees it.
import type { Session } from "../../core/session.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { renderDiagnosis } from "../../diagnose/render.ts";
import type { Job } from "../../job/job.ts";
import { targetNamed } from "../../job/target.ts";
import type { PipelineOptions } from "../options.ts";
import { redactDiagnosis } from "../redact-diagnosis.ts";
import type { Scope, SoFar, TargetFailure } from "./result.ts";

export async function forUser(
  { redact }: Session,
  { isBake, targets }: Pick<Job, "isBake" | "targets">,
  { target, isOfNoTarget, diagnosis }: TargetFailure,
  { withFile }: PipelineOptions,
): Promise<Diagnosis> {
  const placed = redactDiagnosis(await withFile(diagnosis, targetNamed(targets, target).request), redact);
  return isBake && !isOfNoTarget ? { ...placed, failure: { ...placed.failure, target } } : placed;
}

/**
 * What it returns shows the failure, once, ahead of a check that may still correct it. An annotation cannot be taken
 * back, so this is a notice, and the error waits for the verdict.
 */
export async function showEarly({ session, job, settings }: Scope, { targets }: SoFar, failed: TargetFailure) {
  const shown = await forUser(session, { ...job, targets }, failed, settings);
  const { showEarly: show = () => session.log.notice?.(renderDiagnosis(shown), shown.failure) } = settings;
  let isShown = false;
  return () => {
    if (!isShown) show(shown);
    isShown = true;
  };
}
