import { wouldWrap } from "./unwrap.ts";

/** No terminal is so narrow that it breaks a shorter line. */
const SHORTEST_PIECE = 40;
/** Longer than this, a line that others outgrow was not wrapped. */
const LONGEST_PIECE = 250;
const LONGEST_JOINED = 2000;

/** Ways to rejoin lines that may have been wrapped at `width`: inside words, and between them. */
export function rejoinings(lines: readonly string[], width: number): string[][] {
  const wasFolded = (piece: string, next: string) => piece.length >= SHORTEST_PIECE && wouldWrap(piece, next, width);
  const wasCut = (piece: string, next: string) => piece.length >= width - 1 && wasFolded(piece, next);
  return [rejoin(lines, wasCut, width), rejoin(lines, wasFolded, width), rejoin(lines, wasFolded, Infinity)];
}

/** Ways to read the first of these lines: as it stands and, if it may have been wrapped, joined with those after it. */
export function readingsOf(lines: readonly string[], width: number): string[] {
  // Longer lines around the build, or a prefix on the first piece, hide the width at which an error was wrapped.
  const atAnyWidth = (piece: string, next: string) =>
    piece.length <= LONGEST_PIECE && wouldWrap(piece, next, SHORTEST_PIECE + 3);
  const ownWidth = Math.max(...lines.slice(0, 3).map(({ length }) => length));
  const guessed = [Infinity, ownWidth, 0].map((each) => rejoin(lines, atAnyWidth, each));
  const all = [lines, ...rejoinings(lines, width).reverse(), ...guessed];
  // Joining can double a space, or put one between a digest and its colon.
  return [...new Set(all.map(([text = ""]) => text.replace(/ (?= )| (?=: )(?<=\w{20} +)/g, "").trim()))];
}

/** A piece that is shorter than `width` has lost the space at its end. */
function rejoin(
  pieces: readonly string[],
  continues: (piece: string, next: string) => boolean,
  width: number,
): string[] {
  const lines: string[] = [];
  for (const [index, text] of pieces.entries()) {
    const piece = pieces[index - 1] ?? "";
    const start = continues(piece, text) && (lines.at(-1)?.length ?? 0) < LONGEST_JOINED ? lines.pop() : null;
    lines.push(start ? start + (piece.length < width ? " " : "") + text : text);
  }
  return lines;
}
