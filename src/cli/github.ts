import { publish } from "../github/publish.ts";
import { withRepositoryFile } from "../github/repository-path.ts";
import { bakeResults } from "../github/results/bake.ts";
import { buildResults } from "../github/results/build.ts";
import { createRunnerLog } from "../github/runner-log.ts";
import { readWorkflowRun } from "../github/workflow-run.ts";
import type { Reporter } from "./reporter.ts";

/** The action's log, outputs, annotations and summary. */
export function githubReporter(signal: AbortSignal): Reporter {
  const run = readWorkflowRun();
  const log = createRunnerLog(signal);
  return {
    log,
    withFile: withRepositoryFile(run),
    finish(outcome, redact, debug = null) {
      const results = outcome.isBake ? bakeResults : buildResults;
      return publish(outcome, { run, results, outcome, redact, debug, cacheNotes: [] }, log.close());
    },
  };
}
