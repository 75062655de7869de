// Layers as one archive of a `type=local` cache, for builders that cannot use `type=gha`.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { formatAttributes } from "../../core/attributes.ts";
import { messageOf } from "../../core/session.ts";
import type { Flag } from "../../request/request.ts";
import { type CacheEntry, DamagedEntry, type EntryItem } from "../service/entry.ts";
import type { CacheStore } from "../service/store.ts";
import { COMPLETE, type ExportLayers, PARTIAL } from "./export-layers.ts";
import { exportedDigest, readLayerCache } from "./local-cache.ts";

/** The stage that gathers a failed build's steps adds records of its own, whose layers are empty archives. */
const EMPTY_STACK_BYTES = 1024;

export async function checkArchive(folder: string, { items, blobs }: CacheEntry): Promise<void> {
  const caches = await Promise.all(items.map(({ digest }) => readLayerCache(folder, digest))).catch((error) => {
    throw new DamagedEntry(messageOf(error));
  });
  const missing = caches.flatMap((cache) => Object.keys(cache.blobs)).find((digest) => !Object.hasOwn(blobs, digest));
  if (missing) throw new DamagedEntry(`blob ${missing.slice(0, 19)} is missing`);
}

export function importArchive({ folder, entry }: CacheStore): Flag[] {
  return (entry?.items ?? []).map(({ digest }) => ({
    name: "cache-from",
    value: formatAttributes({ type: "local", src: folder, digest }),
    optional: true,
  }));
}

/**
 * Null when there is nothing new. A success replaces everything, and a failure replaces the failure before it, so the
 * entry does not grow.
 */
export async function exportArchive(
  { folder, entry }: CacheStore,
  exportLayers: ExportLayers,
  complete: boolean,
): Promise<CacheEntry | null> {
  const digests = await exportLayers(async (build) => {
    await rm(join(folder, "index.json"), { force: true });
    // Blobs that are in the folder already are not written again.
    await build({ name: "cache-to", value: formatAttributes({ type: "local", dest: folder, mode: "max" }) });
    return exportedDigest(folder);
  });
  const read = (items: readonly EntryItem[]) => Promise.all(items.map(({ digest }) => readLayerCache(folder, digest)));
  const old = entry?.items ?? [];
  const fresh = [...new Set(digests)].map((digest) => ({ name: complete ? COMPLETE : PARTIAL, digest }));
  const known = new Set((await read(old)).flatMap(({ records }) => records.map(({ id }) => id)));
  const records = (await read(fresh)).flatMap((cache) => cache.records);
  if (!records.some(({ id, bytes }) => !known.has(id) && (complete || bytes > EMPTY_STACK_BYTES))) return null;

  const items = complete ? fresh : [...old.filter(({ name }) => name === COMPLETE), ...fresh];
  return { items, blobs: Object.fromEntries((await read(items)).flatMap(({ blobs }) => Object.entries(blobs))) };
}
