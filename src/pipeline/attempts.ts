// The loop over attempts.
import type { Session } from "../core/session.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import { remedy } from "../health/remedy.ts";
import { allLinksOf, type Job, type Target, targetsToBuild } from "../job/job.ts";
import type { Transcript } from "../log/transcript.ts";
import { nextTreatment, type Progress } from "../recover/policy.ts";
import { withoutFlags } from "../request/request.ts";
import { type FailedTarget, runAttempt } from "./attempt.ts";
import { cancellation } from "./failure-of.ts";
import { giveUp, markFailed, naming } from "./give-up.ts";
import type { Attempt, Outcome } from "./outcome.ts";
import type { PipelineOptions } from "./pipeline.ts";
import { canBeRedone } from "./pushes.ts";
import { redactDiagnosis } from "./redact-diagnosis.ts";
import { unknownTools } from "./report/context.ts";
import type { Settings } from "./settings.ts";
import { withdrawCache, withdrawFlags } from "./withdraw-cache.ts";

export async function runAttempts(
  session: Session,
  job: Job,
  settings: Settings,
  { withFile, cache, keepGoing = false, allOrNothing = false }: PipelineOptions,
): Promise<Outcome> {
  const startedAt = Date.now();
  const attempts: Attempt[] = [];
  const outcome: Outcome = {
    diagnosis: null,
    attempts,
    targets: job.targets,
    isBake: job.isBake ?? false,
    failedTarget: null,
    transcript: null,
    tools: unknownTools,
  };
  let progress: Progress = new Map();
  let uncounted = 0;
  let afterDamage = false;

  for (;;) {
    const [first, ...others] = targetsToBuild(job.targets);
    if (!first) return outcome;
    const attemptStartedAt = Date.now();
    const exports = !allOrNothing ? "at-once" : outcome.diagnosis ? "never" : "last";
    const targets = [first, ...others] as const;
    const { failed, failedCacheExport, durationMs, transcript, watchedDisks } = await runAttempt(
      session,
      job,
      targets,
      settings,
      { afterDamage, exports, watchdog: cache?.watchdog(session, targets) },
    );
    const attempt: Attempt = { durationMs, failure: null, remedies: [] };
    attempts.push(attempt);
    outcome.transcript = transcript ? withEarlierTargets(transcript, outcome.transcript, targets) : outcome.transcript;
    if (failedCacheExport && !failed) {
      const { message } = redactDiagnosis(failedCacheExport, session.redact).failure;
      session.log.warn(`the image was pushed, but its cache was not exported: ${message}`);
      attempt.remedies = [remedy("skip-cache-export")];
      // Each of their exports would stop the others again.
      if (cache) withdrawFlags(cache, targets, failedCacheExport);
      for (const target of targetsToBuild(job.targets)) target.request = withoutFlags(target.request, "cache-to");
    }
    if (!failed) continue;

    const { target } = failed;
    const forUser = async (found: Diagnosis, whose = failed) => {
      const placed = redactDiagnosis(await withFile(found, whose.target.request), session.redact);
      return job.isBake && !whose.isOfNoTarget ? naming(whose.target, placed) : placed;
    };
    let diagnosis = await forUser(failed.diagnosis);
    attempt.failure = diagnosis.failure;

    const unfinished = targetsToBuild(job.targets);
    const buildOf = ({ request, imageId, transcript: own }: Target) => ({
      request,
      imageId,
      transcript: transcript && (own ?? transcript),
    });
    const recover = async (whose: FailedTarget, policy: Settings) => {
      const history = {
        ...buildOf(whose.target),
        siblings: unfinished.filter((other) => other !== whose.target).map(buildOf),
        diagnosis: whose.diagnosis,
        damagedLayers: whose.damagedLayers ?? [],
        watchedDisks,
        attempts: attempts.length - uncounted,
        startedAt,
        attemptStartedAt,
      };
      return (await import("../recover/recover.ts")).recover(session, policy, history, progress);
    };
    // A target that has finished is built again when another one uses it as a context.
    const stopped = failed.isOfNoTarget || target.status === "finished" ? unfinished : [target];
    const isWorthRedoing = stopped.some((each) => canBeRedone(each, diagnosis));
    const mayGoOn = !failed.tagWasTaken && diagnosis.failure.kind !== "cancelled";
    // `attempt-timeout` can end our export after the push is done.
    if (cache && mayGoOn && (isWorthRedoing || diagnosis.step?.operation === "cache-to-gha")) {
      attempt.remedies = await withdrawCache(session, cache, settings, { targets: unfinished, diagnosis, transcript });
      if (attempt.remedies.length > 0 && !session.signal.aborted) {
        uncounted++;
        continue;
      }
    }

    if (isWorthRedoing && mayGoOn) {
      for (const { pushing } of unfinished)
        if (pushing && diagnosis.failure.reason === "cache-corrupt") pushing.metDamage = true;
      afterDamage ||= (failed.damagedLayers ?? []).length > 0;
      const recovery = await recover(failed, settings);
      attempt.remedies = recovery.remedies;
      if (session.signal.aborted) diagnosis = diagnosisOf(cancellation());
      else {
        if (recovery.diagnosis !== failed.diagnosis) diagnosis = await forUser(recovery.diagnosis);
        attempt.failure = diagnosis.failure;
        if (recovery.next) {
          for (const each of new Set([target, ...unfinished, ...unfinished.flatMap(allLinksOf)]))
            each.request = recovery.next.edit(each.request);
          progress = recovery.next.progress;
          continue;
        }
      }
    }

    for (const other of session.signal.aborted ? [] : (failed.beside ?? [])) {
      // With no attempt left, recovery changes nothing. It still tells whether a full disk was at fault.
      const judged = (await recover(other, { ...settings, maxAttempts: 0 })).diagnosis;
      const getsItsOwnRetries = keepGoing && nextTreatment(judged, 0, new Map(), settings) !== null;
      if (!getsItsOwnRetries) markFailed(other, await forUser(judged, other));
    }
    if (!giveUp(session, outcome, failed, diagnosis, keepGoing)) return outcome;
    // The other targets get their own retries, unless the platform's fault would only use them up again and again.
    if (diagnosis.failure.owner === "app") [uncounted, progress] = [attempts.length, new Map()];
  }
}

/** The steps of targets that were not built again stay. */
function withEarlierTargets(latest: Transcript, earlier: Transcript | null, rebuilt: readonly Target[]): Transcript {
  const names = new Set(rebuilt.map(({ name }) => name));
  const kept = earlier?.steps.filter(({ target }) => target !== null && !names.has(target)) ?? [];
  return kept.length === 0 ? latest : { ...latest, steps: [...kept, ...latest.steps] };
}
