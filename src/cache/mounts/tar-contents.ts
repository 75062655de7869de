import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";

const BLOCK = 512;
const SIZE = [124, 136] as const;
const TIME_AND_CHECKSUM = [136, 156] as const;

export interface TarContents {
  /** Covers names, data, owners, modes and links, but no times: tools touch what they only read. */
  fingerprint: string;
  headers: number;
}

export async function readTarContents(path: string, signal: AbortSignal): Promise<TarContents> {
  const hash = createHash("sha256");
  let headers = 0;
  let nextHeader = 0;
  // Every chunk is a whole number of blocks, so no header is split.
  const chunks: AsyncIterable<Buffer> = createReadStream(path, { signal, highWaterMark: 2048 * BLOCK });
  for await (const chunk of chunks) {
    while (nextHeader < chunk.length) {
      const header = chunk.subarray(nextHeader, nextHeader + BLOCK);
      const size = Number.parseInt(header.toString("latin1", ...SIZE), 8) || 0;
      if (header[0]) headers++;
      if (header.length === BLOCK) header.fill(0, ...TIME_AND_CHECKSUM);
      nextHeader += BLOCK * (1 + Math.ceil(Math.max(size, 0) / BLOCK));
    }
    nextHeader -= chunk.length;
    hash.update(chunk);
  }
  return { fingerprint: hash.digest("hex"), headers };
}
