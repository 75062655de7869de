// What `build`, `bake` and `compose` share: our own options, stop signals, and how a run is reported.
import { accessSync, constants, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { exitCodeOf, Refusal } from "../core/failure.ts";
import { createRedactor } from "../core/redaction/redact.ts";
import { redactMetadataFile } from "../core/redaction/redact-metadata.ts";
import { type Log, messageOf, type Session } from "../core/session.ts";
import type { DebugResult } from "../debug/failed-step.ts";
import { parseFileList } from "../debug/files/file-list.ts";
import { debugFailedRun } from "../pipeline/debug-failed-run.ts";
import { cancellation, failureOf } from "../pipeline/failure-of.ts";
import { type Outcome, outcomeOf } from "../pipeline/outcome.ts";
import { reportOf } from "../pipeline/report/report.ts";
import { parseSettings, type Settings } from "../pipeline/settings.ts";
import { catchStopSignals, createScratch, withSession } from "../pipeline/with-session.ts";
import { exportsToStdout } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";
import { type Arguments, usage } from "./arguments.ts";
import { chooseReporter, type Reporter } from "./reporter.ts";

/** After Docker's 2 s of grace and 2 s for cleaning up. */
const EXIT_MS = 4500;

/** What a command gets once our own options are read. */
export interface CommandRun extends Pick<Session, "scratch" | "signal" | "redact">, Pick<Reporter, "withFile"> {
  settings: Settings;
  /** Runs the builds, and then `--debug-files`. `quieten` gives the log of a quiet run. The metadata is redacted. */
  build(quieten: ((log: Log) => Log) | null, work: (session: Session) => Promise<Outcome>): Promise<Outcome>;
}

/** Returns the exit code. So does `command`, in place of an outcome, when it has only passed its arguments on. */
export async function runCommand<Parsed extends Pick<Arguments, "own">>(
  args: string[],
  parse: () => Parsed,
  command: (parsed: Parsed, run: CommandRun) => Promise<Outcome | number>,
): Promise<number> {
  const signal = catchStopSignals();
  // Output that nobody reads would otherwise keep the process alive.
  signal.addEventListener("abort", () => setTimeout(() => process.exit(exitCodeOf(cancellation())), EXIT_MS).unref());
  const reporter = await chooseReporter(args, signal);
  // buildx hands this token to the builder for `type=gha`.
  const redact = createRedactor([process.env.ACTIONS_RUNTIME_TOKEN ?? ""]);
  // What reporting needs besides the outcome, as far as the command got.
  const known = { reportPath: null as string | null, debug: null as DebugResult | null, isQuiet: false };

  async function start(): Promise<Outcome | number> {
    const parsed = parse();
    known.reportPath = writablePath("--report", parsed.own.get("report"));
    const settings = parseSettings((name) => parsed.own.get(name) ?? "", process.env);
    const debug = { commands: null, tag: null, files: parseFileList(parsed.own.get("debug-files") ?? "") };
    const scratch = createScratch(tmpdir());
    const build: CommandRun["build"] = (quieten, work) => {
      known.isQuiet = quieten !== null;
      return withSession({ log: quieten?.(reporter.log) ?? reporter.log, redact, signal, scratch }, async (session) => {
        const outcome = await work(session);
        known.debug = await debugFailedRun(session, outcome, debug, settings.attemptTimeoutSeconds);
        const targets = outcome.targets.map(({ metadata, ...target }) => ({
          ...target,
          metadata: metadata && redactMetadataFile(metadata, redact),
        }));
        return { ...outcome, targets };
      });
    };
    return command(parsed, { settings, scratch, signal, redact, withFile: reporter.withFile, build });
  }

  const outcome = await start().catch((error): Outcome => {
    const failure = signal.aborted ? cancellation() : failureOf(error);
    return outcomeOf({ ...failure, message: redact(failure.message), hint: redact(failure.hint) });
  });
  if (typeof outcome === "number") return outcome;
  const failure = await reporter.finish(outcome, redact, known.debug);
  if (outcome.isBake && !known.isQuiet) reporter.listTargets?.(outcome, redact);
  if (known.reportPath) writeFileSync(known.reportPath, `${JSON.stringify(reportOf(outcome, redact), null, 2)}\n`);
  return exitCodeOf(failure);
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
