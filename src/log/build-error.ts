import { type ProcessError, parseProcessError, runsCommand } from "./process-error.ts";
import type { OutputLine } from "./step-output.ts";
import type { Stream } from "./stream.ts";
import type { BuildError, Step } from "./transcript.ts";

/** An error's text, with the process and the step that it is about. */
export function errorIn(stream: Stream, text: string, amidOutput: boolean, certain = true, own?: Step): BuildError {
  const process = certain ? parseProcessError(text) : null;
  const target = /^(?:ERROR: )?target ([\w-]+): /.exec(text)?.[1] ?? null;
  const step = own ?? stepFor(stream, text, process, target);
  if (!process?.ended) return { text, certain, amidOutput, process, target, step, output: [] };
  return { text: process.cause, certain, amidOutput, process, target, step, output: outputOf(step, amidOutput) };
}

/** The final error can lose the cause that the failing step's own error keeps. */
export function stepErrors(stream: Stream, amidOutput: boolean): BuildError[] {
  return stream.unfinished.flatMap((step) =>
    isFatal(step) && step.error ? errorIn(stream, step.error, amidOutput, true, step) : [],
  );
}

/** A failed cache import is mostly harmless. */
export function isFatal({ phase }: Step): boolean {
  return phase !== "cache-import";
}

/** The step that an error is about. Several steps can fail at once. */
export function stepFor(
  stream: Stream,
  error = "",
  process: ProcessError | null = null,
  target: string | null = null,
): Step | null {
  const { unfinished, built } = stream;
  const command = process?.command ?? null;
  const ranIt = ({ instruction }: Step) =>
    // Buildah adds a heredoc's first line to the step's name, and not to its error.
    runsCommand(instruction?.text ?? "", command ?? "") || instruction?.text.startsWith(`RUN ${command} (`);
  if (stream.facts.legacy) {
    const lastRun = process?.ended ? unfinished.findLast(({ progress }) => progress !== null) : undefined;
    const last = unfinished.at(-1);
    if (command === null) return lastRun ?? (last && !built && last.status !== "done" ? last : null);
    // A RUN cannot change the command that Docker's error quotes. A FROM that started a container ran its triggers.
    return unfinished.findLast((step) => ranIt(step) || (step.phase === "pull" && step.progress !== null)) ?? null;
  }
  const failed = unfinished.filter(({ status }) => status === "failed");
  // The targets of a matrix fail in the same words, and `exit code: 12` quotes `exit code: 1` too.
  const fit = (step: Step) => 2 * (step.error?.length ?? 0) + Number(step.label.split(" ", 1)[0] === target);
  const quoted = failed.filter((step) => step.error && error.includes(step.error)).sort((a, b) => fit(b) - fit(a));
  const found = quoted.find(isFatal) ?? quoted[0];
  if (found) return found;
  if (!process) return failed.find(isFatal) ?? null;
  // A terminal cuts names short, so one step can be there twice: prefer the one with its output.
  const runs = failed
    .filter(({ phase, name }) => phase === "run" || !name)
    .sort((a, b) => b.output.length - a.output.length);
  return runs.find(ranIt) ?? runs[0] ?? unfinished.findLast((step) => step.output.length > 0) ?? null;
}

/** What a failed RUN printed, without the legacy builder's own lines. */
export function outputOf(step: Step | null, amidOutput: boolean): OutputLine[] {
  // With --force-rm the builder reports the removal of a failed container too.
  const output = (step?.keptOutput ?? []).filter(
    ({ text }) => !/^(?: ---> Removed|Removing) intermediate container \w{12}$/.test(text),
  );
  const end = amidOutput ? output.findLastIndex(({ text }) => text.includes("The command '")) : -1;
  const last = output[end];
  if (!last) return output;
  const text = last.text.split("The command '", 1)[0];
  return [...output.slice(0, end), ...(text ? [{ ...last, text }] : [])];
}
