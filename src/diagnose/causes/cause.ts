import type { OutputLine } from "../../log/step-output.ts";
import { choose } from "./choose.ts";
import { excerptOf } from "./excerpt.ts";
import { fixes } from "./fixes.ts";
import { HARMLESS, TEST_TITLE, TESTS_FAILED } from "./general.ts";
import { type NamedPlace, placesOf } from "./places.ts";
import { indentOf, type Line, readLines } from "./read-lines.ts";
import { isOwnService, isPassing, type RunCode, reasonOf } from "./reason.ts";
import { tools } from "./tools.ts";

/** Why a RUN failed. All of it rests on text that the RUN printed. */
export interface Cause {
  /** The one line that says why. */
  line: string;
  code: RunCode;
  /** Names the fix, for the commonest causes. */
  hint: string | null;
  transient: boolean | null;
  excerpt: readonly string[];
  /** The cause's own place first, then those of the same tool's further errors. */
  places: readonly NamedPlace[];
}

export interface FailedRun {
  /** As a terminal would show it. */
  output: readonly OutputLine[];
  command: string | null;
  exitCode: number | null;
}

const CONTINUATION_LINES = 3;
/** curl's meter ends with no line break. */
const PROGRESS_METER = /^[\d .:kMG-]{40,100}(?=curl: \(|E: )/;

/** Null if the RUN printed nothing, and its exit code says nothing either. */
export function findCause(run: FailedRun): Cause | null {
  const { lines, present } = readLines(run.output);
  const choice = choose(lines, present);
  const excerpt = choice ? excerptOf(choice, lines) : [];
  const silent = choice?.cause.rank ? null : silentFailure(run);
  if (silent) return { ...silent, ...adviceFor(silent.line, silent.code, run), excerpt, places: [] };
  if (!choice) return null;

  const { cause, further } = choice;
  const isTest =
    cause.tool?.reports === "tests" || lines.slice(cause.index).some(({ words }) => TESTS_FAILED.test(words));
  const words = isTest ? cause.words : withContinuation(cause, lines);
  // Without an error to go by, the cause is merely the last line.
  const isError = cause.rank > 0 || further.length > 0;
  const code = isError && !TEST_TITLE.test(cause.words) ? reasonOf(words, isTest) : "run/exit";
  const advice = isTest ? { hint: null, transient: null } : adviceFor(words, code, run);
  const places = placesOf([cause, ...further], lines, present);
  // A toolchain also names its own files, such as when a download fails.
  const isInSource =
    code === "run/exit" &&
    cause.tool?.reports === "compiler" &&
    places.some(({ path }) => !/^\/usr\/(?!src\/)/.test(path));
  const heading = lines[cause.heading]?.words ?? "";
  const test = cause.tool?.headings?.map((pattern) => pattern.exec(heading)?.groups?.test).find(Boolean);
  const line = `${test ? `${test}: ` : ""}${cause.text.replace(PROGRESS_METER, "").trim()}`;
  return { line, code, ...advice, ...(isInSource && { transient: false }), excerpt, places };
}

function adviceFor(words: string, code: RunCode, run: FailedRun): Pick<Cause, "hint" | "transient"> {
  const shows = (seen: RegExp) => seen.test(run.command ?? "") || run.output.some(({ text }) => seen.test(text));
  const [, hint = null, conditions] =
    fixes.find(([pattern, , { code: fitting = "run/exit", seen } = {}]) => {
      return fitting === code && pattern.test(words) && (!seen || shows(seen));
    }) ?? [];
  if (conditions?.transient !== undefined) return { hint, transient: conditions.transient };
  if (code === "run/network") return { hint, transient: isPassing(words) || null };
  return { hint, transient: code === "run/exec-format" || (hint && code === "run/exit") ? false : null };
}

/** A message goes on in the lines below it that are indented further, or that a tool or a log viewer wrapped. */
function withContinuation(cause: Line, lines: readonly Line[]): string {
  const below = lines.slice(cause.index + 1, cause.index + 1 + CONTINUATION_LINES);
  const end = below.findIndex(
    (line) => indentOf(line) <= indentOf(cause) || line.role === "frame" || HARMLESS.test(line.words),
  );
  const text = cause.text.trim();
  const next = below[0]?.text.trim() ?? "";
  // A next line that says something by itself is another message, unless both stand under one heading.
  const goesOn =
    cause.heading < cause.index ||
    (reasonOf(next, false) === "run/exit" && !fixes.some(([pattern]) => pattern.test(next)));
  const wrapped = text.length >= 60 && goesOn ? [`${text}${next}`, `${text} ${next}`] : [];
  return [text, ...below.slice(0, end === -1 ? undefined : end).map((line) => line.words), ...wrapped].join("\n");
}

function silentFailure({ command, exitCode }: FailedRun): Pick<Cause, "line" | "code"> | null {
  for (const { name, silent } of tools) {
    const meaning = silent?.exitCodes[exitCode ?? 0];
    const match = meaning ? silent.command.exec(command ?? "") : null;
    if (!match) continue;
    const line = `${name} ${match.groups?.flag} prints no errors; its exit code ${exitCode} means: ${meaning}`;
    return { line, code: isOwnService(match[0]) ? "run/exit" : reasonOf(line, false) };
  }
  return null;
}
