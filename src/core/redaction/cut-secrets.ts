// BuildKit clips a step's output at any byte, goes on at any byte, and repeats the last lines when the step fails.
// What is left of a secret at such a cut no longer matches the whole.

import type { Range } from "./base64.ts";
import { type ChunkFilter, hideRanges, type Redactor, rangesOf } from "./redact.ts";

/** A shorter part gives little away, and would often match by chance. */
const SHORTEST_PART = 4;
/** BuildKit also joins what comes after a cut to an unfinished line. There, nothing shows where the cut was. */
const SHORTEST_PART_INSIDE_LINE = 8;
/** Twice what BuildKit passes on from one step, unless its limit was raised. */
const LONGEST_HELD_LINE = 4 * 1024 * 1024;

/** The step's number is missing in the recap of a failed step. */
const OUTPUT_PREFIX = /^(?:#\d+ )?\d+\.\d+ /;
const CLIP_NOTICE = /^(?:#\d+ )?\d+\.\d+ \[output clipped, log limit /;
/** Ends a step's unfinished line when another step has something to show. */
const PAUSE = /^#\d+ \.\.\.$/;
const RECAP_TITLE = /^ > .*:$/s;
const RECAP_END = "------";

/** Hides the parts of secrets that BuildKit's cuts leave in the steps' output. Docker's own lines stay as they are. */
export function hideCutSecrets({ needles }: Redactor): ChunkFilter {
  if (needles.length === 0) return { push: (text) => text, flush: () => "" };
  const parts = createPartFinder(needles);
  let hasClipped = false;
  let isInRecap = false;
  let unfinished = "";
  /** A line that ends like the start of a secret. The next line tells whether it was cut. */
  let waiting: string | null = null;

  function hideParts(line: string, isHidden: (part: Range, text: string) => boolean): string {
    const [prefix, text] = splitPrefix(line);
    const ranges = parts.allIn(text).filter((part) => isHidden(part, text));
    // Whole secrets go at the same time, since a part of one may lie inside another.
    return ranges.length > 0 ? prefix + hideRanges(text, [...ranges, ...rangesOf(text, needles)]) : line;
  }

  function release(wasCut: boolean): string {
    if (waiting === null) return "";
    const line = wasCut ? hideParts(waiting, endsText) : waiting;
    waiting = null;
    return `${line}\n`;
  }

  function read(line: string): string {
    const isNotice = CLIP_NOTICE.test(line);
    const before = release(isNotice || PAUSE.test(line));
    hasClipped ||= isNotice;
    if (isNotice) return `${before}${line}\n`;
    if (!OUTPUT_PREFIX.test(line)) return `${before}${readUnprefixed(line)}\n`;
    if (hasClipped) return `${before}${hideParts(line, mayBeCut)}\n`;
    if (!parts.endsInStart(line)) return `${before}${line}\n`;
    waiting = line;
    return before;
  }

  /** Of a line that arrived in pieces, the recap has only the last piece, even when nothing was clipped. */
  function readUnprefixed(line: string): string {
    const isPiece = isInRecap && line !== RECAP_END;
    isInRecap = isPiece || RECAP_TITLE.test(line);
    return isPiece ? hideParts(line, mayBeCut) : line;
  }

  return {
    push(text) {
      const lines = text.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      let ready = lines.map(read).join("");
      if (unfinished.length > LONGEST_HELD_LINE) {
        ready += release(false) + unfinished;
        unfinished = "";
      }
      return ready;
    },
    // Docker may have been stopped in the middle of a line.
    flush: () => release(false) + (OUTPUT_PREFIX.test(unfinished) ? hideParts(unfinished, mayBeCut) : unfinished),
  };
}

function splitPrefix(line: string): [prefix: string, text: string] {
  const prefix = OUTPUT_PREFIX.exec(line)?.[0] ?? "";
  return [prefix, line.slice(prefix.length)];
}

/** A cut inside a character leaves up to three replacement characters. */
const startsText = ([start]: Range, text: string) => start <= 3 && /^\uFFFD*$/.test(text.slice(0, start));
const endsText = ([, end]: Range, text: string) => text.length - end <= 3 && /^\uFFFD*$/.test(text.slice(end));

function mayBeCut(part: Range, text: string): boolean {
  return part[1] - part[0] >= SHORTEST_PART_INSIDE_LINE || startsText(part, text) || endsText(part, text);
}

/** Finds the starts and ends of secrets, by their first and last few characters. */
function createPartFinder(needles: readonly string[]) {
  const long = needles.filter((needle) => needle.length > SHORTEST_PART);
  const byStart = groupBy(long, (needle) => needle.slice(0, SHORTEST_PART));
  const byEnd = groupBy(long, (needle) => needle.slice(-SHORTEST_PART));

  function allIn(text: string): Range[] {
    const found: Range[] = [];
    for (let at = 0; at + SHORTEST_PART <= text.length; at++) {
      const key = text.slice(at, at + SHORTEST_PART);
      for (const needle of byStart.get(key) ?? []) {
        let length = SHORTEST_PART;
        while (length < needle.length && text[at + length] === needle[length]) length++;
        found.push([at, at + length]);
      }
      const end = at + SHORTEST_PART;
      for (const needle of byEnd.get(key) ?? []) {
        let length = SHORTEST_PART;
        while (length < needle.length && text[end - length - 1] === needle.at(-length - 1)) length++;
        found.push([end - length, end]);
      }
    }
    return found;
  }

  /** Runs on every line of output, so it looks only for the first characters. */
  function endsInStart(line: string): boolean {
    for (const [key, group] of byStart) {
      const from = Math.max(0, line.length - (group[0]?.length ?? 0) - 3);
      for (let at = line.indexOf(key, from); at !== -1; at = line.indexOf(key, at + 1)) {
        const end = line.slice(at).replace(/\uFFFD{1,3}$/, "");
        if (group.some((needle) => needle !== end && needle.startsWith(end))) return true;
      }
    }
    return false;
  }

  return { allIn, endsInStart };
}

function groupBy(needles: readonly string[], keyOf: (needle: string) => string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const needle of needles) groups.set(keyOf(needle), [...(groups.get(keyOf(needle)) ?? []), needle]);
  return groups;
}
