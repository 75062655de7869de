// The hashes of listed files, for the guard against stale files and for the record of inputs.
import { createHash } from "node:crypto";
import { createReadStream, lstatSync, readFileSync } from "node:fs";
import { type ListedFile, pauses, stampOf } from "./list-files.ts";

const LARGEST_READ_AT_ONCE = 2 ** 20;

/** It is Git's id for the same contents, which shows whether a file is as it was committed. */
function newHash(size: number) {
  return createHash("sha1").update(`blob ${size}\0`);
}

export function hashOf(text: string): string {
  return newHash(Buffer.byteLength(text)).update(text).digest("hex");
}

/** Such a file may hold little but a password, which its hash would give away. So that is never stored. */
export function isLoginFile(path: string): boolean {
  return /(^|\/)(\.env\.[^/]*|[^/]*\.env|\.(npmrc|netrc|pypirc|pgpass|git-credentials))$/i.test(path);
}

/** Gives each file its `hash`, unless it cannot be read or has changed since it was listed. */
export async function hashFiles(files: readonly ListedFile[], signal: AbortSignal): Promise<void> {
  const pause = pauses(signal);
  for (const file of files) {
    if (file.hash) continue;
    await pause();
    const hash = newHash(file.size);
    const path = `${file.folder}/${file.path}`;
    try {
      if (file.size <= LARGEST_READ_AT_ONCE) hash.update(readFileSync(path));
      else for await (const bytes of createReadStream(path, { signal })) hash.update(bytes);
      if (stampOf(lstatSync(path)) === stampOf(file)) file.hash = hash.digest("hex");
    } catch {
      signal.throwIfAborted();
    }
  }
}
