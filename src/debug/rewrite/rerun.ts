import { stripVTControlCharacters } from "node:util";
import { quote } from "shlex";
import type { Redactor } from "../../core/redaction/redact.ts";
import type { Write } from "../../core/session.ts";
import { createLineSplitter } from "../../log/lines.ts";

/** How a failed RUN is run again. */
export interface Rerun {
  /** As Docker's error quoted it, with its shell. */
  failedCommand: string | null;
  /** Run inside the step when it has failed again. */
  commands: string | null;
  /** A script that runs after the commands, unseen, and one more `--mount` for it to write to. */
  collect?: { script: string; mount: string } | undefined;
  /** If it `must-fail` and passes, nothing follows and the build fails. If it is `skipped`, the commands take its place. */
  step: "must-fail" | "may-pass" | "skipped";
  /** The step leaves a layer. Otherwise it fails in the end, and the builder keeps nothing of it. */
  keep: boolean;
}

/** Exit codes as printed, which is `***` for one that is also a secret. Null for what the log did not show. */
export interface RerunResult {
  stepCode: string | null;
  commandsCode: string | null;
}

/**
 * A script that gets the step's command as its arguments. It drops that command's output, which the user has just
 * seen and which could use up BuildKit's limit on a step's log before our own lines.
 */
export function rerunScript(id: string, shell: string, { commands, collect, keep, step }: Rerun): string {
  return [
    step === "skipped" ? ":" : '(exec "$@") >/dev/null 2>&1',
    "set -- $?",
    `echo ${id} step $1`,
    ...(step === "must-fail" ? ["[ $1 != 0 ] || exit 1"] : []),
    `${shell} -c ${quote(commands ?? ":")} 2>&1`,
    "set -- $?",
    "echo",
    `echo ${id} commands $1`,
    ...(collect ? [`(${collect.script}) >/dev/null 2>&1`] : []),
    `exit ${keep ? 0 : 1}`,
  ].join("\n");
}

export type OnLine = (line: string) => Promise<void>;

/** Picks what the script printed out of a build's redacted output, and hands the commands' lines to `onLine`. */
export function createRerunReader(id: string, redact: Redactor, onLine: OnLine, rerun?: Rerun | null) {
  const result: RerunResult = { stepCode: null, commandsCode: null };
  const [opening, closing] = [redact(`${id} step `), redact(`${id} commands `)];
  let ready: string[] = [];
  /** BuildKit's `#7 ` for the step, nothing on the legacy builder, and null outside the commands. */
  let step: string | null = null;
  let heldBlank = false;

  function read(line: string): void {
    const [prefix = "", number = ""] = step === "" ? [] : (/^(#\d+ )\d+\.\d*(?: |$)/.exec(line) ?? []);
    const text = line.slice(prefix.length);
    if (result.stepCode === null && text.startsWith(opening)) {
      result.stepCode = text.slice(opening.length).trim();
      step = result.stepCode === "0" && rerun?.step === "must-fail" ? null : number;
    } else if (step && !prefix && line.startsWith(step) && /^#\d+ (DONE|ERROR|CANCELED)/.test(line)) step = null;
    else if (number === step) readCommands(text);
  }

  /** The script ends an unfinished last line, which makes a blank one after a finished one. */
  function readCommands(text: string): void {
    if (text.startsWith(closing)) {
      result.commandsCode = text.slice(closing.length).trim();
      step = null;
      return;
    }
    if (heldBlank) ready.push("");
    heldBlank = text === "";
    if (!heldBlank) ready.push(text);
  }

  const splitter = () => createLineSplitter((line) => read(redact(stripVTControlCharacters(line))), redact);
  const splitters = { stdout: splitter(), stderr: splitter() };
  const write: Write = async (stream, text) => {
    splitters[stream].write(text);
    const lines = ready;
    ready = [];
    for (const line of lines) await onLine(line);
  };
  return { write, result };
}

export function describeRerun(stepCode: string, firstCode: number | null): string {
  if (stepCode === "0") return "The command passed this time.";
  const before = firstCode === null || String(firstCode) === stepCode ? "" : ` (${firstCode} the first time)`;
  return `The command failed again, with exit code ${stepCode}${before}.`;
}
