import type { BuildCache } from "../cache/build-cache.ts";
import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { Job } from "../job/job.ts";
import type { BuildRequest } from "../request/request.ts";
import { runAttempts } from "./attempts.ts";
import { unreachableCaches } from "./cache-imports.ts";
import { giveBackNames } from "./give-back-names.ts";
import type { Outcome } from "./outcome.ts";
import { nameLiveTags } from "./pushes.ts";
import { identifyTools } from "./report/context.ts";
import type { Settings } from "./settings.ts";

/** What the action and the CLI do differently. */
export interface PipelineOptions {
  /** Sets the failure's `file`: from the repository's root, or from the working directory. */
  withFile(diagnosis: Diagnosis, request: BuildRequest): Diagnosis | Promise<Diagnosis>;
  cache?: BuildCache;
  /** After a target has failed, finishes those that are not built on it. */
  keepGoing?: boolean;
  /** Loads and pushes only once every target has built. */
  allOrNothing?: boolean;
}

/** Builds, and repairs and builds again for as long as the settings allow. */
export async function runPipeline(
  session: Session,
  job: Job,
  settings: Settings,
  options: PipelineOptions,
): Promise<Outcome> {
  const { cache } = options;
  const restoring = job.targets.map(async (target) => {
    if (cache) target.request = await cache.restore(session, target);
  });
  await Promise.all([...restoring, giveBackNames(session)]);
  const toolsOf = identifyTools(session);
  const outcome = await runAttempts(session, job, settings, options);
  outcome.tools = await toolsOf(outcome.transcript);
  for (const warning of unreachableCaches(outcome)) session.log.warn(warning);
  await nameLiveTags(session, outcome, settings);
  if (!session.signal.aborted) await Promise.all(job.targets.map((target) => cache?.save(session, target, outcome)));
  return outcome;
}
