import { stripVTControlCharacters } from "node:util";

export const CONTROLS = /[^\t -~\u00a0-\ufefe\uff00-\ufffc]/g;
/** Of a longer line, this much is kept from each end: an error names the command first and the cause last. */
const KEPT_PER_END = 4096;
/** An unfinished line is clipped less, so that a secret still arriving stays whole until it is redacted. */
const KEPT_WHILE_PENDING = 128 * 1024;
const LONGEST_UNFINISHED = 4096;
export const CLIP_MARK = " [...] ";

export function createLineSplitter(onLine: (line: string) => void, redact = (text: string) => text) {
  let pending = "";

  function clip(line: string, keptAtEnd: number): string {
    const safe = redact(line);
    if (safe.length <= KEPT_PER_END + CLIP_MARK.length + keptAtEnd) return safe;
    return safe.slice(0, KEPT_PER_END) + CLIP_MARK + safe.slice(-keptAtEnd);
  }

  function emit(line: string): void {
    onLine(copyOf(line.length > 2 * KEPT_PER_END ? clip(line, KEPT_PER_END) : line));
  }

  return {
    write(text: string) {
      let start = 0;
      for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", start)) {
        emit(pending + text.slice(start, end));
        pending = "";
        start = end + 1;
      }
      pending += text.slice(start);
      if (pending.length > 8 * KEPT_WHILE_PENDING) pending = copyOf(clip(pending, KEPT_WHILE_PENDING));
    },
    end() {
      if (pending) emit(pending);
      pending = "";
    },
  };
}

/** Also keeps the line that has not ended yet, since a progress bar never ends its own. */
export function followLines(onLine: (line: string) => void, redact: (text: string) => string) {
  const splitter = createLineSplitter(onLine, (line) => redact(stripVTControlCharacters(line)));
  let unfinished = "";
  return {
    write(text: string): void {
      splitter.write(text);
      const start = text.lastIndexOf("\n") + 1;
      unfinished = (start > 0 ? "" : unfinished) + text.slice(start);
      // Of a bar that was drawn many times, only the last is shown.
      unfinished = unfinished.slice(unfinished.trimEnd().lastIndexOf("\r") + 1).slice(0, LONGEST_UNFINISHED);
    },
    unfinished: () => unfinished,
    end: splitter.end,
  };
}

/** In V8 a slice keeps its whole parent alive. Joining and slicing again makes a parent of the line's own size. */
function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

/** Appends, and keeps between `limit` and twice that many of the latest items, at constant cost per item. */
export function pushBounded<T>(items: T[], item: T, limit: number): void {
  if (items.push(item) >= 2 * limit) items.splice(0, limit);
}

/** Text as a terminal would leave it: no colour, and only what follows the last carriage return. */
export function visibleText(line: string): string {
  const text = stripVTControlCharacters(line).trimEnd();
  return text.slice(text.lastIndexOf("\r") + 1).replace(CONTROLS, (found) => (found === "\ufffd" ? found : ""));
}
