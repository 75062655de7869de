import { type Stats, statSync } from "node:fs";

/** Null for a path that cannot be reached, whatever the reason. */
export function stat(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

export function isFolder(path: string): boolean {
  return stat(path)?.isDirectory() ?? false;
}
