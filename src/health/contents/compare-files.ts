import { posix } from "node:path";
import { find, type RecordedFile, walk } from "./recorded-files.ts";
import type { FileEntry } from "./tar-entries.ts";

export interface Difference {
  /** The index of the layer that recorded the file. */
  layer: number;
  file: string;
  problem: string;
  /** A `rewritten` file has its recorded type and size. One that is `back` was deleted by that layer. */
  kind: "missing" | "back" | "rewritten" | "changed";
}

type Problem = [kind: Difference["kind"], words: string];

/**
 * Compares the `actual` files at and under `start` with the recorded ones. Gives one difference for each layer that has
 * any, lowest first. Files that nothing recorded are no damage: sockets, for one, are left out of every blob.
 */
export async function compareFiles(
  root: RecordedFile,
  actual: AsyncIterable<FileEntry> | Iterable<FileEntry>,
  { start = "", ignored }: { start?: string; ignored?: RegExp } = {},
): Promise<Difference[]> {
  const changed = new Map<number, Difference>();
  const undeleted = new Map<number, Difference>();
  const note = (list: typeof changed, { layer }: RecordedFile, path: string, found: Problem | null) => {
    if (found && !list.has(layer) && !ignored?.test(path))
      list.set(layer, { layer, file: `/${path}`, kind: found[0], problem: `/${path} ${found[1]}` });
  };

  let hasWhiteoutNames = false;
  for await (const entry of actual) {
    hasWhiteoutNames ||= posix.basename(entry.path).startsWith(".wh.");
    const file = find(root, entry.path);
    if (!file) continue;
    file.seen = true;
    if (file.kind !== "deleted") note(changed, file, entry.path, problemWith(file, entry));
    // Engines make empty files and folders to mount things on.
    else if (entry.kind === "symlink" || (entry.kind === "file" && entry.size > 0))
      note(undeleted, file, entry.path, ["back", "was deleted, and is back"]);
  }

  const top = find(root, start);
  // A missing file tells the reader more than its missing folder does.
  for (const kinds of [["file", "symlink"], ["folder"]]) {
    for (const [path, file] of top ? walk(start, top) : []) {
      if (path !== "" && kinds.includes(file.kind) && !file.seen) note(changed, file, path, ["missing", "is missing"]);
    }
  }
  // In a blob, a real file of such a name looks like a whiteout.
  const all = new Map([...(hasWhiteoutNames ? [] : undeleted), ...changed]);
  return [...all.values()].sort((a, b) => a.layer - b.layer);
}

function problemWith(file: RecordedFile, entry: FileEntry): Problem | null {
  // A hard link's bytes came under its first name, and were compared there.
  if (file.kind === "special" || entry.kind === "special" || entry.kind === "hardlink") return null;
  if (file.kind !== entry.kind) return ["changed", `is a ${entry.kind}, and a ${file.kind} was recorded`];
  if (entry.kind === "symlink")
    return entry.target === file.content ? null : ["rewritten", "points to another file than was recorded"];
  if (entry.kind !== "file") return null;
  if (entry.size !== file.size) return ["changed", `has ${entry.size} bytes, and ${file.size} were recorded`];
  return entry.checksum === file.content ? null : ["rewritten", "does not match its recorded checksum"];
}
