// One attempt: a straight line of stages, each of which returns a new value.
import { watchSilence } from "../../build/watch-silence.ts";
import type { Session } from "../../core/session.ts";
import { diagnosisOf } from "../../diagnose/diagnosis.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import { together } from "../../health/contents/result.ts";
import type { Job } from "../../job/job.ts";
import { errorOf } from "../../job/update.ts";
import { watchTags } from "../../push/note-tags.ts";
import { examineDisk } from "../../recover/recover.ts";
import { contentsOf, openChecks } from "../../verify/checks.ts";
import { cancellation } from "../failure-of.ts";
import type { PipelinePolicy } from "../options.ts";
import { build } from "./build.ts";
import { check, checkBeforeBlaming } from "./check.ts";
import { checkDelivered, checkUnforeseen } from "./check-delivered.ts";
import { deliver, settlePushes } from "./deliver.ts";
import { withTrouble } from "./failures.ts";
import { forUser } from "./for-user.ts";
import { lookAhead, prepareLaterChecks } from "./look-ahead.ts";
import { refuseImpossible } from "./refuse.ts";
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
import { namingBuilder, sharedBuilderIn } from "./shared-builder.ts";
import { discardStaged, unlessTested } from "./staged.ts";
import { test } from "./test.ts";
import { verify } from "./verify.ts";

/** Nothing is delivered after a failure, so whatever must hold before an image leaves is a stage before `deliver`. */
const line: Readonly<Record<string, Stage>> = {
  build: unlessTested(inTurn(refuseImpossible, lookAhead, build)),
  check: unlessTested(check),
  test: unlessTested(test),
  deliver,
  verify: inTurn(checkBeforeBlaming, settlePushes, checkUnforeseen, verify, checkDelivered),
};

/** What a stage throws becomes a failure, and the later ones still run. */
function inTurn(...stages: Stage[]): Stage {
  return async (scope, start) => {
    let soFar = start;
    for (const stage of stages) {
      const before = soFar;
      soFar = await stage(scope, before).catch((thrown) =>
        withTrouble(scope, before, { target: null, trouble: errorOf(thrown) }),
      );
    }
    return soFar;
  };
}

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
  const start: SoFar = { plan, startedAt: Date.now(), targets: plan.targets, ranToDeliver: [], ...nothing };

  const limit = settings.attemptTimeoutSeconds;
  const limitedTo = (extra: number) => (limit === null ? session : withTimeLimit(session, limit + extra));
  const limited = limitedTo(0);
  const watchdog = settings.cache?.watchdog(session, dueIn(start));
  const watch = watchSilence(limited, settings.stallTimeoutSeconds, undefined, watchdog);
  const signal = AbortSignal.any([limited.signal, watch.signal]);
  const watched = { ...limited, watch, signal, wantedOutput: settings.retryOnOutput };
  const checks = openChecks(settings.verifyContents, plan.checksLayers, limit);
  const tags = watchTags(session, dueIn(start), settings.verifyPush);
  const scope: Scope = { job, settings, checks, tags, session, limited, watched, late: limitedTo(LATE_SECONDS) };

  const soFar = await inTurn(...Object.values(line), discardStaged, prepareLaterChecks)(scope, start);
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
