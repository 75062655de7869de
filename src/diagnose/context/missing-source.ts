import { posix } from "node:path";
import { type AtInstruction, type Copy, copiesAt, isInline } from "../../dockerfile/copies.ts";
import type { Position, Stage } from "../../dockerfile/dockerfile.ts";
import { stageNamed } from "../../dockerfile/stage-graph.ts";
import { type BuildContext, type BuildContexts, type EntryKind, rooted, segmentsOf } from "./context.ts";
import { excluder, nameMatcher, WILDCARD } from "./patterns.ts";

/** Why the source of a COPY, an ADD or a bind mount was not found. */
export interface MissingSource {
  message: string;
  hint: string;
  /** The source as written, when the build's own context has no trace of it. It may be somewhere else. */
  absent?: string;
  /** The stage that lacks the source. Only the builder knows what it has. */
  inStage?: { stage: Stage; source: string };
}

export const OUTSIDE_HINT =
  "build from a folder that holds it, or add its folder as a named build context and copy it with --from";

interface Match {
  path: string;
  kind: EntryKind;
}

/** Explains the source that Docker's `error` is about. Null when the context does not show why it is missing. */
export function explainMissingSource(
  position: AtInstruction,
  contexts: BuildContexts,
  error: string,
): MissingSource | null {
  const all = copiesAt(position).flatMap((copy) =>
    copy.sources.flatMap((source) => (isInline(source) ? [] : { copy, source, depth: depthNamed(source, error) })),
  );
  const deepest = Math.max(...all.map(({ depth }) => depth));
  // The legacy builder does not say which pattern matched nothing.
  const suspects =
    deepest > 0 ? all.filter(({ depth }) => depth === deepest) : /no source files/.test(error) ? all : [];
  const explained = suspects.map(({ copy, source }) => whyMissing(position, contexts, copy, source));
  return explained.find(Boolean) ?? null;
}

/** Docker names the source, or the first of its folders that is missing. This counts the segments that it names. */
function depthNamed(source: string, error: string): number {
  if (error.includes(`context: ${source} (`)) return Infinity;
  const segments = segmentsOf(rooted(source));
  const isNamed = (path: string) =>
    [`/${path}"`, `/${path}:`, ` ${path}:`, ` ${path}/:`].some((s) => error.includes(s));
  return segments.findLastIndex((_, index) => isNamed(segments.slice(0, index + 1).join("/"))) + 1;
}

function whyMissing(position: Position, contexts: BuildContexts, { from }: Copy, source: string): MissingSource | null {
  const name = `"${source}"`;
  if (from !== null && !contexts.get(from)) {
    const stage = contexts.has(from) ? null : stageNamed(position.dockerfile, from);
    return {
      message: `${name} is not in ${stage ? "the stage " : ""}${from}`,
      ...(stage && { inStage: { stage, source } }),
      hint: source.startsWith("/")
        ? `check where ${from} has the file`
        : `the path starts at the root of ${from}, not at its WORKDIR: check where it has the file`,
    };
  }
  const where = from === null ? "the build context" : `the build context ${from}`;
  if (/^\.\.(?:\/|$)/.test(posix.normalize(source))) {
    return {
      message: `${name} is outside ${where}`,
      hint: OUTSIDE_HINT,
    };
  }
  const context = contexts.get(from);
  if (!context) return null;

  const path = rooted(source);
  const found = matchesOf(context, path, false);
  if (found.length > 0) return whyLeftOut(context, found, name, where);
  const [otherCase] = matchesOf(context, path, true);
  if (otherCase) {
    return {
      message: `${name} is not in ${where}, but "${otherCase.path.slice(1)}" is: the letter case differs`,
      hint: "use the same letter case in both, because Linux tells them apart; git mv renames a file in Git",
    };
  }
  return {
    message: WILDCARD.test(source) ? `nothing in ${where} matches ${name}` : `${name} does not exist in ${where}`,
    hint: "check the path, which starts at the context's root; a file that is generated must be made before the build",
    ...(from === null && { absent: source }),
  };
}

function whyLeftOut({ ignoreFile }: BuildContext, found: readonly Match[], name: string, where: string) {
  const [first] = found;
  if (!first) return null;
  if (ignoreFile && found.map(({ path }) => path).every(excluder(ignoreFile.lines))) {
    // The last line that matches decides.
    const number = ignoreFile.lines.findLastIndex((line) => excluder([line])(first.path)) + 1;
    const rule = ignoreFile.lines[number - 1]?.trim();
    return {
      message: `${name} is excluded by ${ignoreFile.name}:${number} (${rule})`,
      hint: `remove that line, or add a line below it that keeps the path: !${first.path.slice(1)}`,
    };
  }
  if (!found.every(({ kind }) => kind === "link")) return null;
  return {
    message: `${name} leads outside ${where}: "${first.path.slice(1)}" is a symbolic link to something that the context lacks`,
    hint: "Docker sends the link, and not what it points to: put the files themselves into the context",
  };
}

/** The search ends at a link or a submodule, which then counts as a match. */
function matchesOf(context: BuildContext, pattern: string, ignorecase: boolean): Match[] {
  let matches: Match[] = [{ path: "/", kind: "folder" }];
  for (const segment of segmentsOf(pattern)) {
    const fits = nameMatcher(segment, ignorecase);
    matches = matches.flatMap((match) => {
      if (match.kind !== "folder") return match.kind === "file" ? [] : [match];
      const entries = [...context.entriesOf(match.path)].filter(([name]) => fits(name));
      return entries.map(([name, kind]) => ({ path: posix.join(match.path, name), kind }));
    });
  }
  return matches;
}
