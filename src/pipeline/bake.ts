import { bakeJob } from "../bake/bake-job.ts";
import type { Definition } from "../bake/definition.ts";
import { definitionJob } from "../bake/read-definition.ts";
import { withBuilder } from "../bake/request.ts";
import { gitCredentialsOf, targetsOf } from "../bake/targets.ts";
import type { Session } from "../core/session.ts";
import type { Target } from "../job/target.ts";
import { type BakeRequest, flagValue } from "../request/request.ts";
import { secretsOf } from "../request/secrets.ts";
import { runAttempts } from "./attempts.ts";
import type { PipelinePolicy } from "./options.ts";
import type { Attempt, Outcome } from "./outcome.ts";
import { runPipeline } from "./pipeline.ts";
import { withPullRequestCommit } from "./pull-request-commit.ts";

/**
 * Has Bake resolve its files, and then builds their targets. The session's redactor learns their secrets.
 * `prepare` runs before any build. It returns the targets, perhaps with other requests, or throws a Refusal.
 */
export async function runBake(
  session: Session,
  request: BakeRequest,
  policy: PipelinePolicy,
  prepare: (targets: readonly Target[]) => readonly Target[] | Promise<readonly Target[]>,
): Promise<Outcome> {
  const read = await readTargets(session, request, policy);
  if ("diagnosis" in read) return read;
  const { definition, targets, attempts } = read;
  const printed = new Map(targets.map((target) => [target.name, target.request]));
  const job = bakeJob({ request, definition, printed }, await prepare(targets), policy.cache !== undefined);
  const outcome = await runPipeline(session, job, policy);
  return { ...outcome, attempts: [...attempts, ...outcome.attempts] };
}

/** Gives an outcome only when the definition cannot be read. `attempts` are those that failed on the way. */
export async function readTargets(
  session: Session,
  request: BakeRequest,
  policy: PipelinePolicy,
): Promise<Outcome | { definition: Definition; targets: Target[]; attempts: Attempt[] }> {
  session.redact.add(gitCredentialsOf(request));
  const job = withPullRequestCommit(definitionJob(session, request), policy.pullRequest);
  const noImage = { verifyContents: "never", test: null, cache: undefined, allOrNothing: false } as const;
  const outcome = await runAttempts(session, job, { ...policy, ...noImage });
  if (outcome.diagnosis) return { ...outcome, isBake: true, targets: [] };
  const [read] = outcome.targets;
  const definition: Definition = JSON.parse(read?.metadata ?? "");
  const targets = targetsOf(
    withBuilder(request, read ? flagValue(read.request, "builder") : null),
    definition,
    session.scratch,
  );
  session.redact.add(targets.flatMap((target) => secretsOf(target.request)));
  return { definition, targets, attempts: outcome.attempts.slice(0, -1) };
}
