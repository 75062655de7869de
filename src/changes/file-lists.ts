// Pure. The files that a step reads, as a record holds them.
import type { Change } from "../core/change.ts";
import { areSame, type Mark, shortMark, UNSETTLED, withoutKeyedPart } from "./marks.ts";

/**
 * One text for each folder: `PATH//NAME/MARK/NAME/MARK`. The name `.` is the folder itself. Builds mostly have the
 * same texts, which are then stored once and compared without being taken apart.
 */
export type FileList = readonly string[];

/** A folder's path ends in `/`. */
export function packFiles(marks: Iterable<readonly [path: string, mark: Mark]>): FileList {
  const folders = new Map<string, string[]>();
  for (const [path, mark] of marks) {
    const slash = path.lastIndexOf("/");
    const [folder, entry] = [path.slice(0, Math.max(slash, 0)), `${path.slice(slash + 1) || "."}/${mark}`];
    if (!folders.get(folder)?.push(entry)) folders.set(folder, [entry]);
  }
  return Array.from(folders, ([folder, entries]) => `${folder}//${entries.sort().join("/")}`).sort();
}

function partsOf(text: string): [folder: string, namesAndMarks: string[]] {
  const [folder = "", entries = ""] = text.split("//");
  return [folder, entries.split("/")];
}

function unpack(list: FileList): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  for (const [folder, parts] of list.map(partsOf)) {
    for (let at = 0; at < parts.length; at += 2)
      marks.set(`${folder && `${folder}/`}${parts[at] === "." ? "" : parts[at]}`, parts[at + 1] ?? UNSETTLED);
  }
  return marks;
}

export function withoutKeyedParts(text: string): string {
  const [folder, parts] = partsOf(text);
  return `${folder}//${parts.map((part, at) => (at % 2 === 1 ? withoutKeyedPart(part) : part)).join("/")}`;
}

export function isInGit({ kind, name }: Pick<Change, "kind" | "name">): boolean {
  return kind === "file" && /(^|[/:])\.git(\/|$)/.test(name);
}

/** The text may have a mark that is too short to prove that a file is the same. */
const WEAK_MARK = /\/(\?|(s\d+)?\.)(\/|$)/;

/** `unsure` are the paths that may or may not have changed. */
export function compareFiles(old: FileList, now: FileList): { changes: Change[]; unsure: string[] } {
  const [oldTexts, newTexts] = [new Set(old), new Set(now)];
  const toRead = (list: FileList, other: Set<string>) =>
    unpack(list.filter((text) => !other.has(text) || WEAK_MARK.test(text)));
  const [before, after] = [toRead(old, newTexts), toRead(now, oldTexts)];
  const changes: Change[] = [];
  const unsure: string[] = [];
  for (const name of new Set([...after.keys(), ...before.keys()])) {
    const [from, to] = [before.get(name), after.get(name)];
    const isSame = from && to ? areSame(from, to) : (from ?? to) === UNSETTLED ? null : false;
    // A folder's mode is in the key, but a builder that has an earlier copy of the context does not notice a new one.
    if (isSame === null || (!isSame && from && to && name.endsWith("/"))) unsure.push(name);
    else if (!isSame)
      changes.push({ kind: "file", name, from: from ? shortMark(from) : null, to: to ? shortMark(to) : null });
  }
  // A folder that came or went with its files is no further change.
  const parents = new Set([...changes.map(({ name }) => name), ...unsure].map((name) => name.replace(/[^/]+\/?$/, "")));
  const depthOf = ({ name, from, to }: Change) => name.split("/").length + (from === null || to === null ? 1000 : 0);
  // The first one stands for the others in a message.
  changes.sort((a, b) => Number(isInGit(a)) - Number(isInGit(b)) || depthOf(a) - depthOf(b));
  return {
    changes: changes.filter(({ name, from, to }) => (from !== null && to !== null) || !parents.has(name)),
    unsure,
  };
}
