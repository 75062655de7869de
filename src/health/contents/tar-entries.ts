import { posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { extract, type Header } from "tar-stream";

export type Bytes = AsyncIterable<Uint8Array>;

/** What is compared of a file. Owners, modes and times are not: engines change them when they unpack. */
export type FileFacts =
  | { kind: "file"; size: number; checksum: number }
  | { kind: "symlink" | "hardlink"; target: string }
  | { kind: "folder" }
  /** A device, a pipe or a file in a sparse format. An engine may leave it out or store it in another way. */
  | { kind: "special" };

/** `path` has no slash at either end. */
export type FileEntry = FileFacts & { path: string };

/** Each entry's bytes must be read to their end before the next entry comes. */
export async function* tarEntries(archive: Bytes): AsyncGenerator<{ header: Header; bytes: Bytes }> {
  const reader = extract({ allowUnknownFormat: true } as object);
  // Its error also ends the loop.
  const feeding = pipeline(archive, reader as unknown as NodeJS.WritableStream);
  feeding.catch(() => {});
  for await (const entry of reader) yield { header: entry.header, bytes: entry as Bytes };
  await feeding;
}

/** The files in an archive of a file system, or of its part under `folder`. */
export async function* fileEntries(archive: Bytes, folder = ""): AsyncGenerator<FileEntry> {
  const pathOf = (name: string) => posix.join("/", folder, name).replace(/^\/|\/$/g, "");
  for await (const { header, bytes } of tarEntries(archive)) {
    let checksum = 0;
    for await (const chunk of bytes) checksum = crc32(chunk, checksum);
    const { name, type, size, linkname } = header;
    const pax: Record<string, string> = { ...(header.pax as object | null) };
    const path = pathOf(pax["GNU.sparse.name"] ?? name);
    if (Object.keys(pax).some((key) => key.startsWith("GNU.sparse."))) yield { path, kind: "special" };
    else if (type === "file") yield { path, kind: "file", size, checksum };
    else if (type === "symlink") yield { path, kind: "symlink", target: linkname };
    else if (type === "link") yield { path, kind: "hardlink", target: pathOf(linkname) };
    else yield { path, kind: type === "directory" ? "folder" : "special" };
  }
}
