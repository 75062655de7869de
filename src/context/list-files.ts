import { createHash } from "node:crypto";
import { createReadStream, lstatSync, readdirSync, readFileSync, type Stats } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { folderExcluder } from "./ignore-file.ts";

export interface ListedFile extends Pick<Stats, "size" | "mode" | "mtimeMs" | "ino" | "ctimeMs"> {
  folder: string;
  /** From `folder`, with `/` on every system. */
  path: string;
}

/** Synchronous calls are several times faster, so a signal has to be let through now and then. */
const FILES_BETWEEN_PAUSES = 2000;
const LARGEST_READ_AT_ONCE = 2 ** 20;
/** The step of the coarsest file system's clock. */
const COARSE_TICK_MS = 2000;

/** The regular files that Docker may send from a folder. Of what is ignored, only whole folders are left out. */
export async function listFiles(folder: string, ignore: readonly string[], signal: AbortSignal): Promise<ListedFile[]> {
  const isExcluded = folderExcluder(ignore);
  const files: ListedFile[] = [];
  const prefixes = [""];
  let seen = 0;
  for (const prefix of prefixes) {
    for (const name of namesIn(`${folder}/${prefix}`)) {
      if (++seen % FILES_BETWEEN_PAUSES === 0) await setImmediate(null, { signal });
      const path = prefix + name;
      const stats = statsOf(`${folder}/${path}`);
      if (stats?.isFile()) files.push(listed(folder, path, stats));
      else if (stats?.isDirectory() && !isExcluded(path)) prefixes.push(`${path}/`);
    }
  }
  return files;
}

export function listed(folder: string, path: string, { size, mode, mtimeMs, ino, ctimeMs }: Stats): ListedFile {
  // Where times are whole seconds, the file may change again and keep this one. So it gets a time that never recurs.
  const isUnsettled = ctimeMs % 1000 === 0 && Math.abs(Date.now() - ctimeMs) < COARSE_TICK_MS;
  return { folder, path, size, mode, mtimeMs, ino, ctimeMs: isUnsettled ? Math.random() : ctimeMs };
}

/** Any change gives a file another stamp, because no program can set a `ctime`. */
export function stampOf({ ino, ctimeMs }: ListedFile): string {
  return `${ino}:${ctimeMs}`;
}

/** If not, its date is that of its last change, which no other version of it has. */
export function mayBeBackdated({ mtimeMs, ctimeMs }: ListedFile): boolean {
  return mtimeMs !== ctimeMs;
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

/** Of each file's contents. One that cannot be read is left out. */
export async function hashFiles(files: readonly ListedFile[], signal: AbortSignal): Promise<Map<ListedFile, string>> {
  const hashes = new Map<ListedFile, string>();
  for (const file of files) {
    await setImmediate(null, { signal });
    const [path, hash] = [`${file.folder}/${file.path}`, createHash("sha256")];
    try {
      if (file.size <= LARGEST_READ_AT_ONCE) hash.update(readFileSync(path));
      else for await (const bytes of createReadStream(path, { signal })) hash.update(bytes);
      hashes.set(file, hash.digest("base64url"));
    } catch {
      signal.throwIfAborted();
    }
  }
  return hashes;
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
