import { posix } from "node:path";
import { crc32 } from "node:zlib";
import { type Bytes, tarEntries } from "../../docker/tar.ts";

/** What is compared of a file. Owners, modes and times are not: engines change them when they unpack. */
export type FileFacts =
  | { kind: "file"; size: number; checksum: number }
  | { kind: "symlink" | "hardlink"; target: string }
  | { kind: "folder" }
  /** A device, a pipe or a file in a sparse format. An engine may leave it out or store it in another way. */
  | { kind: "special" };

/** `path` has no slash at either end. */
export type FileEntry = FileFacts & { path: string };

/** The files in an archive of a file system, or of its part under `folder`. */
export async function* fileEntries(archive: Bytes, folder = ""): AsyncGenerator<FileEntry> {
  const pathOf = (name: string) => posix.join("/", folder, name).replace(/^\/|\/$/g, "");
  for await (const { header, pax, bytes } of tarEntries(archive)) {
    let checksum = 0;
    for await (const chunk of bytes) checksum = crc32(chunk, checksum);
    const { name, type, size, linkname } = header;
    const path = pathOf(pax["GNU.sparse.name"] ?? name);
    if (Object.keys(pax).some((key) => key.startsWith("GNU.sparse."))) yield { path, kind: "special" };
    else if (type === "file") yield { path, kind: "file", size, checksum };
    else if (type === "symlink") yield { path, kind: "symlink", target: linkname };
    else if (type === "link") yield { path, kind: "hardlink", target: pathOf(linkname) };
    else yield { path, kind: type === "directory" ? "folder" : "special" };
  }
}
