import type { OutputLine } from "../step-output.ts";
import { cutInNumber, withoutCode } from "./cut-code.ts";
import { type Wrap, wouldWrap } from "./unwrap.ts";

/** No terminal is so narrow that it breaks a shorter line. */
const SHORTEST_PIECE = 40;
/** Longer than this, a line that others outgrow was not wrapped. */
const LONGEST_PIECE = 250;
const LONGEST_JOINED = 2000;

/** Ways to read a line of a saved log: as it stands and, if it may have been wrapped, joined with those after it. */
export function readingsOf(first: string, after: readonly string[], { width, evident }: Wrap): string[] {
  const piecesOf = (continues: (line: string, next: string) => boolean) => {
    const end = after.findIndex((next, index) => !continues(after[index - 1] ?? first, next));
    return [first, ...after.slice(0, end === -1 ? undefined : end)];
  };
  const atWidth = piecesOf((line, next) => wouldWrap(line, next, width));
  // Longer lines around the build, or a prefix on the first piece, hide the width at which an error was wrapped.
  const atAnyWidth = piecesOf((line, next) => {
    return line.length <= LONGEST_PIECE && line.length + (next.trim().split(" ", 1)[0] ?? "").length >= SHORTEST_PIECE;
  });
  const hardCut = (pieces: readonly string[], limit: number) =>
    pieces.map((piece) => (piece.length < limit ? `${piece} ` : piece)).join("");
  const ownWidth = Math.max(...atAnyWidth.slice(0, 3).map(({ length }) => length));
  let readings = [
    atWidth.join(" "),
    hardCut(atWidth, width),
    atAnyWidth.join(" "),
    hardCut(atAnyWidth, ownWidth),
    atAnyWidth.join(""),
  ];
  const cut = cutInNumber(atAnyWidth, false);
  if (cutInNumber(atWidth, evident) === "yes") readings = [hardCut(atWidth, width)];
  else if (cut === "yes") readings = [atAnyWidth.join(""), hardCut(atAnyWidth, ownWidth)];
  else if (cut === "perhaps") readings = [withoutCode(atAnyWidth.join(""))];
  else readings.unshift(first);
  // Joining can double a space, or put one between a digest and its colon.
  return [...new Set(readings.map((text) => text.replace(/ (?= )| (?=: )(?<=\w{20} +)/g, "").trim()))];
}

/** Ways to rejoin a RUN's output, if it may have been wrapped: inside words, and between them. */
export function rejoinings(output: readonly OutputLine[], { width }: Wrap): OutputLine[][] {
  const rejoin = (continues: (piece: string, next: string) => boolean, glue: (piece: string) => string) => {
    const lines: OutputLine[] = [];
    for (const [index, { text }] of output.entries()) {
      const piece = output[index - 1]?.text ?? "";
      const start = continues(piece, text) && (lines.at(-1)?.text.length ?? 0) < LONGEST_JOINED ? lines.pop() : null;
      lines.push({ number: lines.length + 1, text: start ? start.text + glue(piece) + text : text });
    }
    return lines;
  };
  const wasFolded = (piece: string, next: string) => piece.length >= SHORTEST_PIECE && wouldWrap(piece, next, width);
  const wasCut = (piece: string, next: string) => piece.length >= width - 1 && wasFolded(piece, next);
  const lostSpace = (piece: string) => (piece.length < width ? " " : "");
  const all = [rejoin(wasCut, lostSpace), rejoin(wasFolded, lostSpace), rejoin(wasFolded, () => " ")];
  return all.filter(({ length }) => length < output.length);
}
