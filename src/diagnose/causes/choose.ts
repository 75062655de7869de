import { AFTER_NETWORK_FAULT, DOWNLOAD_FAILED } from "./general.ts";
import { type Line, RANK } from "./read-lines.ts";
import { isNetworkFault } from "./reason.ts";
import type { Tool } from "./tool.ts";

export interface Choice {
  cause: Line;
  /** The errors that come with it: the same tool's further ones, or the symptom that it explains. */
  further: Line[];
}

/** How many lines of ordinary output may stand between an error of each rank and a later, less sure one that it beats. */
const REACH = [0, 0, 5, 7, 40];
/** The same, when a summary says that the command which printed the surer error has failed. */
const REACH_WITH_SUMMARY = [0, 0, 10, 30, 60];
/** How many may follow a mere complaint, when nothing else complains. */
const REACH_OF_COMPLAINT = 8;
/** Any number may follow an error, unless this many of them tell of work that went well. */
const PROGRESS_THAT_FORGIVES = 8;
const REACH_IN_LIST = { compiler: 300, tests: Number.POSITIVE_INFINITY, exceptions: -1, download: -1, other: 2 };
const REACH_OF_SYMPTOM = 30;
/** After more than this, a tool has got over a fault of the network. */
const REACH_OF_NETWORK = 5;

/**
 * Picks the line that says why. It starts at the last error and moves back: to a surer error shortly before it,
 * to the first of that tool's errors, and from a symptom to what caused it. Null if there is no line with words.
 */
export function choose(lines: readonly Line[], present: readonly Tool[]): Choice | null {
  const between = distancesIn(lines);
  const errors = lines.filter(({ role }) => role === "error");
  const last = failedTest(lines, errors) ?? surestNearEnd(lines, errors, between);
  if (!last) {
    const cause = lastWithRole(lines, ["other", "progress", "error"], ["warning", "summary", "frame"], ["epilogue"]);
    return cause ? { cause, further: [] } : null;
  }
  const list = listEndingWith(last, lines, between);
  const first = (last.tool?.reports === "compiler" && list.find(namesPlace)) || (list[0] ?? last);
  const further = list.filter((line) => line !== first);
  const root = first.tool?.reports === "tests" ? null : rootOf(first, lines, present, between);
  return root ? { cause: root, further: [first, ...further] } : { cause: first, further };
}

function namesPlace({ tool, words }: Line): boolean {
  return tool?.errors?.some((pattern) => pattern.exec(words)?.groups?.path) ?? false;
}

type Between = (from: Line, to: Line | undefined) => number;

/** Counts the lines of ordinary output between two lines. Indented ones belong to the line before them. */
function distancesIn(lines: readonly Line[]): Between {
  let count = 0;
  const before = lines.map((line, index) => {
    count += line.number - (lines[index - 1]?.number ?? 0) - 1;
    const counted = count;
    if (line.role === "progress") count += 4;
    else if (line.role === "other" && line.text.startsWith(line.words) && /[a-z]/i.test(line.words)) count += 1;
    return counted;
  });
  return (from, to) => (to ? (before[to.index] ?? 0) : count) - (before[from.index] ?? 0);
}

/** Tests print errors of every kind, so only a known error after the runner's last word can beat a failed test. */
function failedTest(lines: readonly Line[], errors: readonly Line[]): Line | undefined {
  const test = errors.findLast(({ tool }) => tool?.reports === "tests");
  const end = lines.findLast(({ tool, role }) => tool === test?.tool && role !== "error");
  if (!test || !end || end.index < test.index) return test;
  const beaten = errors.some(({ index, rank, tool }) => index > end.index && rank >= RANK.known && !isRunner(tool));
  return beaten ? undefined : test;
}

/** Such a tool may be what ran the tests, and repeats that they failed. */
function isRunner(tool: Tool | null): boolean {
  return tool?.margin !== undefined || tool?.reports === "exceptions";
}

