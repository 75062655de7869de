import { FINAL_ERROR } from "../messages.ts";

const PREFIXED = /^ *(?:#\d+ |\d+\.\d+ |> \[|container_linux\.go:|runc run failed: )/;
const OWN_LINE =
  /^ *(?:#\d+(?: |$)|\d+\.\d+(?: |$)|> |=> |-{6}|\S+:\d+$|ERROR|[Ee]rror:|WARN|failed to solve|executor failed running \[|buildx |\d+ warnings? found)/;
/** A RUN's name, output and error are never followed by a bare line of Docker's, however wide the log is. */
const STEP_TEXT =
  /^ *(?:#\d+ (?:ERROR:|\d+\.\d+)|\d+\.\d+|container_linux\.go:\d+:|runc run failed:) |^ *(?:#\d+|>) \[[^\]]{0,200}\] RUN .*[^:]$/;
const NARROWEST = 60;
const WIDEST = 400;
const MAX_JOINED = 8192;

const WINDOWS_STATUS = /^[2-4]\d{9}$/;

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
    const whole = withWholeCode(held, line, columns >= width && (fullLines > 1 || PREFIXED.test(held)));
    if (whole !== null) held = whole;
    else if (open && PREFIXED.test(held) && !OWN_LINE.test(line) && breaks)
      held += columns < width ? ` ${line.trimStart()}` : line;
    else {
      end();
      held = line;
    }
    lastPiece = line;
    lastIndent = indent;
  }

  // A saved log's longest line is where it was wrapped, if it was.
  return { read, end, width: () => width };
}

/**
 * The line with all of its exit code, if that was cut in two. It must not be read as its first digits, nor an exit
 * status that a shell echoed as its last. Where either may be so, the line loses its code.
 */
function withWholeCode(line: string, next: string, fillsWidth: boolean): string | null {
  // The words of whatever ran Docker can run on after the code.
  const digits = /^\d+$|^\d{1,2}(?= ?(?:Error|ERROR|make)\b)/.exec(next)?.[0];
  const code = digits && /code: (-?\d+)$/.exec(line)?.[1];
  if (!code) return null;
  if (Number(code) > 255 || WINDOWS_STATUS.test(code + digits)) return line + digits;
  if (Number(code + digits) > 255) return null;
  return !fillsWidth && (digits === "1" || digits === code) ? line.slice(0, -code.length - 1) : line + digits;
}
