// The file system that a stack of layers should give, by what was recorded of each.
import { posix } from "node:path";
import type { LayerListing } from "./blobs.ts";
import type { FileEntry } from "./tar-entries.ts";

export interface RecordedFile {
  /** A `deleted` one is hidden by a whiteout. Of a `special` one nothing is certain, nor of what lies under it. */
  kind: "file" | "symlink" | "folder" | "special" | "deleted";
  /** The index of the layer that made or deleted it. */
  layer: number;
  size: number;
  /** A file's checksum, or a symlink's target. */
  content: number | string;
  children: Map<string, RecordedFile> | null;
  /** Set by the comparison. */
  seen: boolean;
}

const WHITEOUT = ".wh.";
const OPAQUE = ".wh..wh..opq";
/** The eStargz format adds these to a blob. */
const ONLY_IN_BLOB = new Set(["stargz.index.json", ".prefetch.landmark", ".no.prefetch.landmark"]);

function recorded(kind: RecordedFile["kind"], layer: number, size = 0, content: number | string = 0): RecordedFile {
  return { kind, layer, size, content, children: kind === "folder" ? new Map() : null, seen: false };
}

/** `onHidden` hears of each file or folder that an upper layer replaces or deletes. */
export function stackLayers(
  listings: readonly LayerListing[],
  onHidden: (path: string, file: RecordedFile) => void = () => {},
): RecordedFile {
  const root = recorded("folder", 0);
  const put = (folder: RecordedFile, path: string, file: RecordedFile) => {
    const name = posix.basename(path);
    const old = folder.children?.get(name);
    if (old) onHidden(path, old);
    folder.children?.set(name, file);
  };

  /** Makes the folders that a layer leaves out. */
  const folderOf = (path: string, layer: number): RecordedFile | null => {
    let folder = root;
    const names = path.split("/");
    for (const [depth, name] of names.slice(0, -1).entries()) {
      const child = folder.children?.get(name);
      if (child?.kind === "special") return null;
      if (child?.kind === "folder") {
        folder = child;
        continue;
      }
      const above = names.slice(0, depth + 1).join("/");
      // Some engines follow a lower layer's symlink and some cover it, so neither place is certain.
      const made = recorded(child?.kind === "symlink" ? "special" : "folder", layer);
      put(folder, above, made);
      if (child?.kind !== "symlink") folder = made;
      else {
        const target = posix.resolve("/", above, "..", `${child.content}`).slice(1);
        if (!target) return null;
        // The target may be a symlink too.
        folderOf(`${target}/`, layer);
        add({ path: target, kind: "special" }, layer);
        return null;
      }
    }
    return folder;
  };

  const add = (entry: FileEntry, layer: number) => {
    const isUnpacked = entry.path && !ONLY_IN_BLOB.has(entry.path) && !`/${entry.path}`.includes(`/${WHITEOUT}`);
    const folder = isUnpacked && folderOf(entry.path, layer);
    if (!folder) return;
    const old = folder.children?.get(posix.basename(entry.path));
    // A folder adds to the one below it.
    if (entry.kind === "folder" && (old?.kind === "folder" || old?.kind === "special")) return;
    put(folder, entry.path, recordOf(root, entry, layer));
  };

  for (const [layer, entries] of listings.entries()) {
    const whiteouts = entries.flatMap(({ path }) => (posix.basename(path).startsWith(WHITEOUT) ? path : []));
    for (const whiteout of whiteouts) {
      const folder = folderOf(whiteout, layer);
      const { dir, base } = posix.parse(whiteout);
      const names = base === OPAQUE ? [...(folder?.children?.keys() ?? [])] : [base.slice(WHITEOUT.length)];
      // overlayfs ignores the marker in the root, and other drivers obey it.
      const kind = whiteout === OPAQUE ? "special" : "deleted";
      for (const name of names) {
        if (folder?.children?.has(name)) put(folder, posix.join(dir, name), recorded(kind, layer));
      }
    }
    // Engines differ on a file that one layer both deletes and writes.
    const deleted = new Set(whiteouts.map((whiteout) => whiteout.replace(/(?<=^|\/)\.wh\.(?=[^/]*$)/, "")));
    for (const entry of entries) add(deleted.has(entry.path) ? { ...entry, kind: "special" } : entry, layer);
  }
  return root;
}

function recordOf(root: RecordedFile, entry: FileEntry, layer: number): RecordedFile {
  // Names that are not UTF-8 lose bytes when they are read, so two of them could pass for one.
  if (entry.path.includes("\ufffd")) return recorded("special", layer);
  if (entry.kind === "file") return recorded("file", layer, entry.size, entry.checksum);
  if (entry.kind === "symlink") return recorded("symlink", layer, 0, entry.target);
  if (entry.kind !== "hardlink") return recorded(entry.kind, layer);
  const target = find(root, entry.target);
  const isKnown = target?.kind === "file" || target?.kind === "symlink";
  return isKnown ? recorded(target.kind, layer, target.size, target.content) : recorded("special", layer);
}

/** The file at `path`, or the deleted or special one that it lies under. */
export function find(root: RecordedFile, path: string): RecordedFile | null {
  let file: RecordedFile | undefined = root;
  for (const name of path ? path.split("/") : []) {
    if (!file || file.kind === "deleted" || file.kind === "special") break;
    file = file.children?.get(name);
  }
  return file ?? null;
}

/** Folders come before what they hold. `enters` decides whether the walk goes into one. */
export function* walk(
  path: string,
  file: RecordedFile,
  enters: (path: string, folder: RecordedFile) => boolean = () => true,
): Generator<[string, RecordedFile]> {
  yield [path, file];
  if (!file.children || !enters(path, file)) return;
  for (const [name, child] of file.children) yield* walk(path ? `${path}/${name}` : name, child, enters);
}
