// Pure. Decides whether BuildKit's copies under one node id could hold a lookalike of a file that is now on disk:
// a file with the same path, size, date and mode, but other contents.
import { digestOf, type ListedFile, mayBeBackdated, stampOf } from "../list-files.ts";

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
  /** The last build's files. */
  folders: Folder[];
  /** Files that only earlier builds had. */
  gone: Entry[];
  /** The latest date of the entries that were dropped to keep the index small. */
  forgottenUpTo: number | null;
}

/** The entries of one folder's files stay JSON text for as long as their digest is the same, which is much faster. */
type Folder = [digest: string, entries: string];
/** A `look` is all that BuildKit compares. `stamps` are those of the files that are known to have these contents. */
type Entry = [look: string, stamps: string, hash: string | null];
/** Files on disk that have one look. Several contexts can each have one. */
type Group = [ListedFile, ...ListedFile[]];

export interface Comparison {
  index: FileIndex | null;
  unchanged: Folder[];
  /** The other folders' files, by the folder's digest and then by their look. */
  changed: Map<string, Map<string, Group>>;
  /** The entries that are not in an unchanged folder. */
  known: Map<string, Entry>;
}

/** Reading this much takes about a tenth of a second. */
const BYTES_READ_AHEAD = 32 * 2 ** 20;
/** Opening a file costs as much as reading this. */
const BYTES_PER_FILE = 16 * 2 ** 10;
/** Enough for a change of branch. */
const MOST_GONE = 10_000;

export function compare(index: FileIndex | null, listings: readonly Listing[]): Comparison {
  const before = new Map(index?.folders);
  const unchanged: Folder[] = [];
  const changed: Comparison["changed"] = new Map();
  for (const { name, files } of byFolder(listings)) {
    const digest = digestOf(name, files);
    const entries = before.get(digest);
    if (entries) unchanged.push([digest, entries]);
    else changed.set(digest, byLook(name, files));
    before.delete(digest);
  }
  const entries = [...before.values()].flatMap((text): Entry[] => JSON.parse(text)).concat(index?.gone ?? []);
  return { index, unchanged, changed, known: new Map(entries.map((entry) => [entry[0], entry])) };
}

/** Those that may be lookalikes, and some new ones with a set date, so that their next checkout can be recognized. */
export function filesToHash({ changed, known }: Comparison): ListedFile[] {
  const files: ListedFile[] = [];
  let allowance = BYTES_READ_AHEAD;
  for (const [look, group] of [...changed.values()].flatMap((groups) => [...groups])) {
    const [entry, [file]] = [known.get(look), group];
    if (entry && isUntouched(group, entry)) continue;
    if (entry || group.length > 1) files.push(...group);
    else if (mayBeBackdated(file) && file.size <= allowance) {
      allowance -= file.size + BYTES_PER_FILE;
      files.push(file);
    }
  }
  return files;
}

/**
 * The index with the files on disk. It has `newNodeId` if the old copies may hold a lookalike. Null when two of the
 * files are lookalikes of each other, which no node id keeps apart.
 */
export function nextIndex(
  { index, unchanged, changed, known }: Comparison,
  hashes: ReadonlyMap<ListedFile, string>,
  newNodeId: string,
): FileIndex | null {
  const [folders, missing] = [[...unchanged], new Map(known)];
  const forgottenUpTo = index?.forgottenUpTo ?? Number.NEGATIVE_INFINITY;
  let mayBeStale = false;
  for (const [digest, groups] of changed) {
    const entries: Entry[] = [];
    for (const [look, group] of groups) {
      const entry = known.get(look);
      missing.delete(look);
      if (entry && isUntouched(group, entry)) {
        entries.push(entry);
        continue;
      }
      const hash = hashes.get(group[0]) ?? null;
      if (group.length > 1 && group.some((file) => hashes.get(file) !== hash)) return null;
      mayBeStale ||= entry ? hash === null || hash !== entry[2] : group[0].mtimeMs <= forgottenUpTo;
      entries.push([look, group.map(stampOf).join(" "), hash]);
    }
    folders.push([digest, JSON.stringify(entries)]);
  }
  if (!index || mayBeStale) return { nodeId: newNodeId, folders, gone: [], forgottenUpTo: null };

  // The oldest are dropped first, because a file that comes later is least likely to be as old.
  const gone = Array.from(missing.values(), (entry) => ({ entry, date: Number.parseFloat(entry[0]) }));
  const dropped = gone.sort((a, b) => b.date - a.date)[MOST_GONE];
  return {
    nodeId: index.nodeId,
    folders,
    gone: gone.slice(0, MOST_GONE).map(({ entry }) => entry),
    forgottenUpTo: dropped ? Math.max(forgottenUpTo, dropped.date) : index.forgottenUpTo,
  };
}

function byFolder(listings: readonly Listing[]): Iterable<Listing> {
  const folders = new Map<string, { name: string; files: ListedFile[] }>();
  for (const { name, files } of listings) {
    for (const file of files) {
      const key = `${name}\0${file.path.slice(0, file.path.lastIndexOf("/") + 1)}`;
      const folder = folders.get(key);
      if (folder) folder.files.push(file);
      else folders.set(key, { name, files: [file] });
    }
  }
  return folders.values();
}

function byLook(name: string, files: readonly ListedFile[]): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const file of files) {
    const look = `${file.mtimeMs} ${file.size} ${file.mode} ${name} ${file.path}`;
    const group = groups.get(look);
    if (!group) groups.set(look, [file]);
    else if (!group.some((other) => stampOf(other) === stampOf(file))) group.push(file);
  }
  return groups;
}

function isUntouched(group: Group, [, stamps]: Entry): boolean {
  return group.every((file) => stamps.split(" ").includes(stampOf(file)));
}
