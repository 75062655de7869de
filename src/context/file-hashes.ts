// The hashes of listed files, for the guard against stale files and for the record of inputs.
import { createHash } from "node:crypto";
import { createReadStream, lstatSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import { setImmediate } from "node:timers/promises";
import { readState, writeState } from "../core/state.ts";
import { type ListedFile, stampOf } from "./list-files.ts";
import type { LocalContext } from "./local-contexts.ts";

const LARGEST_READ_AT_ONCE = 2 ** 20;
/** Synchronous calls are several times faster, but the build's output and signals have to be let through. */
const BUSY_MS = 10;

/** It is Git's id for the same contents, which shows whether a file is as it was committed. */
function newHash(size: number) {
  return createHash("sha1").update(`blob ${size}\0`);
}

export function hashOf(text: string): string {
  return newHash(Buffer.byteLength(text)).update(text).digest("hex");
}

/** Such a file may hold little but a password, which its hash would give away. */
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

/** The same for some of a context's files. It reads none that an earlier run has read and that is unchanged. */
export async function hashUnknownFiles(
  { folder, ignore, files }: Pick<LocalContext, "folder" | "ignore" | "files">,
  wanted: readonly ListedFile[],
  signal: AbortSignal,
): Promise<void> {
  if (!files || wanted.every(({ hash }) => hash)) return;
  const key = { kind: "file-hashes", name: JSON.stringify([hostname(), folder, ignore]) };
  const keyOf = (file: ListedFile) => `${stampOf(file)}:${file.size}`;
  const known = new Map(readState<[string, string][]>(key));
  let found = 0;
  for (const file of files) {
    const hash = known.get(keyOf(file));
    if (hash) [file.hash, found] = [hash, found + 1];
  }
  try {
    await hashFiles(wanted, signal);
  } finally {
    // Also when time ran out, so that the next run goes on from here.
    const hashed = files.filter(({ hash, path }) => hash && !isLoginFile(path));
    const entries = () => hashed.map((file) => [keyOf(file), file.hash]);
    if (hashed.length > found) writeState(key, entries());
  }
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
