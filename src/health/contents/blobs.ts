// Reads an image archive. Its blobs come in no useful order, so what each holds waits in a file and not in memory.

import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { createInterface } from "node:readline";
import { pipeline as connect } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { Decompress } from "fzstd";
import { messageOf, type Session } from "../../core/session.ts";
import type { ImageConfig, Manifest } from "../../docker/registry/repository.ts";
import { type Bytes, tarEntries } from "../../docker/tar.ts";
import { type FileEntry, fileEntries } from "./tar-entries.ts";

export interface LayerListing {
  /** The entries that delete a file of a lower layer, or all files in a folder. */
  whiteouts: readonly string[];
  /** Whether any file has a byte in it. */
  hasData: boolean;
  entries(): AsyncIterable<FileEntry>;
}

export interface Blobs {
  /** By digest. A string says why the blob could not be read as a layer. */
  layers: Map<string, LayerListing | string>;
  /** The files that hold the JSON blobs, by digest. The archive's own index is `index.json`. */
  documents: Map<string, string>;
  /** The digests of blobs whose bytes have another digest. */
  altered: Set<string>;
  /** The blob that was being read, unless it came whole and sound. An engine that meets a damaged blob ends the archive there. */
  last: string | null;
  folder: string;
}

/** The first byte of each format. */
const [GZIP, ZSTD, JSON_OBJECT] = [0x1f, 0x28, 0x7b];
/** The largest manifest that registries take. Larger JSON is an attestation. */
const MAX_DOCUMENT_BYTES = 4 * 2 ** 20;
/** Four bytes of zstd can stand for 128 KiB, and the decoder cannot be paused within one piece. */
const ZSTD_PIECE_BYTES = 512;

export function noBlobs(folder: string): Blobs {
  return { layers: new Map(), documents: new Map(), altered: new Set(), last: null, folder };
}

/** The listings last only while `use` runs. */
export async function withBlobs<T>({ scratch }: Session, use: (blobs: Blobs) => Promise<T>): Promise<T> {
  const blobs = noBlobs(await mkdtemp(join(scratch, "blobs-")));
  return use(blobs).finally(() => rm(blobs.folder, { recursive: true, force: true }));
}

/** One layer's blob. Null unless it is a layer and has that digest. */
export async function readLayer(bytes: Bytes, expected: string, folder: string): Promise<LayerListing | null> {
  const { digest, content } = await readBlob(bytes, Number.POSITIVE_INFINITY, join(folder, randomUUID()));
  return digest === expected && content && content !== "document" && !("error" in content) ? content : null;
}

/** Fills in `blobs` as it goes, so that an archive that breaks off still shows where. */
export async function readBlobs(archive: Bytes, blobs: Blobs): Promise<void> {
  for await (const { header, bytes } of tarEntries(archive)) {
    const hex = /^blobs\/sha256\/([0-9a-f]{64})$/.exec(header.name)?.[1];
    const named = hex ? `sha256:${hex}` : null;
    blobs.last = named ?? blobs.last;
    const file = join(blobs.folder, randomUUID());
    const { digest, size, content } = await readBlob(bytes, header.size, file);
    if (size !== header.size) throw new Error(`the archive ends within ${header.name}`);
    if (named === digest) blobs.last = null;
    if (named && named !== digest) blobs.altered.add(named);
    else if (content === "document") blobs.documents.set(header.name === "index.json" ? header.name : digest, file);
    else if (content) blobs.layers.set(digest, "error" in content ? content.error : content);
  }
}

async function readBlob(bytes: Bytes, expectedSize: number, file: string) {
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

  let content: LayerListing | "document" | { error: string } | null = null;
  const format = first.done ? null : first.value[0];
  if (format === JSON_OBJECT && expectedSize <= MAX_DOCUMENT_BYTES) {
    await writeFile(file, await buffer(whole()));
    content = "document";
  } else if (format !== null) {
    const tar = format === GZIP ? gunzip(whole()) : format === ZSTD ? unzstd(whole()) : whole();
    content = await listLayer(tar, file).catch((error) => ({ error: messageOf(error) }));
  }
  while (!(await chunks.next()).done);
  return { digest: `sha256:${hash.digest("hex")}`, size, content };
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

async function listLayer(tar: Bytes, file: string): Promise<LayerListing> {
  const whiteouts: string[] = [];
  let hasData = false;
  await pipeline(async function* () {
    for await (const entry of fileEntries(tar)) {
      hasData ||= entry.kind === "file" && entry.size > 0;
      if (posix.basename(entry.path).startsWith(".wh.")) whiteouts.push(entry.path);
      else yield `${JSON.stringify(entry).replace(/[\u2028\u2029]/g, escapeSeparator)}\n`;
    }
  }, createWriteStream(file));
  async function* entries(): AsyncIterable<FileEntry> {
    for await (const line of createInterface(createReadStream(file))) yield JSON.parse(line);
  }
  return { whiteouts, hasData, entries };
}

/** Newer Node also ends a line at these two, and JSON leaves them as they are. */
function escapeSeparator(separator: string): string {
  return `\\u${separator.charCodeAt(0).toString(16)}`;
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
export async function imagesUnder(blobs: Blobs, digest: string): Promise<ImageLayers[]> {
  const read = async (key = ""): Promise<Document> => {
    const file = blobs.documents.get(key);
    return file ? JSON.parse(await readFile(file, "utf8")) : {};
  };
  const { manifests = [], config, layers } = await read(digest);
  if (!config) return (await Promise.all(manifests.map((child) => imagesUnder(blobs, child.digest)))).flat();
  const { os = "unknown", rootfs } = await read(config.digest);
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
