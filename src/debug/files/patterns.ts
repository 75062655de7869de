import { posix } from "node:path";
import { braceExpand, GLOBSTAR, Minimatch, minimatch } from "minimatch";

/** The step's working directory, and its `$HOME`. */
export interface StepFolders {
  workdir: string;
  home: string;
}

/** One alternative of a pattern, split where its first wildcard is. */
export interface FilePattern {
  /** As the user wrote it. */
  text: string;
  /** What a relative `base` starts from. */
  from: keyof StepFolders;
  /** The folder in which the search starts. */
  base: string;
  /** Relative to `base`. */
  glob: string;
  /** How many folders lie between `base` and a match. Null for any number. */
  depth: number | null;
}

export interface FilePatterns {
  included: FilePattern[];
  /** Those that start with `!`. */
  excluded: FilePattern[];
}

/** They all go on one line of a Dockerfile. */
const MOST_ALTERNATIVES = 100;
const OPTIONS = { dot: true, nobrace: true, noext: true, nocomment: true, nonegate: true, platform: "linux" } as const;

export function parsePatterns(lines: readonly string[]): FilePatterns {
  const patterns = lines.flatMap((text) => braceExpand(text.replace(/^!/, "")).map((one) => patternOf(text, one)));
  if (patterns.length > MOST_ALTERNATIVES) throw new Error(`there are over ${MOST_ALTERNATIVES} patterns`);
  const isExcluding = ({ text }: FilePattern) => text.startsWith("!");
  return { included: patterns.filter((each) => !isExcluding(each)), excluded: patterns.filter(isExcluding) };
}

function patternOf(text: string, alternative: string): FilePattern {
  const spelled = alternative.replace(/^~(?=\/|$)/, ".");
  // `.`, `..` and `/` have no name to match, so they stand for what they hold.
  const path = posix.normalize(posix.normalize(spelled).replace(/(^|\/)\.{0,2}\/?$/, (end) => `${end}/**`));
  const { set, globParts } = new Minimatch(path.replace(/\/$/, ""), OPTIONS);
  const [parts = [], sources = []] = [set[0], globParts[0]];
  const start = parts.findIndex((part, index) => typeof part !== "string" || index === parts.length - 1);
  return {
    text,
    from: spelled === alternative ? "workdir" : "home",
    base: start === 0 ? "." : `${parts.slice(0, start).join("/")}/`,
    glob: sources.slice(start).join("/"),
    depth: parts.includes(GLOBSTAR) ? null : parts.length - start - 1,
  };
}

/** Whether the pattern names the absolute path, or a folder above it. */
export function matches({ from, base, glob }: FilePattern, folders: StepFolders, path: string): boolean {
  const below = posix.relative(posix.resolve("/", folders[from], base), path);
  return minimatch(below, glob, OPTIONS) || minimatch(below, `${glob}/**`, OPTIONS);
}
