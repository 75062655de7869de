import type { Choice } from "./choose.ts";
import type { Line } from "./read-lines.ts";

const MAX_LINES = 20;
const LINES_BEFORE = 3;
const LINES_AFTER = 9;
const FURTHER_ERRORS = 3;
const LAST_LINES = 3;
const FRAMES_IN_A_ROW = 2;

/** The cause with its context, further errors and the last word of the output. Gaps are marked and epilogues dropped. */
export function excerptOf({ cause, further }: Choice, lines: readonly Line[]): string[] {
  const worthShowing = lines.filter((line) => line === cause || !(isFiller(line) || isDeepFrame(line, cause, lines)));
  const at = worthShowing.indexOf(cause);
  const before = worthShowing.slice(0, at).reverse();
  const after = worthShowing.slice(at + 1);
  const complaints = worthShowing.filter(({ role }) => role === "error" || role === "summary").reverse();
  const isTest = cause.tool?.reports === "tests";
  const byNeed = [
    cause,
    ...lines.slice(cause.heading, cause.heading + 1),
    ...adjoining(after, cause).slice(0, LINES_AFTER),
    ...adjoining(before, cause).slice(0, LINES_BEFORE),
    ...further.slice(0, FURTHER_ERRORS),
    ...(cause.tool
      ? complaints.filter((line) => !isTest || line.role === "summary").slice(0, 2)
      : [...after.slice(-LAST_LINES), ...complaints.slice(0, 3)]),
    // A known error needs no more. Otherwise the choice may be wrong, and the end of the output is the next best thing.
    ...(cause.tool && worthShowing.length > MAX_LINES ? [] : worthShowing.toReversed()),
  ];
  const shown = [...new Set(byNeed)].slice(0, MAX_LINES).sort((a, b) => a.index - b.index);
  return [...shown, undefined].flatMap((line, position) => {
    const previous = shown[position - 1];
    const skipped = previous ? skipMark(lines.slice(previous.index, line ? line.index + 1 : undefined), !!line) : [];
    return line ? [...skipped, line.text] : skipped;
  });
}

function isFiller({ role }: Line): boolean {
  return role === "blank" || role === "epilogue";
}

/** Only the frames next to an error are shown. */
function isDeepFrame({ role, index }: Line, cause: Line, lines: readonly Line[]): boolean {
  if (role !== "frame" || (index < cause.index && cause.index - index <= FRAMES_IN_A_ROW)) return false;
  return index >= FRAMES_IN_A_ROW && lines.slice(index - FRAMES_IN_A_ROW, index).every((line) => line.role === "frame");
}

/** The lines next to the cause, nearest first, until the output turns to work that went well. */
function adjoining(lines: readonly Line[], cause: Line): readonly Line[] {
  const end = lines.findIndex(
    ({ number, words }) => Math.abs(number - cause.number) > 40 || /^(?:[✓✔√]|ok\s|PASS\b|--- PASS)/.test(words),
  );
  return end === -1 ? lines : lines.slice(0, end);
}

/** `span` starts with a line that is shown, and ends with one if `closed`. */
function skipMark(span: readonly Line[], closed: boolean): string[] {
  const count = (span.at(-1)?.number ?? 0) - (span[0]?.number ?? 0) - (closed ? 1 : 0);
  const hidden = span.slice(1, closed ? -1 : undefined);
  if (hidden.length === count && hidden.every(isFiller)) return [];
  return [`[${count} ${count === 1 ? "line" : "lines"} skipped]`];
}
