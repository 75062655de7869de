// The format is a promise to later releases; docs/reference.md describes it.

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { link, lstat, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import type { CacheKind } from "../options.ts";

/** Part of every entry's identity in the cache service. */
export const ENTRY_FOLDER = "buildmedic-cache";
const INDEX = "entry.json";
/** Only an entry with `scopes` needs version 2, so older releases can still read the others. */
const VERSIONS = [1, 2];

export interface EntryItem {
  name: string;
  digest: string;
}

export interface CacheEntry {
  items: readonly EntryItem[];
  /** The size of every blob, by digest. */
  blobs: Readonly<Record<string, number>>;
  /** For layers that BuildKit has stored itself: the `scope` of each `type=gha` cache. */
  scopes?: readonly { name: string; scope: string }[];
  /** How many times in a row `type=gha` has failed, and the date of the last. */
  ghaFailures?: { count: number; last: string };
}

/** The fault is in the stored entry, so every job that restores it would meet it. Nothing else drops an entry. */
export class DamagedEntry extends Error {}

export const emptyEntry: CacheEntry = { items: [], blobs: {} };

export function sizeOf({ blobs }: CacheEntry): number {
  return Object.values(blobs).reduce((sum, size) => sum + size, 0);
}

export function blobFolder(folder: string): string {
  return join(folder, "blobs", "sha256");
}

export function blobPath(folder: string, digest: string): string {
  const hex = /^sha256:([0-9a-f]{64})$/.exec(digest)?.[1];
  if (!hex) throw new DamagedEntry("it names a blob by something other than a SHA-256 digest");
  return join(blobFolder(folder), hex);
}

export async function digestOf(path: string, signal: AbortSignal): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 1 << 20 })) hash.update(chunk);
  return `sha256:${hash.digest("hex")}`;
}

/** Lays an entry out in `folder`, with links to the blobs in `store`. */
export async function writeEntry(folder: string, kind: CacheKind, entry: CacheEntry, store: string): Promise<void> {
  await mkdir(blobFolder(folder), { recursive: true });
  for (const digest of Object.keys(entry.blobs)) await link(blobPath(store, digest), blobPath(folder, digest));
  await writeFile(join(folder, INDEX), JSON.stringify({ version: entry.scopes ? 2 : 1, kind, ...entry }));
}

/** Checks every byte. Throws what is wrong with it. */
export async function readEntry(folder: string, kind: CacheKind, signal: AbortSignal): Promise<CacheEntry> {
  const files = await filesIn(folder);
  if (!files.delete(join(folder, INDEX))) throw new DamagedEntry(`it has no ${INDEX}`);
  const entry = parseIndex(await readFile(join(folder, INDEX), "utf8"), kind);
  for (const [digest, size] of Object.entries(entry.blobs)) {
    const path = blobPath(folder, digest);
    const blob = `blob ${digest.slice(0, 19)}`;
    if (!files.delete(path)) throw new DamagedEntry(`${blob} is missing`);
    if ((await lstat(path)).size < size) throw new DamagedEntry(`${blob} is truncated`);
    if ((await digestOf(path, signal)) !== digest) throw new DamagedEntry(`${blob} was altered`);
  }
  if (files.size > 0) throw new DamagedEntry(`it holds a file that its ${INDEX} does not list`);
  return entry;
}

/** A link could lead the builder to a file outside the entry. */
async function filesIn(folder: string): Promise<Set<string>> {
  if (!(await lstat(folder).catch(() => null))?.isDirectory())
    throw new DamagedEntry(`it has no folder ${ENTRY_FOLDER}`);
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  if (found.some((each) => !each.isFile() && !each.isDirectory()))
    throw new DamagedEntry("it holds a link or a special file");
  return new Set(found.filter((each) => each.isFile()).map(({ parentPath, name }) => join(parentPath, name)));
}

function parseIndex(text: string, kind: CacheKind): CacheEntry {
  const malformed = new DamagedEntry(`its ${INDEX} is malformed`);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), text);
  if (!json.success) throw malformed;
  const { version } = json.output;
  if (!VERSIONS.includes(version))
    throw new DamagedEntry(`it has format ${version}, and this release reads ${VERSIONS.join(" and ")}`);

  const integer = v.pipe(v.number(), v.safeInteger());
  // A scope becomes part of a flag.
  const scope = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));
  const fields = v.object({
    items: v.array(v.object({ name: v.string(), digest: v.string() })),
    blobs: v.record(v.string(), integer),
    ghaFailures: v.fallback(v.optional(v.object({ count: integer, last: v.string() })), undefined),
  });
  const withScopes = v.object({ ...fields.entries, scopes: v.array(v.object({ name: v.string(), scope })) });
  const { success, output: entry } = v.safeParse(version === 1 ? fields : withScopes, json.output);
  if (!success || json.output.kind !== kind) throw malformed;
  if (!entry.items.every(({ digest }) => Object.hasOwn(entry.blobs, digest))) throw malformed;
  return entry;
}
