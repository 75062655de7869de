import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { excluder } from "../diagnose/context/patterns.ts";

/** The ignore file that BuildKit applies to a folder. One beside the `dockerfile` replaces the folder's own. */
export function readIgnoreFile(folder: string, dockerfile?: string): { path: string; lines: string[] } | null {
  const candidates = [...(dockerfile ? [`${dockerfile}.dockerignore`] : []), join(folder, ".dockerignore")];
  const path = candidates.find((each) => existsSync(each));
  return path ? { path, lines: ignoreLines(readFileSync(path, "utf8")) } : null;
}

export function ignoreLines(text: string): string[] {
  return text.replace(/^\ufeff/, "").split("\n");
}

/** Whether these lines are sure to exclude a folder with all that it holds. */
export function folderExcluder(lines: readonly string[]): (folder: string) => boolean {
  if (lines.length === 0) return () => false;
  const isExcluded = excluder(lines);
  const exceptions = lines
    .map((line) => line.trim())
    .filter((line) => line.startsWith("!"))
    .map((line) => posix.normalize(`/${line.slice(1).trim()}`).slice(1));
  return (folder) => isExcluded(folder) && !exceptions.some((pattern) => mayMatchInside(pattern, folder));
}

function mayMatchInside(pattern: string, folder: string): boolean {
  const [literal = ""] = pattern.split(/[*?[\\]/);
  const depthOf = (path: string) => path.split(/[/\\]/).filter(Boolean).length;
  const isDeeper = pattern.includes("**") || depthOf(pattern) > depthOf(folder);
  return isDeeper && (literal.startsWith(`${folder}/`) || `${folder}/`.startsWith(literal));
}
