import type { Line } from "./read-lines.ts";
import type { Tool } from "./tool.ts";

/** A place that a RUN's output names. It is untrusted text, and may be no file of the repository. */
export interface NamedPlace {
  /** As printed: absolute, or relative to where the tool worked. go test and JUnit print only a file's name. */
  path: string;
  line: number;
  column: number | null;
  /** The error at this place. */
  message: string;
  /** Where the output says that the tool worked, such as by make's "Entering directory". */
  directory: string | null;
}

const MAX_PLACES = 10;
const SEARCH_LINES = 40;
/** For any tool: `src/a.kt:3:7` in the error itself. */
const PLACE =
  /(?:^|[\s('"])(?:file:\/\/)?(?<path>[\w@./-]{1,200}\.[a-zA-Z]\w{0,7}):(?<line>\d+)(?::(?<column>\d+))?(?=[:)]|$)/;
const NO_FILE = /\.(?:com|org|net|io|dev|local|internal)$/;
/** A stack trace passes through these on its way to the project's own code. */
const DEPENDENCY =
  /(?:^|\/)(?:node_modules|(?:site|dist)-packages|gems|vendor|\.cargo|pkg\/mod|go\/src\/(?:runtime|testing)|lib\/python[\d.]+)\/|^\/usr\/(?:local\/)?(?:lib|share|include|bin|go)\/|^(?:internal|\/rustc)\//;

type Groups = Partial<Record<string, string>>;

export function placesOf(errors: readonly Line[], lines: readonly Line[], present: readonly Tool[]): NamedPlace[] {
  const places = new Map<string, NamedPlace>();
  for (const error of errors.slice(0, 4 * MAX_PLACES)) {
    const { path, line, column } = placeOf(error, lines) ?? {};
    const key = `${path}:${line}:${column}`;
    if (!path || !(Number(line) >= 1 && Number(line) < 1e9) || places.has(key)) continue;
    const directory = directoryAt(error, lines, present);
    const message = error.text.trim();
    places.set(key, { path, line: Number(line), column: Number(column?.slice(0, 9)) || null, message, directory });
  }
  return [...places.values()].slice(0, MAX_PLACES);
}

function placeOf(error: Line, lines: readonly Line[]): Groups | undefined {
  const { errors = [], headings = [], placeBefore, placeAfter } = error.tool ?? {};
  const heading = lines[error.heading]?.words ?? "";
  const own = [...errors.map((p) => p.exec(error.words)), ...headings.map((p) => p.exec(heading))]
    .map((match) => match?.groups)
    .find((groups) => groups?.line);
  // `/bin/sh: 1: ...` counts the lines of the RUN's command.
  if (own?.path && /(?:^|\/)(?:ba|da|a|z)?sh$/.test(own.path)) return undefined;
  const general = error.tool?.reports === "tests" || !error.tool ? PLACE.exec(error.words)?.groups : undefined;
  const candidates = [
    own,
    general?.path && !NO_FILE.test(general.path) ? general : undefined,
    ...nearby(error, lines.slice(error.index + 1, error.index + SEARCH_LINES), placeAfter),
    ...nearby(error, lines.slice(Math.max(0, error.index - SEARCH_LINES), error.index).reverse(), placeBefore, own),
  ].filter((groups) => groups?.path);
  return candidates.find((groups) => !DEPENDENCY.test(groups?.path ?? "")) ?? candidates[0];
}

/** The places in these lines, up to the tool's next error. An error that has `own` line shares the path with others. */
function nearby(error: Line, lines: readonly Line[], pattern: RegExp | undefined, own?: Groups): Groups[] {
  if (!pattern || own?.path) return [];
  const isOther = (line: Line) => line.tool === error.tool && line.role === "error";
  const end = own ? -1 : lines.findIndex((line) => isOther(line) || /^(?:Traceback|warning:)/.test(line.words));
  return lines.slice(0, end === -1 ? undefined : end).flatMap(({ words }) => {
    const groups = pattern.exec(words)?.groups;
    return groups ? [{ ...groups, ...own }] : [];
  });
}

function directoryAt(error: Line, lines: readonly Line[], present: readonly Tool[]): string | null {
  const entered: string[] = [];
  const patterns = present.flatMap(({ directory }) => directory ?? []);
  for (const { text } of lines.slice(0, error.index)) {
    const { directory, leaves } = patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ?? {};
    if (directory && !leaves) entered.push(directory);
    else if (directory && entered.includes(directory)) entered.splice(entered.lastIndexOf(directory), 1);
  }
  return entered.at(-1) ?? null;
}
