import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { tarEntries } from "../../docker/tar.ts";

export interface TarContents {
  /** Covers names, data, owners, modes and links, but no times: tools touch what they only read. */
  fingerprint: string;
  headers: number;
}

export async function readTarContents(path: string, signal: AbortSignal): Promise<TarContents> {
  const hash = createHash("sha256");
  let headers = 0;
  for await (const { header, bytes } of tarEntries(createReadStream(path, { signal, highWaterMark: 1 << 20 }))) {
    headers++;
    hash.update(JSON.stringify(header, (key, value) => (/^[acm]time$|^byteOffset$/.test(key) ? undefined : value)));
    for await (const chunk of bytes) hash.update(chunk);
  }
  return { fingerprint: hash.digest("hex"), headers };
}
