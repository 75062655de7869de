import { posix } from "node:path";

/** `other` is a submodule, a socket or the like. */
export type EntryKind = "file" | "folder" | "link" | "other";

/** The files that a build was given. Paths start with `/` at the context's root, and no link is ever followed. */
export interface BuildContext {
  /** Empty for what is no folder. */
  entriesOf(folder: string): ReadonlyMap<string, EntryKind>;
  read(file: string): Promise<string>;
  /** Where a path is for the user: absolute on disk, or relative to the root of a Git context's repository. */
  locationOf(path: string): string;
  /** The one that Docker applies. */
  ignoreFile: { name: string; lines: readonly string[] } | null;
}

/** By name, and the build's own under null. One that we cannot look into, such as an image, is null. */
export type BuildContexts = ReadonlyMap<string | null, BuildContext | null>;

/** As BuildKit reads a source: `..` stops at the root. */
export function rooted(source: string): string {
  return posix.resolve("/", source);
}

export function segmentsOf(path: string): string[] {
  return path.split("/").filter(Boolean);
}

/** Also true for the folder itself. */
export function isBelow(path: string, folder: string): boolean {
  return folder === "/" || path === folder || path.startsWith(`${folder}/`);
}
