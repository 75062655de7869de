import { watchJob } from "../changes/watch-job.ts";
import type { Session } from "../core/session.ts";
import type { Job } from "../job/job.ts";
import { deliveriesOf, type Target, withRequests } from "../job/target.ts";
import { withLiveTags } from "../verify/verify-push.ts";
import { runAttempts } from "./attempts.ts";
import { unreachableCaches } from "./cache-imports.ts";
import { saveRecord, withChanges } from "./explain-changes.ts";
import { onFirstThatAnswers } from "./first-builder.ts";
import { withNamesGivenBack } from "./give-back-names.ts";
import type { PipelinePolicy } from "./options.ts";
import type { Outcome } from "./outcome.ts";
import { withPullRequestCommit } from "./pull-request-commit.ts";
import { identifyTools } from "./report/context.ts";

/** Builds, and repairs and builds again for as long as the settings allow. */
export async function runPipeline(session: Session, given: Job, policy: PipelinePolicy): Promise<Outcome> {
  const { cache, builders, pullRequest } = policy;
  const { job, passedOver } = await onFirstThatAnswers(session, withPullRequestCommit(given, pullRequest), builders);
  const restoring = job.targets.map(async (target) => [target, await cache?.restore(session, target)] as const);
  const requests = new Map(await Promise.all(restoring));
  const targets = withRequests(job.targets, (target) => requests.get(target) ?? target.request);

  const watch = policy.explainChanges ? watchJob(session, job, policy.workflow) : null;
  const watched = watch?.job ?? job;
  let toolsOf: ReturnType<typeof identifyTools> | undefined;
  const ended = await withNamesGivenBack(session, targets, (stoppable, whenDockerStarts) => {
    // Each question starts a program, which would delay the build if it came first.
    const run: Job["run"] = (...given) => {
      toolsOf ??= identifyTools(session);
      whenDockerStarts();
      return watched.run(...given);
    };
    return runAttempts(stoppable, { ...watched, targets, run }, policy);
  });
  const built = { ...ended, tools: (await toolsOf?.(ended.transcript)) ?? ended.tools };
  for (const warning of unreachableCaches(built)) session.log.warn(warning);
  const outcome = await withChanges(session, await namingLiveTags(session, built, policy.verifyPush), watch);
  const saving = session.signal.aborted ? [] : outcome.targets.map((target) => cache?.save(session, target, outcome));
  await Promise.all([...saving, saveRecord(session, watch)]);
  return { ...outcome, attempts: [...passedOver, ...outcome.attempts] };
}

/** Adds to a failure that came during or after a push which tags have the new image. */
async function namingLiveTags(session: Session, outcome: Outcome, verifyPush: boolean): Promise<Outcome> {
  const targets: Target[] = [];
  for (const target of outcome.targets) {
    const { diagnosis, pushing, imageId, transcript = outcome.transcript } = target;
    const mayBeLive =
      deliveriesOf(target, "push").length > 0 && (pushing || imageId || transcript?.exported.configs[0]);
    targets.push(diagnosis && mayBeLive ? await withLiveTags(session, target, diagnosis, verifyPush) : target);
  }
  const first = targets[outcome.targets.findIndex(({ diagnosis }) => diagnosis === outcome.diagnosis)];
  return { ...outcome, targets, diagnosis: first?.diagnosis ?? outcome.diagnosis };
}
