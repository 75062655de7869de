// Pure. Decides whether BuildKit's copies under one node id could hold a lookalike of a file that is now on disk:
// a file with the same path, size, date and mode, but other contents.
import { isLoginFile } from "../file-hashes.ts";
import { type ListedFile, stampOf } from "../list-files.ts";

export interface Listing {
  /** Files of listings with the same name may end up in the same copy. */
  name: string;
  files: readonly ListedFile[];
}

/**
 * Every file that a build under `nodeId` could have sent. The last build's alone would not do: it may have been
 * cancelled or have run on another builder, and builds side by side each leave a copy.
 */
export interface FileIndex {
  nodeId: string;
  entries: [look: string, Entry][];
  /** The latest date of the entries that were dropped to keep the index small. */
  forgottenUpTo: number | null;
}

/** `stamps` are those of the files that are known to have these contents. */
type Entry = [stamps: string[], hash: string | null];
/** Files on disk by their look, which is all that BuildKit compares. Several contexts can each have a file with one look. */
export type Looks = Map<string, [ListedFile, ...ListedFile[]]>;

/** Entries of files that only earlier builds had. Enough for a change of branch. */
const MOST_GONE = 10_000;

export function looksOf(listings: readonly Listing[]): Looks {
  const looks: Looks = new Map();
  for (const { name, files } of listings) {
    for (const file of files) {
      const look = `${file.mtimeMs} ${file.size} ${file.mode} ${name} ${file.path}`;
      if (!looks.get(look)?.push(file)) looks.set(look, [file]);
    }
  }
  return looks;
}

/** Gives each file the hash that the index has for it. Returns the files that may be lookalikes. */
export function recall(index: FileIndex | null, looks: Looks): ListedFile[] {
  const known = new Map(index?.entries);
  const suspects: ListedFile[] = [];
  for (const [look, files] of looks) {
    const [stamps, hash] = known.get(look) ?? [[stampOf(files[0])], null];
    const untouched = files.filter((file) => stamps.includes(stampOf(file)));
    if (hash) for (const file of untouched) file.hash = hash;
    if (untouched.length < files.length) suspects.push(...files);
  }
  return suspects;
}

/**
 * The index with the files on disk. It has `newNodeId` if the old copies may hold a lookalike. Null when two of the
 * files may be lookalikes of each other, which no node id keeps apart.
 */
export function nextIndex(index: FileIndex | null, looks: Looks, newNodeId: string): FileIndex | null {
  const missing = new Map(index?.entries);
  const forgottenUpTo = index?.forgottenUpTo ?? Number.NEGATIVE_INFINITY;
  const entries: FileIndex["entries"] = [];
  let mayBeStale = false;
  for (const [look, files] of looks) {
    const [{ hash = null, path, mtimeMs }] = files;
    const [stamps, earlier] = [files.map(stampOf), missing.get(look)];
    const matches = ([known, knownHash]: Entry) =>
      stamps.every((stamp) => known.includes(stamp)) || files.every((file) => file.hash === knownHash);
    const isKnown = earlier !== undefined && matches(earlier);
    if (!isKnown && !matches([stamps.slice(0, 1), hash])) return null;
    mayBeStale ||= earlier ? !isKnown : mtimeMs <= forgottenUpTo;
    missing.delete(look);
    const kept = hash && !isLoginFile(path) ? hash : null;
    entries.push([look, [stamps, (isKnown && earlier[1]) || kept]]);
  }
  if (!index || mayBeStale) return { nodeId: newNodeId, entries, forgottenUpTo: null };

  // The oldest are dropped first, because a file that comes later is least likely to be as old.
  const dateOf = ([look]: [string, Entry]) => Number.parseFloat(look);
  const gone = [...missing].sort((a, b) => dateOf(b) - dateOf(a));
  const dropped = gone[MOST_GONE];
  return {
    nodeId: index.nodeId,
    entries: entries.concat(gone.slice(0, MOST_GONE)),
    forgottenUpTo: dropped ? Math.max(forgottenUpTo, dateOf(dropped)) : index.forgottenUpTo,
  };
}
