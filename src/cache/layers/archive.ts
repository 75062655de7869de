// Layers as one archive of a `type=local` cache, for builders that cannot use `type=gha`.

import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { formatAttributes } from "../../core/attributes.ts";
import { messageOf } from "../../core/session.ts";
import type { Manifest } from "../../docker/registry/repository.ts";
import type { Flag } from "../../request/request.ts";
import { runSideBuildOrThrow } from "../../side/side-build.ts";
import type { CacheContext, LastBuild } from "../restored-cache.ts";
import { blobPath, type CacheEntry, DamagedEntry, type EntryItem } from "../service/entry.ts";
import type { CacheStore } from "../service/store.ts";
import { buildsToExport, COMPLETE, hasNewSteps, PARTIAL } from "./export-layers.ts";

const CONFIGURATION = "application/vnd.buildkit.cacheconfig.v0";

export async function checkArchive(folder: string, { items, blobs }: CacheEntry): Promise<void> {
  const needed = await blobsOf(folder, items).catch((error) => {
    throw new DamagedEntry(messageOf(error));
  });
  const missing = Object.keys(needed).find((digest) => !Object.hasOwn(blobs, digest));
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
export async function exportArchive(context: CacheContext, { folder, entry }: CacheStore, last: LastBuild) {
  const old = entry?.items ?? [];
  const complete = old.filter(({ name }) => name === COMPLETE);
  if (!hasNewSteps(last) && (last.failure ? old : complete).length > 0) return null;

  const digests = new Set<string>();
  for (const build of await buildsToExport(context, last)) {
    await rm(join(folder, "index.json"), { force: true });
    // Blobs that are in the folder already are not written again.
    const value = formatAttributes({ type: "local", dest: folder, mode: "max" });
    await runSideBuildOrThrow(context.session, { ...build, flags: [{ name: "cache-to", value }] });
    const { manifests }: Manifest = JSON.parse(await readFile(join(folder, "index.json"), "utf8"));
    const digest = manifests?.at(-1)?.digest;
    if (!digest) throw new Error("the builder exported no cache");
    digests.add(digest);
  }
  if (digests.size === 0) return null;
  const fresh = [...digests].map((digest) => ({ name: last.failure ? PARTIAL : COMPLETE, digest }));
  const items = last.failure ? [...complete, ...fresh] : fresh;
  return { items, blobs: await blobsOf(folder, items) };
}

/** The size of each blob that they need. A `local` cache is an OCI layout whose manifest lists layers and one configuration. */
async function blobsOf(folder: string, items: readonly EntryItem[]): Promise<CacheEntry["blobs"]> {
  const sizes: Record<string, number> = {};
  for (const { digest } of items) {
    const bytes = await readFile(blobPath(folder, digest));
    const { manifests, layers, config }: Manifest = JSON.parse(bytes.toString());
    const parts = [manifests ?? [], layers ?? [], config ?? []].flat();
    if (!parts.some(({ mediaType }) => mediaType === CONFIGURATION))
      throw new Error("its manifest is not that of a build cache");
    sizes[digest] = bytes.length;
    for (const part of parts) sizes[part.digest] = part.size ?? 0;
  }
  return sizes;
}
