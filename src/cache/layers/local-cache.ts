// Reads BuildKit's `local` cache: an OCI layout whose manifest lists layers and one configuration.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Manifest } from "../../docker/registry/repository.ts";
import { blobPath } from "../service/entry.ts";

interface Configuration {
  layers?: { blob: string; parent?: number }[];
  records?: { digest: string; layers?: { layer?: number }[]; chains?: { layers: number[] }[] }[];
}

export interface LayerCache {
  /** The size of every blob that it needs, by digest. */
  blobs: Record<string, number>;
  /** Each cache key with its result. Unlike the manifest's digest, these owe nothing to order or dates. */
  records: { id: string; bytes: number }[];
}

const CONFIGURATION = "application/vnd.buildkit.cacheconfig.v0";

/** The manifest of the last export to `folder`. */
export async function exportedDigest(folder: string): Promise<string> {
  const { manifests }: Manifest = JSON.parse(await readFile(join(folder, "index.json"), "utf8"));
  const digest = manifests?.at(-1)?.digest;
  if (!digest) throw new Error("the builder exported no cache");
  return digest;
}

export async function readLayerCache(folder: string, digest: string): Promise<LayerCache> {
  const bytes = await readFile(blobPath(folder, digest));
  const manifest: Manifest = JSON.parse(bytes.toString());
  const parts = [manifest.manifests ?? [], manifest.layers ?? [], manifest.config ?? []].flat();
  const blobs = { [digest]: bytes.length, ...Object.fromEntries(parts.map((part) => [part.digest, part.size ?? 0])) };
  const configuration = parts.find(({ mediaType }) => mediaType === CONFIGURATION);
  if (!configuration) throw new Error("its manifest is not that of a build cache");
  const { layers = [], records = [] }: Configuration = JSON.parse(
    await readFile(blobPath(folder, configuration.digest), "utf8"),
  );

  const stackOf = (top: number) => {
    const stack = new Set([top]);
    for (const index of stack) if ((layers[index]?.parent ?? 0) >= 0) stack.add(layers[index]?.parent ?? 0);
    return [...stack].reverse();
  };
  const described = records.map((record) => {
    const top = record.layers?.[0];
    const stack = (top ? stackOf(top.layer ?? 0) : (record.chains?.[0]?.layers ?? [])).map(
      (index) => layers[index]?.blob ?? "",
    );
    return { id: [record.digest, ...stack].join(), bytes: stack.reduce((sum, blob) => sum + (blobs[blob] ?? 0), 0) };
  });
  return { blobs, records: described };
}
