import { createHash } from "node:crypto";
import { lstatSync, readdirSync, type Stats } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { folderExcluder } from "./ignore-file.ts";

export interface ListedFile extends Pick<Stats, "size" | "mode" | "mtimeMs" | "ino" | "ctimeMs"> {
  folder: string;
  /** From `folder`, with `/` on every system. */
  path: string;
  /** Of its contents, once anyone has read them. */
  hash?: string;
}

export interface FolderListing {
  /** The regular ones. */
  files: readonly ListedFile[];
  /** Folders, links and special files. */
  others: readonly ListedFile[];
}

/** Synchronous calls are several times faster, but the build's output and signals have to be let through. */
const BUSY_MS = 10;
/** The step of the coarsest file system's clock. */
const COARSE_TICK_MS = 2000;

/** All that Docker may send from a folder. Of what is ignored, only whole folders are left out. */
export async function listFiles(
  folder: string,
  ignore: readonly string[],
  signal: AbortSignal,
): Promise<FolderListing> {
  const isExcluded = folderExcluder(ignore);
  const files: ListedFile[] = [];
  const others: ListedFile[] = [];
  const prefixes = [""];
  const pause = pauses(signal);
  for (const prefix of prefixes) {
    for (const name of namesIn(`${folder}/${prefix}`)) {
      await pause();
      const path = prefix + name;
      const stats = statsOf(`${folder}/${path}`);
      if (!stats || (stats.isDirectory() && isExcluded(path))) continue;
      (stats.isFile() ? files : others).push(listed(folder, path, stats));
      if (stats.isDirectory()) prefixes.push(`${path}/`);
    }
  }
  return { files, others };
}

/** For a long loop: the returned function gives a promise when it is time to let other work run. */
export function pauses(signal: AbortSignal): () => Promise<void> | undefined {
  let since = performance.now();
  const pause = async () => {
    await setImmediate(null, { signal });
    since = performance.now();
  };
  return () => (performance.now() - since > BUSY_MS ? pause() : undefined);
}

export function listed(folder: string, path: string, { size, mode, mtimeMs, ino, ctimeMs }: Stats): ListedFile {
  // Where times are whole seconds, the file may change again and keep this one. So it gets a time that never recurs.
  const isUnsettled = ctimeMs % 1000 === 0 && Math.abs(Date.now() - ctimeMs) < COARSE_TICK_MS;
  return { folder, path, size, mode, mtimeMs, ino, ctimeMs: isUnsettled ? Math.random() : ctimeMs };
}

/** Any change gives a file another stamp, because no program can set a `ctime`. */
export function stampOf({ ino, ctimeMs }: Pick<Stats, "ino" | "ctimeMs">): string {
  return `${ino}:${ctimeMs}`;
}

/** Of a name, and of all that is listed about these files. It reads none of them. */
export function digestOf(name: string, files: readonly ListedFile[]): string {
  const numbers = new Float64Array(files.length * 5);
  files.forEach(({ size, mode, mtimeMs, ino, ctimeMs }, at) => {
    numbers.set([size, mode, mtimeMs, ino, ctimeMs], at * 5);
  });
  const paths = files.map(({ path }) => path).join("\0");
  return createHash("sha256").update(`${name}\0${paths}\0\0`).update(numbers).digest("hex");
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (isOutOfReach(error)) return [];
    throw error;
  }
}

function statsOf(path: string): Stats | null {
  try {
    return lstatSync(path);
  } catch (error) {
    // A name that is not UTF-8 is there for Docker, but not under the text that we have for it.
    if (isOutOfReach(error) && !path.includes("\ufffd")) return null;
    throw error;
  }
}

/** For Docker too, which runs as the same user. */
function isOutOfReach(error: unknown): boolean {
  return error instanceof Error && "code" in error && ["ENOENT", "ENOTDIR", "EACCES"].includes(`${error.code}`);
}
