// Pure. Decides whether BuildKit's copies under one node id could hold a lookalike of a file that is now on disk:
// a file with the same path, size, date and mode, but other contents.
import { isLoginFile } from "../file-hashes.ts";
import { digestOf, type ListedFile, stampOf } from "../list-files.ts";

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
type Entry = [look: string, stamps: string[], hash: string | null];
/** Files on disk that have one look. Several contexts can each have one. */
type Group = [ListedFile, ...ListedFile[]];

type Comparison = ReturnType<typeof compare>;

/** Enough for a change of branch. */
const MOST_GONE = 10_000;

/** It opens only the folders that have changed. */
export function compare(index: FileIndex | null, listings: readonly Listing[]) {
  const before = new Map(index?.folders);
  const [closed, opened]: [Folder[], [digest: string, Map<string, Group>][]] = [[], []];
  for (const { name, files } of byFolder(listings)) {
    const digest = digestOf(name, files);
    const text = before.get(digest);
    if (text) closed.push([digest, text]);
    else opened.push([digest, byLook(name, files)]);
    before.delete(digest);
  }
  const entries = [...before.values()].flatMap((text): Entry[] => JSON.parse(text)).concat(index?.gone ?? []);
  return { index, closed, opened, known: new Map(entries.map((entry) => [entry[0], entry])) };
}

/** Gives each opened file the hash that the index has for it. Returns the files that may be lookalikes. */
export function recall({ opened, known }: Comparison): ListedFile[] {
  const suspects: ListedFile[] = [];
  for (const [, groups] of opened) {
    for (const [look, files] of groups) {
      const [, stamps, hash] = known.get(look) ?? [look, [stampOf(files[0])], null];
      const untouched = files.filter((file) => stamps.includes(stampOf(file)));
      if (hash) for (const file of untouched) file.hash = hash;
      if (untouched.length < files.length) suspects.push(...files);
    }
  }
  return suspects;
}

/**
 * The index with the files on disk. It has `newNodeId` if the old copies may hold a lookalike. Null when two of the
 * files may be lookalikes of each other, which no node id keeps apart.
 */
export function nextIndex({ index, closed, opened, known }: Comparison, newNodeId: string): FileIndex | null {
  const [folders, missing] = [[...closed], new Map(known)];
  const forgottenUpTo = index?.forgottenUpTo ?? Number.NEGATIVE_INFINITY;
  let mayBeStale = false;
  for (const [digest, groups] of opened) {
    const entries: Entry[] = [];
    for (const [look, files] of groups) {
      const [[{ hash = null, mtimeMs }], earlier] = [files, known.get(look)];
      const stamps = files.map(stampOf);
      const isKnown = earlier !== undefined && areAll(files, earlier);
      if (!isKnown && !areAll(files, [look, stamps.slice(0, 1), hash])) return null;
      mayBeStale ||= earlier ? !isKnown : mtimeMs <= forgottenUpTo;
      missing.delete(look);
      entries.push([look, stamps, (isKnown && earlier[2]) || hashToKeep(files[0])]);
    }
    folders.push([digest, JSON.stringify(entries)]);
  }
  if (!index || mayBeStale) return { nodeId: newNodeId, folders, gone: [], forgottenUpTo: null };

  // The oldest are dropped first, because a file that comes later is least likely to be as old.
  const dateOf = ([look]: Entry) => Number.parseFloat(look);
  const gone = [...missing.values()].sort((a, b) => dateOf(b) - dateOf(a));
  const dropped = gone[MOST_GONE];
  return {
    nodeId: index.nodeId,
    folders,
    gone: gone.slice(0, MOST_GONE),
    forgottenUpTo: dropped ? Math.max(forgottenUpTo, dateOf(dropped)) : index.forgottenUpTo,
  };
}

/** In the folders that it has as they are listed, the index and the files that `isWanted` get each other's hashes. */
export function shareHashes(index: FileIndex, listings: readonly Listing[], isWanted: (file: ListedFile) => boolean) {
  const folders = new Map(index.folders);
  for (const { name, files } of byFolder(listings)) {
    const digest = files.some(isWanted) ? digestOf(name, files) : "";
    const text = folders.get(digest);
    if (!text) continue;
    const [groups, entries]: [Map<string, Group>, Entry[]] = [byLook(name, files), JSON.parse(text)];
    for (const entry of entries) {
      for (const file of groups.get(entry[0]) ?? []) {
        entry[2] ??= hashToKeep(file);
        if (entry[2]) file.hash = entry[2];
      }
    }
    folders.set(digest, JSON.stringify(entries));
  }
  return { ...index, folders: [...folders] };
}

export function hashToKeep({ hash, path }: ListedFile): string | null {
  return hash && !isLoginFile(path) ? hash : null;
}

/** Whether they are all sure to have the entry's contents. */
function areAll(files: Group, [, stamps, hash]: Entry): boolean {
  return files.every((file) => stamps.includes(stampOf(file)) || file.hash === hash);
}

function byFolder(listings: readonly Listing[]): Iterable<Listing> {
  const folders = new Map<string, { name: string; files: ListedFile[] }>();
  for (const { name, files } of listings) {
    for (const file of files) {
      const key = `${name}\0${file.path.slice(0, file.path.lastIndexOf("/") + 1)}`;
      if (!folders.get(key)?.files.push(file)) folders.set(key, { name, files: [file] });
    }
  }
  return folders.values();
}

function byLook(name: string, files: readonly ListedFile[]): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const file of files) {
    const look = `${file.mtimeMs} ${file.size} ${file.mode} ${name} ${file.path}`;
    if (!groups.get(look)?.push(file)) groups.set(look, [file]);
  }
  return groups;
}
