// Follows files from the build's contexts through a Dockerfile, to the paths at which a RUN sees them.
import { posix } from "node:path";
import { type AtInstruction, type Copy, copiesAt, isInline, workdirAt } from "../../dockerfile/copies.ts";
import type { Position, Stage } from "../../dockerfile/dockerfile.ts";
import { type Instruction, partsOf } from "../../dockerfile/instruction.ts";
import { stageNamed } from "../../dockerfile/stage-graph.ts";
import { type BuildContext, type BuildContexts, isBelow, rooted, segmentsOf } from "./context.ts";
import { excluder, nameMatcher } from "./patterns.ts";

export interface ContextFile {
  context: BuildContext;
  path: string;
}

/** By absolute path in a stage or a context. Each file of a context is one object, wherever it is copied. */
export type Files = Map<string, ContextFile>;

/** A few seconds of reading. In a larger context no file can be shown to be the only one that fits. */
const MAX_FOLDERS = 50_000;
const NO_SOURCES = new Set([".git", "node_modules"]);
const UNPACKED = /\.(?:tar|tgz|tbz2?|txz|tar\.\w+|git(?:#.*)?)$/;
/** What a shell command visibly writes to: after `>` or `tee`, the target of `cp` or `mv`, and the files of `sed -i`. */
const WRITES =
  /(?:(?<![-=])>|\btee\s(?:\s*-a\s)?|\b(?:cp|mv)\s+(?:-\S+\s+)*\S+\s)\s*([^\s;&|]+)|\b(?:sed|perl)\s+(?:-\w+\s+)*-\w*i([^&\n]*)/g;

/** The copied and mounted files that a RUN sees. To stay quick, it follows only those that may have one of these `names`. */
export function filesSeenAt(position: AtInstruction, contexts: BuildContexts, names: readonly string[]): Files {
  const { dockerfile } = position;
  const allCopies = dockerfile.stages.flatMap((stage) =>
    stage.instructions.flatMap((next) => copiesAt({ dockerfile, stage, next })),
  );
  // A copy of a single file can rename it.
  const wanted = new Set([...names, ...allCopies.flatMap(({ sources }) => sources.map((s) => posix.basename(s)))]);
  const known = new Map<Stage | BuildContext, Files>();

  function filesOf(origin: Stage | BuildContext): Files {
    let files = known.get(origin);
    if (files) return files;
    // Stages that need each other must not loop.
    known.set(origin, new Map());
    files = "entriesOf" in origin ? listFiles(origin, wanted) : filesBefore({ dockerfile, stage: origin, next: null });
    known.set(origin, files);
    return files;
  }

  function originOf({ from }: Copy): Stage | BuildContext | null {
    return from === null || contexts.has(from) ? (contexts.get(from) ?? null) : stageNamed(dockerfile, from);
  }

  function filesBefore({ stage, next }: Position): Files {
    const files = new Map(stage.parent ? filesOf(stage.parent) : []);
    for (const instruction of stage.instructions) {
      if (instruction === next) break;
      const at = { dockerfile, stage, next: instruction };
      if (instruction.keyword === "RUN") forgetRewritten(files, instruction);
      else for (const copy of copiesAt(at)) copyInto(files, copy, at);
    }
    return files;
  }

  function copyInto(files: Files, copy: Copy, at: AtInstruction): void {
    const origin = originOf(copy);
    const { destination } = copy;
    for (const source of copy.sources) {
      const name = posix.basename(source.replace(/^<<-?/, ""));
      const isUnpacked = at.next.keyword === "ADD" && UNPACKED.test(source);
      // What a stage generated may replace copied files. Into the WORKDIR, it mostly adds to them.
      const isGenerated = origin && !("entriesOf" in origin) && !isBelow(workdirAt(at), destination);
      if (!origin || isUnpacked || isGenerated) forgetBelow(files, destination);
      for (const path of [destination, posix.join(destination, name)]) files.delete(path);
      if (origin && !isInline(source)) place(files, filesOf(origin), source, copy);
    }
  }

  const files = filesBefore(position);
  for (const mount of copiesAt(position).toSorted((a, b) => a.destination.length - b.destination.length)) {
    forgetBelow(files, mount.destination);
    const origin = originOf(mount);
    for (const source of mount.sources) if (origin) place(files, filesOf(origin), source, mount);
  }
  forgetRewritten(files, position.next);
  return files;
}

function listFiles(context: BuildContext, wanted: ReadonlySet<string>): Files {
  const rules = context.ignoreFile?.lines ?? [];
  const isExcluded = excluder(rules);
  const hasExceptions = rules.some((line) => line.trim().startsWith("!"));
  const files: Files = new Map();
  const folders = ["/"];
  for (const folder of folders) {
    if (folders.length > MAX_FOLDERS) return new Map();
    for (const [name, kind] of context.entriesOf(folder)) {
      if (kind === "folder" ? NO_SOURCES.has(name) : kind !== "file" || !wanted.has(name)) continue;
      const path = posix.join(folder, name);
      if (kind === "folder" && (hasExceptions || !isExcluded(path))) folders.push(path);
      if (kind === "file" && !isExcluded(path)) files.set(path, { context, path });
    }
  }
  return files;
}

function place(files: Files, from: Files, source: string, { destination, keepsParents, excluded }: Copy): void {
  const matchers = segmentsOf(rooted(source)).map((segment) => nameMatcher(segment));
  const isExcluded = excluder(excluded);
  const pivot = source.includes("/./") ? segmentsOf(rooted(source.slice(0, source.indexOf("/./")))).length : 0;
  for (const [path, file] of from) {
    const segments = segmentsOf(path);
    if (segments.length < matchers.length || !matchers.every((fits, index) => fits(segments[index] ?? ""))) continue;
    const below = segments.slice(keepsParents ? pivot : matchers.length).join("/");
    if (isExcluded(below || posix.basename(path))) continue;
    files.set(posix.join(destination, below), file);
    // Only the builder knows whether the destination of a single file is a folder. An error names the path that exists.
    if (!below) files.set(posix.join(destination, posix.basename(path)), file);
  }
}

function forgetBelow(files: Files, folder: string): void {
  for (const path of files.keys()) if (isBelow(path, folder)) files.delete(path);
}

/** The lines of such a file may no longer be the repository's. */
function forgetRewritten(files: Files, run: Instruction): void {
  const command = partsOf(run).body.startsWith("<<") ? run.written : run.text;
  const targets = Array.from(command.matchAll(WRITES), ([, one, several]) => one ?? several ?? "");
  const names = new Set(targets.flatMap((text) => text.split(/[\s;"']/)).map((word) => posix.basename(word)));
  if (names.size > 0) for (const path of files.keys()) if (names.has(posix.basename(path))) files.delete(path);
}