function surestNearEnd(lines: readonly Line[], errors: readonly Line[], between: Between): Line | undefined {
  const end = lines.findLast(({ role }) => role === "summary");
  const forgiven = lines.filter(({ role }) => role === "progress").at(-PROGRESS_THAT_FORGIVES)?.index ?? 0;
  let best: Line | undefined;
  for (const error of errors.toReversed()) {
    if (best && error.rank <= best.rank) continue;
    if (between(error, best) > reachOf(error, best, end)) continue;
    if (error.index < forgiven && error.tool?.reports !== "compiler") continue;
    if (best && error.tool?.reports === "download" && isNetworkFault(error.text)) continue;
    if (isNetworkFault(error.text) && wasOvercome(error, lines, best ?? end, between)) continue;
    best = error;
  }
  return best;
}

function reachOf(error: Line, best: Line | undefined, summary: Line | undefined): number {
  if (!best) return error.rank === RANK.complaint ? REACH_OF_COMPLAINT : Number.POSITIVE_INFINITY;
  if (!summary || summary.index < error.index) return REACH[error.rank] ?? 0;
  // Parallel jobs go on for a while after one of them has failed.
  if (error.tool?.reports === "compiler" && best.rank === RANK.complaint) return REACH_IN_LIST.compiler;
  return REACH_WITH_SUMMARY[error.rank] ?? 0;
}

function wasOvercome(error: Line, lines: readonly Line[], next: Line | undefined, between: Between): boolean {
  const until = next && next.index > error.index ? next : undefined;
  if (between(error, until) > REACH_OF_NETWORK) return true;
  return lines.slice(error.index, until?.index).some(({ role }) => role === "progress");
}

/** The errors of one tool that end with `last`, oldest first. Another known error ends the list. */
function listEndingWith(last: Line, lines: readonly Line[], between: Between): Line[] {
  const reports = last.tool?.reports ?? "other";
  const reach = last.tool ? REACH_IN_LIST[reports] : 0;
  const list = [last];
  if (last.rank === RANK.exhaustion) return list;
  let first = last;
  for (const line of lines.slice(0, last.index).reverse()) {
    if (between(line, first) > reach) break;
    if (line.role === "error" && line.tool === last.tool && line.rank === last.rank) {
      if (!last.tool && !leadsTo(line, first)) break;
      list.push(line);
      first = line;
    } else if (reports !== "tests" && (line.rank >= RANK.known || line.role === "progress")) break;
  }
  return list.reverse();
}

/** Two errors of unknown tools belong together, unless the first is a passing fault that the second knows nothing of. */
function leadsTo(first: Line, second: Line): boolean {
  if (second.index - first.index > (first.rank === RANK.complaint ? 1 : 3)) return false;
  return !isNetworkFault(first.text) || isNetworkFault(second.text) || AFTER_NETWORK_FAULT.test(second.words);
}

function rootOf(error: Line, lines: readonly Line[], present: readonly Tool[], between: Between): Line | null {
  const causes = present.flatMap(({ symptoms = [] }) => symptoms.filter(([symptom]) => symptom.test(error.words)));
  const lacksReason =
    DOWNLOAD_FAILED.test(error.words) && !/\b40\d\b/.test(error.words) && !isNetworkFault(error.words);
  let root: Line | null = null;
  for (const line of causes.length > 0 || lacksReason ? lines.slice(0, error.index).reverse() : []) {
    const isReason = lacksReason && line.role === "error" && isNetworkFault(line.words);
    const explains = isReason || causes.some(([, cause]) => cause.test(line.words));
    if (between(line, error) > REACH_OF_SYMPTOM || (root && !explains && line.role !== "blank")) break;
    if (explains) root = line;
    // apt reports what it fetched between a server's answer and the error about it.
    else if (line.role === "progress" && !(line.words.startsWith("Fetched") && /^E: The/.test(error.words))) break;
  }
  return root;
}

function lastWithRole(lines: readonly Line[], ...choices: Line["role"][][]): Line | undefined {
  for (const roles of choices) {
    const line = lines.findLast(({ role, words }) => roles.includes(role) && /[\p{L}\p{N}]/u.test(words));
    if (line) return line;
  }
  return undefined;
}
