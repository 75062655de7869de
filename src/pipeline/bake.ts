import { bakeJob } from "../bake/bake-job.ts";
import type { Definition } from "../bake/definition.ts";
import { definitionJob } from "../bake/read-definition.ts";
import { gitCredentialsOf, targetsOf } from "../bake/targets.ts";
import type { Session } from "../core/session.ts";
import type { Target } from "../job/job.ts";
import { plannedDeliveries } from "../job/planned-deliveries.ts";
import type { BakeRequest } from "../request/request.ts";
import { secretsOf } from "../request/secrets.ts";
import { runAttempts } from "./attempts.ts";
import type { Attempt, Outcome } from "./outcome.ts";
import { type PipelineOptions, runPipeline } from "./pipeline.ts";
import type { Settings } from "./settings.ts";

export interface BakeOptions extends PipelineOptions {
  /** Runs before any build. It may edit the targets' requests, or throw a Refusal. */
  prepare?(targets: readonly Target[]): void | Promise<void>;
}

/** Has Bake resolve its files, and then builds their targets. The session's redactor learns their secrets. */
export async function runBake(
  session: Session,
  request: BakeRequest,
  settings: Settings,
  options: BakeOptions,
): Promise<Outcome> {
  const read = await readTargets(session, request, settings, options);
  if ("diagnosis" in read) return read;
  const { definition, targets, attempts } = read;
  const printed = new Map(targets.map((target) => [target.name, target.request]));
  await options.prepare?.(targets);
  for (const target of targets) target.deliveries = plannedDeliveries(target.request);

  const needsSteps = options.cache !== undefined || settings.verifyContents === "always";
  const outcome = await runPipeline(
    session,
    bakeJob({ request, definition, targets, printed, needsSteps, dockerfiles: new Map() }),
    settings,
    options,
  );
  return { ...outcome, attempts: [...attempts, ...outcome.attempts] };
}

/** Gives an outcome only when the definition cannot be read. `attempts` are those that failed on the way. */
export async function readTargets(
  session: Session,
  request: BakeRequest,
  settings: Settings,
  { withFile }: PipelineOptions,
): Promise<Outcome | { definition: Definition; targets: Target[]; attempts: Attempt[] }> {
  session.redact.add(gitCredentialsOf(request));
  let definition: Definition = { target: {} };
  const job = definitionJob(session, request, (found) => {
    definition = found;
  });
  const outcome = await runAttempts(session, job, { ...settings, verifyContents: "never" }, { withFile });
  if (outcome.diagnosis) return { ...outcome, isBake: true, targets: [], failedTarget: null };
  const targets = targetsOf(request, definition, session.scratch);
  session.redact.add(targets.flatMap((target) => secretsOf(target.request)));
  return { definition, targets, attempts: outcome.attempts.slice(0, -1) };
}
