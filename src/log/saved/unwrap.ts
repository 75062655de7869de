import { FINAL_ERROR } from "../messages.ts";
import { cutInNumber, withoutCode } from "./cut-code.ts";

const PREFIXED = /^ *(?:#\d+ |\d+\.\d+ |> \[|container_linux\.go:|runc run failed: )/;
const OWN_LINE =
  /^ *(?:#\d+(?: |$)|\d+\.\d+(?: |$)|> |=> |-{6}|\S+:\d+$|ERROR|[Ee]rror:|WARN|failed to solve|executor failed running \[|buildx |\d+ warnings? found)/;
/** A RUN's name, output and error are never followed by a bare line of Docker's, however wide the log is. */
const STEP_TEXT =
  /^ *(?:#\d+ (?:ERROR:|\d+\.\d+)|\d+\.\d+|container_linux\.go:\d+:|runc run failed:) |^ *(?:#\d+|>) \[[^\]]{0,200}\] RUN .*[^:]$/;
const NARROWEST = 60;
const WIDEST = 400;
const MAX_JOINED = 8192;

/** A saved log's longest line is where it was wrapped, if it was. That is evident when several are as long. */
export type Wrap = { width: number; evident: boolean };

/** Whether a terminal or an editor `width` columns wide would have had to break the line before `next`. */
export function wouldWrap(line: string, next: string, width: number): boolean {
  return width <= WIDEST && line.length + 1 + (next.trimStart().split(" ", 1)[0] ?? "").length >= width - 2;
}

/** Rejoins BuildKit's prefixed lines in a log that was wrapped: what follows one with no prefix is its rest. */
export function createUnwrapper(onLine: (line: string) => void) {
  let held = "";
  let lastPiece = "";
  let lastIndent = 0;
  let width = 0;
  let fullLines = 0;

  function end(): void {
    if (held !== "") onLine(held);
    held = "";
  }

  /** `indent` is the length of the timestamp or other prefix that was removed from the line. */
  function read(line: string, indent: number): void {
    // A prefix that only the first piece has was there before the wrapping, and took up its share of the width.
    const columns = lastPiece.length + (indent === 0 ? lastIndent : 0);
    if (line.length > width) fullLines = 0;
    width = Math.max(width, line.length);
    if (line.length === width) fullLines++;
    const open = Math.max(width, columns) >= NARROWEST && held.length < MAX_JOINED;
    const breaks =
      wouldWrap(lastPiece, line, width) ||
      (STEP_TEXT.test(held) &&
        lastPiece.length <= WIDEST &&
        wouldWrap(lastPiece.padStart(columns), line, NARROWEST) &&
        !FINAL_ERROR.test(line));
    if (open && PREFIXED.test(held) && !OWN_LINE.test(line) && breaks) {
      const cut = held.includes(" ERROR: ") ? cutInNumber([held, line], columns >= width) : "no";
      held += columns < width && cut === "no" ? ` ${line.trimStart()}` : line;
      if (cut === "perhaps") held = withoutCode(held);
    } else {
      end();
      held = line;
    }
    lastPiece = line;
    lastIndent = indent;
  }

  return { read, end, result: (): Wrap => ({ width, evident: fullLines > 1 }) };
}
