// The only reader and writer of tar archives.
import { createReadStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { extract, type Header, pack } from "tar-stream";
import { outputOf } from "./process.ts";
import { LONG_CALL_SECONDS } from "./time-limit.ts";

export type Bytes = AsyncIterable<Uint8Array>;

export interface TarEntry {
  header: Header;
  /** The records of its extended header, such as attributes and the names of sparse files. */
  pax: Record<string, string>;
  /** They may be left unread. Once begun, they must be read to their end. */
  bytes: Bytes;
}

export interface TarFile extends Partial<Pick<Header, "mode" | "uid" | "gid">> {
  name: string;
  data: string | Buffer;
}

/** tar-stream takes a mode of 0 for none. With this type bit it is never 0. */
const PLAIN_FILE = 0o100000;

export async function* tarEntries(archive: Bytes): AsyncGenerator<TarEntry> {
  const reader = extract({ allowUnknownFormat: true } as object);
  // Its error also ends the loop.
  const feeding = pipeline(archive, reader as unknown as NodeJS.WritableStream);
  feeding.catch(() => {});
  for await (const entry of reader) {
    yield { header: entry.header, pax: { ...(entry.header.pax as object | null) }, bytes: entry as Bytes };
    entry.resume();
  }
  await feeding;
}

/** In memory only. */
export function createTar(files: readonly TarFile[]): Promise<Buffer> {
  const tar = pack();
  for (const { data, mode = 0o644, ...header } of files) tar.entry({ ...header, mode: mode | PLAIN_FILE }, data);
  tar.finalize();
  return buffer(tar as Bytes);
}

/** Those `files`, and then the ones at these `paths` in `folder`, which may be of any size. */
export function streamTar(files: readonly TarFile[], folder: string, paths: readonly string[], signal: AbortSignal) {
  const tar = pack();
  async function fill(): Promise<void> {
    for (const { data, ...header } of files) tar.entry(header, data);
    for (const name of paths) {
      const entry = tar.entry({ name, size: (await stat(join(folder, name))).size });
      await pipeline(createReadStream(join(folder, name)), entry as unknown as NodeJS.WritableStream, { signal });
    }
    tar.finalize();
  }
  fill().catch((error) => tar.destroy(error));
  return Readable.from(tar as Bytes, { objectMode: false });
}

/** Every archive that Docker accepts as a context has a zero byte in its first block, and no Dockerfile has. */
export async function isArchive(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer: block, bytesRead } = await file.read({ buffer: Buffer.alloc(512) }).finally(() => file.close());
  return block.subarray(0, bytesRead).includes(0);
}

/** For a context from standard input. It may be in bzip2 or xz, which only the system's tar can read. */
export function systemTar(args: readonly string[], signal: AbortSignal): Promise<string> {
  return outputOf(["tar", ...args], { signal, limitSeconds: LONG_CALL_SECONDS });
}
