import type { Failure } from "../core/failure.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import type { Log } from "../core/session.ts";
import type { DebugResult } from "../debug/failed-step.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { helpInFull, renderDiagnosis } from "../diagnose/render.ts";
import { parseBoolean } from "../docker/boolean.ts";
import { publish } from "../github/publish.ts";
import { withRepositoryFile } from "../github/repository-path.ts";
import { bakeResults } from "../github/results/bake.ts";
import { buildResults } from "../github/results/build.ts";
import { createRunnerLog } from "../github/runner-log.ts";
import { readWorkflowRun } from "../github/workflow-run.ts";
import type { PipelineOptions } from "../pipeline/options.ts";
import { type Outcome, redactTargetNames } from "../pipeline/outcome.ts";
import { logReport } from "../pipeline/report/report-log.ts";
import { usage } from "./arguments.ts";
import { renderTargets } from "./target-lines.ts";
import { createTerminalLog, withLocalFile } from "./terminal.ts";

/** Whom a command tells what happens: a terminal, or with `--github` the runner. */
export interface Reporter extends Pick<PipelineOptions, "withFile"> {
  log: Log;
  /** Returns the failure that the command ends with. */
  finish(outcome: Outcome, redact: Redactor, debug?: DebugResult | null): Promise<Failure | null>;
  /** After `finish`, says how each of a Bake's targets ended. A runner has the summary for that. */
  listTargets?(outcome: Outcome, redact: Redactor): void;
}

/** Reads the arguments itself, so that a mistake in any other one already reaches the runner. */
export async function chooseReporter(args: readonly string[], signal: AbortSignal): Promise<Reporter> {
  const options = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
  const option = options.findLast((each) => /^--github(=|$)/.test(each));
  const value = option ? (option.split("=")[1] ?? "true") : "false";
  const isWanted = parseBoolean(value);
  if (isWanted === null) throw usage(`--github is true or false, not ${JSON.stringify(value)}`);
  if (isWanted && process.env.GITHUB_OUTPUT) return githubReporter(signal);

  const log = createTerminalLog(signal);
  // The same Makefile also runs on a laptop.
  if (isWanted) log.warn("--github does nothing here, because GITHUB_OUTPUT is not set");
  return {
    log,
    withFile: withLocalFile,
    async finish(outcome, redact, debug) {
      logReport(outcome, redact, log.warn);
      const { diagnosis, targets } = redactTargetNames(outcome, redact);
      if (!diagnosis) return null;
      const all = [diagnosis, ...targets.flatMap((target) => target.diagnosis ?? [])];
      process.stderr.write([...new Set(all.map(renderError))].join("\n"));
      if (debug?.folder) process.stderr.write(`debug-files: ${debug.folder}\n`);
      return diagnosis.failure;
    },
    listTargets: ({ targets }, redact) => void process.stderr.write(redact(renderTargets(targets))),
  };
}

/** The action's log, outputs, annotations and summary. */
function githubReporter(signal: AbortSignal): Reporter {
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

function renderError(diagnosis: Diagnosis): string {
  const help = helpInFull(diagnosis);
  return `error: ${renderDiagnosis(diagnosis)}\n${help ? `${help}\n` : ""}`;
}
