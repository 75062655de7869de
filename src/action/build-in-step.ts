import { tmpdir } from "node:os";
import type { Log, Session } from "../core/session.ts";
import { withRepositoryFile } from "../github/repository-path.ts";
import type { StepState } from "../github/step-state.ts";
import { debugFailedRun } from "../pipeline/debug-failed-run.ts";
import type { PipelineOptions } from "../pipeline/options.ts";
import type { Outcome } from "../pipeline/outcome.ts";
import { createScratch, withSession } from "../pipeline/with-session.ts";
import { prepareCache } from "./cache.ts";
import type { CommonInputs } from "./inputs/common-inputs.ts";

/** What both actions do around their build: the session, the Actions cache and the debug inputs. */
export async function buildInStep(
  state: StepState,
  log: Log,
  signal: AbortSignal,
  inputs: CommonInputs,
  build: (session: Session, options: PipelineOptions) => Promise<Outcome>,
): Promise<void> {
  const cache = inputs.cache ? prepareCache(inputs.cache) : undefined;
  const scratch = createScratch(process.env.RUNNER_TEMP || tmpdir());
  await withSession({ log, redact: state.redact, signal, scratch }, async (session) => {
    const outcome = await build(session, { withFile: withRepositoryFile(state.run), cache });
    state.outcome = outcome;
    state.cacheNotes = cache?.notes().map(state.redact) ?? [];
    state.debug = await debugFailedRun(session, outcome, inputs.debug, inputs.settings.attemptTimeoutSeconds);
  });
}
