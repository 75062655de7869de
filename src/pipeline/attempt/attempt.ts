// One attempt: a straight line of stages, each of which returns a new value.
import { watchSilence } from "../../build/watch-silence.ts";
import type { Session } from "../../core/session.ts";
import { diagnosisOf } from "../../diagnose/diagnosis.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import { together } from "../../health/contents/result.ts";
import type { Job } from "../../job/job.ts";
import { errorOf } from "../../job/update.ts";
import { examineDisk } from "../../recover/recover.ts";
import { contentsOf, openChecks } from "../../verify/checks.ts";
import { cancellation } from "../failure-of.ts";
import type { PipelinePolicy } from "../options.ts";
import { build } from "./build.ts";
import { check, checkBeforeBlaming, checkDelivered, checkUnforeseen, lookAhead, prepareLaterChecks } from "./check.ts";
import { deliver, noteTagsForRetry } from "./deliver.ts";
import { withTrouble } from "./failures.ts";
import { forUser } from "./for-user.ts";
import {
  type AttemptPlan,
  type AttemptResult,
  dueIn,
  failedAttemptOf,
  type JudgedFailure,
  type Scope,
  type SoFar,
  type Stage,
} from "./result.ts";
import { namingBuilder, refuseUnloadable, sharedBuilderIn } from "./shared-builder.ts";
import { discardStaged, unlessTested } from "./staged.ts";
import { refuseUntestable, test } from "./test.ts";
import { verify } from "./verify.ts";

/** Nothing is delivered after a failure, so whatever must hold before an image leaves is a stage before `deliver`. */
const line: readonly Stage[] = [
  refuseUnloadable,
  unlessTested(refuseUntestable),
  unlessTested(lookAhead),
  unlessTested(build),
  unlessTested(check),
  unlessTested(test),
  deliver,
  checkBeforeBlaming,
  noteTagsForRetry,
  checkUnforeseen,
  verify,
  checkDelivered,
  discardStaged,
  prepareLaterChecks,
];

/** For verifying the targets that were built when the attempt's own time ran out. */
const LATE_SECONDS = 60;

export async function runAttempt(
  session: Session,
  job: Job,
  plan: AttemptPlan,
  settings: PipelinePolicy,
): Promise<AttemptResult> {
  const began = performance.now();
  const nothing = { failures: [], failedCacheExport: null, transcript: null, watchedDisks: [], provenances: new Map() };
  let soFar: SoFar = { plan, startedAt: Date.now(), targets: plan.targets, ranToDeliver: [], ...nothing };

  const limit = settings.attemptTimeoutSeconds;
  const limitedTo = (extra: number) => (limit === null ? session : withTimeLimit(session, limit + extra));
  const limited = limitedTo(0);
  const watchdog = settings.cache?.watchdog(session, dueIn(soFar));
  const watch = watchSilence(limited, settings.stallTimeoutSeconds, undefined, watchdog);
  const signal = AbortSignal.any([limited.signal, watch.signal]);
  const watched = { ...limited, watch, signal, wantedOutput: settings.retryOnOutput };
  const checks = openChecks(settings.verifyContents, plan.checksLayers, limit);
  const scope: Scope = { job, settings, checks, session, limited, watched, late: limitedTo(LATE_SECONDS) };

  for (const stage of line) {
    const before = soFar;
    soFar = await stage(scope, before).catch((thrown) =>
      withTrouble(scope, before, { target: null, trouble: errorOf(thrown) }),
    );
  }
  const durationMs = Math.round(performance.now() - began);

  const failures: JudgedFailure[] = [];
  for (const failure of soFar.failures.slice(0, session.signal.aborted ? 1 : undefined)) {
    const wasCancelled = session.signal.aborted && failure.diagnosis.failure.kind !== "cancelled";
    const reported = wasCancelled ? { ...failure, diagnosis: diagnosisOf(cancellation()) } : failure;
    const examined = { ...reported, ...(await examineDisk(session, failedAttemptOf(soFar, reported))) };
    const judged = { ...examined, diagnosis: await namingBuilder(session, failedAttemptOf(soFar, examined)) };
    failures.push({ ...judged, shown: await forUser(session, { ...job, targets: soFar.targets }, judged, settings) });
  }
  const contents = plan.due.map((name) => contentsOf(checks, name)).reduce(together, "not-needed");
  return { ...soFar, failures, durationMs, contents, sharedBuilder: await sharedBuilderIn(session, soFar) };
}
