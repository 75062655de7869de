// What `build`, `bake` and `compose` share: our own options, stop signals, and how a run is reported.

import { accessSync, constants, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { exitCodeOf, Refusal } from "../core/failure.ts";
import { messageOf, type Session } from "../core/session.ts";
import { type Argv, runProcess } from "../docker/process.ts";
import { runBake } from "../pipeline/bake.ts";
import { cancellation, failureOf } from "../pipeline/failure-of.ts";
import type { Outcome } from "../pipeline/outcome.ts";
import { reportOf } from "../pipeline/report/report.ts";
import { newRunState, parseRunInputs, type RunInputs, type RunState, withFailure } from "../pipeline/run.ts";
import { catchStopSignals, createScratch, withSession } from "../pipeline/with-session.ts";
import { exportsToStdout } from "../request/exports.ts";
import type { BakeRequest, BuildRequest } from "../request/request.ts";
import { type Arguments, usage } from "./arguments.ts";
import { withFirstBuilder } from "./builder-option.ts";
import { type ProgressVariables, progressOf } from "./progress.ts";
import { chooseReporter } from "./reporter.ts";
import { createTerminalLog } from "./terminal.ts";

/** After Docker's 2 s of grace and 2 s for cleaning up. */
const EXIT_MS = 4500;

/** Returns the exit code. So does `command`, in place of an outcome, when it has only passed its arguments on. */
export async function runCommand(
  args: string[],
  parse: () => Arguments,
  command: (parsed: Arguments, state: RunState, inputs: RunInputs, isQuiet: boolean) => Promise<Outcome | number>,
  variables: ProgressVariables = {},
): Promise<number> {
  const signal = catchStopSignals();
  // Output that nobody reads would otherwise keep the process alive.
  signal.addEventListener("abort", () => setTimeout(() => process.exit(exitCodeOf(cancellation())), EXIT_MS).unref());
  let reporter = chooseReporter(args, signal);
  const state = newRunState(reporter.log, signal);
  let reportPath: string | null = null;
  let outcome: Outcome | number;
  try {
    const parsed = withFirstBuilder(parse());
    const progress = progressOf(parsed, variables);
    reporter = reporter.atTerminal?.(progress, state) ?? reporter;
    state.log = reporter.log;
    reportPath = writablePath("--report", parsed.own.get("report"));
    const inputs = parseRunInputs((name) => parsed.own.get(name) ?? "");
    const { withFile, showEarly } = reporter;
    const scratch = createScratch(tmpdir());
    outcome = await command(parsed, state, { ...inputs, withFile, showEarly, scratch }, progress === "quiet");
  } catch (error) {
    outcome = withFailure(null, signal.aborted ? cancellation() : failureOf(error), state.redact);
  }
  if (typeof outcome === "number") return outcome;
  const failure = await reporter.finish(outcome, state);
  if (reportPath) writeFileSync(reportPath, `${JSON.stringify(reportOf(outcome, state.redact), null, 2)}\n`);
  return exitCodeOf(failure);
}

/** For options such as `--print`, which build nothing: Docker's output and exit code are ours. */
export function passThrough(
  { redact, signal }: RunState,
  { scratch }: RunInputs,
  stdinFile: string | null,
  commandLine: (session: Session) => Argv | Promise<Argv>,
): Promise<number> {
  return withSession({ log: createTerminalLog(signal), redact, signal, scratch }, async (session) => {
    const argv = await commandLine(session);
    const exitCode = await session.log.relay((write) => runProcess(argv, { signal, stdinFile }, write));
    return signal.aborted ? exitCodeOf(cancellation()) : (exitCode ?? 1);
  });
}

/** Builds the targets of a Bake file or of a Compose project. */
export function buildTargets(session: Session, request: BakeRequest, inputs: RunInputs): Promise<Outcome> {
  return runBake(session, request, inputs, (targets) => {
    for (const target of targets) refuseOutputToStdout(target.request);
    return targets;
  });
}

/** Null when the option names no file. A bad one is found out before the build, not after it. */
export function writablePath(option: string, path: string | null | undefined): string | null {
  try {
    if (path) accessSync(dirname(path), constants.W_OK);
    return path || null;
  } catch (error) {
    throw usage(`${option} cannot be written: ${messageOf(error)}`, "name a file in a folder that exists");
  }
}

export function refuseOutputToStdout(request: BuildRequest): void {
  if (!exportsToStdout(request)) return;
  const message = "an output cannot go to standard output, where a retry would write it twice";
  throw new Refusal("config/unsupported", message, "give it a file with dest=FILE");
}
