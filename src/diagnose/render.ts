import { codeOf, type Failure, formatSourceLine } from "../core/failure.ts";
import { listSome } from "../core/wording.ts";
import type { Diagnosis } from "./diagnosis.ts";

/** A runner keeps 4,096 characters of an annotation. */
const MAX_TOTAL = 3900;
const MAX_MESSAGE = 900;
const MAX_HINT = 900;
const MAX_LINE = 200;
const MAX_OUTPUT_LINE = 400;
const MIN_OUTPUT_LINE = 40;
const MAX_SOURCE_LINES = 6;
const MAX_OUTPUT_LINES = 20;

/** The text form of a failure, for the log, the annotation and `explain`. It takes text that is already redacted. */
export function renderDiagnosis(diagnosis: Diagnosis, targets?: readonly string[]): string {
  const { failure, source, output, onbuild, sinceLastPass } = diagnosis;
  const names = targets ?? (failure.target ? [failure.target] : []);
  const why = failure.cause ? `cause: ${cut(failure.cause, MAX_OUTPUT_LINE)}\n` : "";
  const whose = names.length > 0 ? `target${names.length > 1 ? "s" : ""} ${cut(listSome(names), MAX_LINE)}: ` : "";
  const title = `${why}${whose}${cut(failure.message, MAX_MESSAGE)} (${codeOf(failure)})`;
  const help = `help: ${cut(failure.hint, MAX_HINT)}`;
  const rerun = rerunNote(failure);
  const since = sinceLastPass && cut(sinceLastPass, MAX_MESSAGE);
  if (failure.line === null && output.length === 0) return [title, since, rerun, help].filter(Boolean).join("; ");

  const head = [title];
  if (failure.line !== null) head.push(`  --> ${cut(failure.file ?? "Dockerfile", MAX_LINE)}:${failure.line}`);
  const shown = source.length > MAX_SOURCE_LINES ? [...source.slice(0, MAX_SOURCE_LINES - 1), "..."] : [...source];
  if (failure.step && (onbuild || source.length === 0)) shown.push(onbuild ? `trigger: ${failure.step}` : failure.step);
  head.push(...shown.map((line) => `  ${cut(line, MAX_LINE)}`.trimEnd()));

  const places = failure.sources.map(formatSourceLine).join(", ");
  const foot = [places && `source: ${cut(places, MAX_OUTPUT_LINE)}`, since, rerun && `note: ${rerun}`, help].filter(
    Boolean,
  );
  const room = MAX_TOTAL - [...head, ...foot].join("\n").length;
  const rows = failure.cause ? excerptRows(output, room) : lastRows(output.slice(-MAX_OUTPUT_LINES), room);
  return [...head, ...rows, ...foot].join("\n");
}

/** A failure within another message, such as the warning before a retry. */
export function withCause({ message, cause }: Failure): string {
  return cause ? `${message}: ${cause}` : message;
}

/** `failure.transient` in words. Of a mistake in the command or its inputs, it goes without saying. */
export function rerunNote({ transient, kind, step, line }: Failure): string | null {
  if (transient === null || (kind === "config" && step === null && line === null)) return null;
  return transient ? "a re-run is likely to pass" : "a re-run will not help";
}

/** Each line of an excerpt was chosen, so all are shortened before any is dropped. */
function excerptRows(excerpt: readonly string[], room: number): string[] {
  let width = MAX_OUTPUT_LINE;
  while (width > MIN_OUTPUT_LINE && lastRows(excerpt, room, width).length < excerpt.length) width -= MIN_OUTPUT_LINE;
  return lastRows(excerpt, room, width);
}

/** The end of the output says the most, so it gets the room. */
function lastRows(output: readonly string[], room: number, width = MAX_OUTPUT_LINE): string[] {
  let left = room;
  const rows: string[] = [];
  for (const line of output.toReversed()) {
    const row = `  | ${cut(line, width)}`.trimEnd();
    left -= row.length + 1;
    if (left < 0) break;
    rows.unshift(row);
  }
  return rows;
}

/** A debug command with many arguments is cut above, and then cannot be pasted. Null when nothing was cut. */
export function helpInFull({ failure: { hint } }: Diagnosis): string | null {
  return hint.length > MAX_HINT ? `help, in full: ${hint}` : null;
}

/** Cuts in the middle, since Docker's errors end with their cause. */
function cut(text: string, limit: number): string {
  const line = text.replace(/[^\t -~\u00a0-\uffff]/g, " ");
  if (line.length <= limit) return line;
  const half = Math.floor((limit - 5) / 2);
  return `${line.slice(0, half).replace(/[\ud800-\udbff]$/, "")} ... ${line.slice(-half).replace(/^[\udc00-\udfff]/, "")}`;
}
