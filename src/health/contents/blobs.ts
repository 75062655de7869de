// Reads an image archive, whose blobs come in no useful order.

import { createHash } from "node:crypto";
import { pipeline as connect } from "node:stream";
import { text } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { Decompress } from "fzstd";
import { messageOf } from "../../core/session.ts";
import type { ImageConfig, Manifest } from "../../docker/registry/repository.ts";
import { type Bytes, tarEntries } from "../../docker/tar.ts";
import { type FileEntry, fileEntries } from "./tar-entries.ts";

export type LayerListing = readonly FileEntry[];

export interface Blobs {
  /** By digest. A string says why the blob could not be read as a layer. */
  layers: Map<string, LayerListing | string>;
  /** The text of the JSON blobs, by digest. The archive's own index is `index.json`. */
  documents: Map<string, string>;
  /** The digests of blobs whose bytes have another digest. */
  altered: Set<string>;
  /** The blob that was being read, unless it came whole and sound. An engine that meets a damaged blob ends the archive there. */
  last: string | null;
}

/** The first byte of each format. */
const [GZIP, ZSTD, JSON_OBJECT] = [0x1f, 0x28, 0x7b];
/** The largest manifest that registries take. Larger JSON is an attestation. */
const MAX_DOCUMENT_BYTES = 4 * 2 ** 20;
/** Four bytes of zstd can stand for 128 KiB, and the decoder cannot be paused within one piece. */
const ZSTD_PIECE_BYTES = 512;

export function noBlobs(): Blobs {
  return { layers: new Map(), documents: new Map(), altered: new Set(), last: null };
}

/** One layer's blob. Null unless it is a layer and has that digest. */
export async function readLayer(bytes: Bytes, expected: string): Promise<LayerListing | null> {
  const { digest, layer } = await readBlob(bytes, Number.POSITIVE_INFINITY);
  return digest === expected && typeof layer === "object" ? layer : null;
}

/** Fills in `blobs` as it goes, so that an archive that breaks off still shows where. */
export async function readBlobs(archive: Bytes, blobs: Blobs): Promise<void> {
  for await (const { header, bytes } of tarEntries(archive)) {
    const hex = /^blobs\/sha256\/([0-9a-f]{64})$/.exec(header.name)?.[1];
    const named = hex ? `sha256:${hex}` : null;
    blobs.last = named ?? blobs.last;
    const { digest, size, document, layer } = await readBlob(bytes, header.size);
    if (size !== header.size) throw new Error(`the archive ends within ${header.name}`);
    if (named === digest) blobs.last = null;
    if (named && named !== digest) blobs.altered.add(named);
    else if (document) blobs.documents.set(header.name === "index.json" ? header.name : digest, document);
    else if (layer) blobs.layers.set(digest, layer);
  }
}

async function readBlob(bytes: Bytes, expectedSize: number) {
  const hash = createHash("sha256");
  let size = 0;
  const chunks = (async function* () {
    for await (const chunk of bytes) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  })();
  const first = await chunks.next();
  // It does not end `chunks` when its reader gives up, because the digest needs all of them.
  async function* whole(): Bytes {
    for (let next = first; !next.done; next = await chunks.next()) yield next.value;
  }

  let document: string | undefined;
  let layer: LayerListing | string | undefined;
  const format = first.done ? null : first.value[0];
  if (format === JSON_OBJECT && expectedSize <= MAX_DOCUMENT_BYTES) document = await text(whole());
  else if (format !== null) {
    const tar = format === GZIP ? gunzip(whole()) : format === ZSTD ? unzstd(whole()) : whole();
    layer = await listLayer(tar).catch(messageOf);
  }
  while (!(await chunks.next()).done);
  return { digest: `sha256:${hash.digest("hex")}`, size, document, layer };
}

function gunzip(bytes: Bytes): Bytes {
  return connect(bytes, createGunzip({ chunkSize: 2 ** 18 }), () => {});
}

/** Node has zstd only from version 22.15. */
async function* unzstd(bytes: Bytes): Bytes {
  const blocks: Uint8Array[] = [];
  const decoder = new Decompress((block) => blocks.push(block));
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; start += ZSTD_PIECE_BYTES) {
      decoder.push(chunk.subarray(start, start + ZSTD_PIECE_BYTES));
      if (blocks.length > 0) yield* blocks.splice(0);
    }
  }
  decoder.push(new Uint8Array(), true);
  yield* blocks;
}

async function listLayer(tar: Bytes): Promise<LayerListing> {
  const entries: FileEntry[] = [];
  for await (const entry of fileEntries(tar)) entries.push(entry);
  return entries;
}

/** One platform of an image. */
export interface ImageLayers {
  os: string;
  /** The layers' diff ids, and the digests of their blobs. */
  layers: readonly string[];
  blobs: readonly string[];
}

type Document = Manifest & ImageConfig;

/** The images that an index or a manifest leads to, as far as the archive has them. Attestations are none. */
export function imagesUnder(blobs: Blobs, digest: string): ImageLayers[] {
  const read = (key: string): Document => JSON.parse(blobs.documents.get(key) ?? "{}");
  const { manifests = [], config, layers } = read(digest);
  if (!config) return manifests.flatMap((child) => imagesUnder(blobs, child.digest));
  const { os = "unknown", rootfs } = read(config.digest);
  if (os === "unknown") return [];
  return [{ os, layers: rootfs?.diff_ids ?? [], blobs: (layers ?? []).map((layer) => layer.digest) }];
}

/** Throws when one of them is not in the archive, or is in a form that we cannot read. */
export function listingsOf({ layers }: Blobs, digests: readonly string[]): LayerListing[] {
  return digests.map((digest) => {
    const listing = layers.get(digest) ?? "the engine does not have its blob";
    if (typeof listing === "string") throw new Error(`layer ${digest.slice(0, 19)} cannot be read: ${listing}`);
    return listing;
  });
}
