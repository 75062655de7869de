import type { OutputLine } from "../../log/step-output.ts";
import { ADVICE, COMPLAINT, ERROR, FRAME, HARMLESS, PROGRESS, SUMMARY, TEST_TITLE, WARNING } from "./general.ts";
import { exhaustionIn, isNetworkFault } from "./reason.ts";
import type { Tool } from "./tool.ts";
import { tools } from "./tools.ts";

/** How surely a line says why: it complains, calls itself an error, is a known tool's error, or names a lack of disk or memory. */
export const RANK = { none: 0, complaint: 1, error: 2, known: 3, exhaustion: 4 } as const;

export interface Line extends OutputLine {
  index: number;
  /** What patterns see: the start of the text, without indentation and margin. */
  words: string;
  role: "error" | "summary" | "epilogue" | "blank" | "frame" | "warning" | "progress" | "other";
  rank: number;
  tool: Tool | null;
  /** The line that announced this error, such as the name of the test. Its own index if there is none. */
  heading: number;
}

/** Bounds the time that a pattern can take. */
const MATCHED_LENGTH = 400;
const DETAIL_LINES = 40;

export const indentOf = ({ text }: Line) => text.search(/\S/);

const matches = (patterns: readonly RegExp[] | undefined, words: string) =>
  patterns?.some((pattern) => pattern.test(words)) ?? false;

/** Gives each line its role, and lists the tools that may have printed them. */
export function readLines(output: readonly OutputLine[]): { lines: Line[]; present: Tool[] } {
  const starts = output.map(({ text }) => text.trim().slice(0, MATCHED_LENGTH));
  const present = tools.filter(({ when }) => !when || starts.some((start) => when.test(start)));
  const lines = output.map((line, index): Line => {
    const start = starts[index] ?? "";
    const words = present.reduce((rest, { margin }) => (margin ? rest.replace(margin, "") : rest), start);
    const marked = /\b(?:ERR|error)/i.test(start.slice(0, start.length - words.length));
    return { ...line, index, words, heading: index, rank: RANK.none, tool: null, ...roleOf(words, marked, present) };
  });
  for (const line of lines) {
    // Compilers quote a line of source above a caret.
    const isSource = line.role === "error" && !line.tool && /^~*\^[~^]*$/.test(lines[line.index + 1]?.words ?? "");
    if (isSource) Object.assign(line, { role: "frame", rank: RANK.none });
  }
  for (const tool of present) markEpilogueBlocks(lines, tool);
  followHeadings(lines, present);
  refineErrors(lines);
  markAdvice(lines);
  for (const line of lines) {
    if (line.role !== "error" && line.role !== "summary") continue;
    if (line.tool?.reports === "tests" || TEST_TITLE.test(line.words)) continue;
    if (exhaustionIn(line.text.trim())) Object.assign(line, { role: "error", rank: RANK.exhaustion });
  }
  return { lines, present };
}

/** `marked` lines have a margin that calls them errors. */
function roleOf(words: string, marked: boolean, present: readonly Tool[]): Pick<Line, "role"> & Partial<Line> {
  if (words === "") return { role: "blank" };
  for (const tool of present) {
    if (matches(tool.epilogues, words)) return { role: "epilogue", tool };
    if (matches(tool.summaries, words)) return { role: "summary", tool };
  }
  const tool = present.find(({ errors }) => matches(errors, words));
  if (tool) return { role: "error", rank: RANK.known, tool };
  if (FRAME.test(words)) return { role: "frame" };
  if (HARMLESS.test(words)) return { role: PROGRESS.test(words) ? "progress" : "other" };
  if (SUMMARY.test(words) && !isNetworkFault(words)) return { role: "summary" };
  const isError = ERROR.test(words);
  if (WARNING.test(words) && !(isError && !/retry|again|attempt|warning/i.test(words))) return { role: "warning" };
  if (isError) return { role: "error", rank: RANK.error };
  if (COMPLAINT.test(words) || exhaustionIn(words) || isNetworkFault(words)) {
    return { role: "error", rank: marked ? RANK.error : RANK.complaint };
  }
  if (marked && /[a-z]/i.test(words)) return { role: "error", rank: RANK.complaint };
  return { role: PROGRESS.test(words) ? "progress" : "other" };
}

const REACH_OF_ADVICE = 12;

/** Advice with no error before it may be all that a script has to say. */
function markAdvice(lines: Line[]): void {
  let lastError = Number.NEGATIVE_INFINITY;
  for (const line of lines.filter(({ role }) => role === "error")) {
    const isAdvice =
      line.rank === RANK.complaint && line.number - lastError <= REACH_OF_ADVICE && ADVICE.test(line.words);
    if (isAdvice) Object.assign(line, { role: "warning", rank: RANK.none });
    else lastError = line.number;
  }
}

const MAX_BLOCK_LINES = 150;

function markEpilogueBlocks(lines: Line[], tool: Tool): void {
  for (const [from, to] of tool.epilogueBlocks ?? []) {
    let start = -1;
    for (const { index, words } of lines) {
      if (from.test(words)) start = index;
      if (start === -1 || index - start > MAX_BLOCK_LINES || !to.test(words)) continue;
      for (const line of lines.slice(start, index + 1))
        Object.assign(line, { role: "epilogue", rank: RANK.none, tool });
      start = -1;
    }
  }
}

/** Such as `Error Message:`. */
const BARE_HEADING = /^(?:\S+ ){0,2}\S+:$/;

/** An error that ends in a colon only announces an error that is indented below it. */
function announces(line: Line, next: Line | undefined): boolean {
  if (line.tool || line.role !== "error") return false;
  const isNested = next?.role === "error" && indentOf(next) > indentOf(line);
  return BARE_HEADING.test(line.words) || (isNested && line.words.endsWith(":"));
}

/** The first line with words after a heading is that tool's error, unless another tool knows it better. */
function followHeadings(lines: Line[], present: readonly Tool[]): void {
  let open: Line | null = null;
  for (const line of lines) {
    if (line.role === "blank") continue;
    const tool = present.find(({ headings }) => matches(headings, line.words));
    if (tool || announces(line, lines[line.index + 1])) {
      open = Object.assign(line, { role: "summary", rank: RANK.none, tool: tool ?? null });
      continue;
    }
    const isException = line.role === "error" && line.tool?.reports === "exceptions";
    const hasRole = line.tool !== null || line.role === "summary";
    const isKnown = hasRole && open?.tool?.reports !== "tests" && !(isException && open?.tool);
    if (open && line.number - open.number <= 3 && !isKnown && line.role !== "epilogue") {
      Object.assign(line, { role: "error", rank: open.tool ? RANK.known : RANK.error, tool: open.tool });
    }
    if (open && line.tool === open.tool) line.heading = open.index;
    open = null;
  }
}

function refineErrors(lines: Line[]): void {
  const texts = lines.map(({ words }) => words);
  const refined = new Set<Line>();
  for (const line of lines.filter(({ role, tool }) => role === "error" && (tool?.refine || tool?.detail))) {
    const { tool, heading } = line;
    if (refined.has(line)) continue;
    const [detail] = tool?.detail?.exec(texts.slice(line.index, line.index + DETAIL_LINES).join("\n")) ?? [];
    const index =
      detail || !tool?.refine ? line.index + (detail?.match(/\n/g)?.length ?? 0) : tool.refine(texts, line.index);
    if (index === line.index) continue;
    Object.assign(line, { role: "other", rank: RANK.none, tool: null });
    const better = lines[index ?? -1];
    if (better && better.role !== "summary")
      refined.add(Object.assign(better, { role: "error", rank: RANK.known, tool, heading }));
  }
}
