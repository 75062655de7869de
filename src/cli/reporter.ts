import type { Failure } from "../core/failure.ts";
import type { Log } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { helpInFull, renderDiagnosis } from "../diagnose/render.ts";
import { publish } from "../github/publish.ts";
import { withRepositoryFile } from "../github/repository-path.ts";
import { createRunnerLog } from "../github/runner-log.ts";
import { readWorkflowRun } from "../github/workflow-run.ts";
import type { PipelineOptions } from "../pipeline/options.ts";
import { type Outcome, redactTargetNames } from "../pipeline/outcome.ts";
import { logReport } from "../pipeline/report/report-log.ts";
import type { RunState } from "../pipeline/run.ts";
import { optionsAmong, turnsOn } from "./arguments.ts";
import { createLiveReporter, finishQuietly } from "./live/live-reporter.ts";
import type { Progress } from "./progress.ts";
import { targetLines } from "./target-lines.ts";
import { createTerminalLog, onlyText, withLocalFile } from "./terminal.ts";

/** Whom a command tells what happens: a terminal, or with `--github` the runner. */
export interface Reporter extends Pick<PipelineOptions, "withFile" | "showEarly"> {
  log: Log;
  /** Returns the failure that the command ends with. */
  finish(outcome: Outcome, state: RunState): Failure | null | Promise<Failure | null>;
  /** The one that takes over at a terminal, once the arguments are read. The runner has none. */
  atTerminal?(progress: Progress, state: RunState): Reporter;
}

/** Reads the arguments itself, so that a mistake in any other one already reaches the runner. */
export function chooseReporter(args: readonly string[], signal: AbortSignal): Reporter {
  const option = optionsAmong(args).findLast((each) => /^--github(=|$)/.test(each));
  const isWanted = option !== undefined && turnsOn({ rawName: "--github", value: option.split("=")[1] });
  if (isWanted && process.env.GITHUB_OUTPUT) {
    const [run, log] = [readWorkflowRun(), createRunnerLog(signal)];
    return {
      log,
      withFile: withRepositoryFile(run),
      finish: (outcome, state) => publish(outcome, { ...state, run, isBake: outcome.isBake }, log.close()),
    };
  }
  const log = createTerminalLog(signal);
  // The same Makefile also runs on a laptop.
  if (isWanted) log.warn("--github does nothing here, because GITHUB_OUTPUT is not set");
  const plain = { log, withFile: withLocalFile, finish: printOutcome };
  if (!process.stderr.isTTY) return plain;
  const quiet = { ...plain, finish: finishQuietly, showEarly() {} };
  return {
    ...quiet,
    atTerminal: (progress, state) =>
      progress === "live"
        ? { ...plain, ...createLiveReporter(state) }
        : { ...(progress === "quiet" ? quiet : plain), log: onlyText(log, state.redact) },
  };
}

function printOutcome(outcome: Outcome, { log, redact, debug }: RunState): Failure | null {
  logReport(outcome, redact, log.warn);
  const { diagnosis, targets } = redactTargetNames(outcome, redact);
  if (diagnosis) {
    const all = [diagnosis, ...targets.flatMap((target) => target.diagnosis ?? [])];
    process.stderr.write([...new Set(all.map(renderError))].join("\n"));
  }
  if (debug?.folder) process.stderr.write(`debug-files: ${debug.folder}\n`);
  const lines = outcome.isBake ? targetLines(outcome.targets) : [];
  if (lines.length > 0) log.info(redact(`\n${lines.join("\n")}`));
  return diagnosis?.failure ?? null;
}

function renderError(diagnosis: Diagnosis): string {
  const help = helpInFull(diagnosis);
  return `error: ${renderDiagnosis(diagnosis)}\n${help ? `${help}\n` : ""}`;
}
