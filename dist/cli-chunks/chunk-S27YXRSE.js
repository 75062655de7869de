import {
  require_tar_stream
} from "./chunk-WBI7RF5B.js";
import {
  require_promises
} from "./chunk-P4QBAHNA.js";
import {
  require_zlib
} from "./chunk-VGOL5J2V.js";
import {
  require_path
} from "./chunk-R6IFCU44.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/health/contents/tar-entries.ts
var import_node_path = __toESM(require_path(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_zlib = __toESM(require_zlib(), 1);
var import_tar_stream = __toESM(require_tar_stream(), 1);
async function* tarEntries(archive) {
  const reader = (0, import_tar_stream.extract)({ allowUnknownFormat: true });
  const feeding = (0, import_promises.pipeline)(archive, reader);
  feeding.catch(() => {
  });
  for await (const entry of reader) yield { header: entry.header, bytes: entry };
  await feeding;
}
async function* fileEntries(archive, folder = "") {
  const pathOf = (name) => import_node_path.posix.join("/", folder, name).replace(/^\/|\/$/g, "");
  for await (const { header, bytes } of tarEntries(archive)) {
    let checksum = 0;
    for await (const chunk of bytes) checksum = (0, import_node_zlib.crc32)(chunk, checksum);
    const { name, type, size, linkname } = header;
    const pax = { ...header.pax };
    const path = pathOf(pax["GNU.sparse.name"] ?? name);
    if (Object.keys(pax).some((key) => key.startsWith("GNU.sparse."))) yield { path, kind: "special" };
    else if (type === "file") yield { path, kind: "file", size, checksum };
    else if (type === "symlink") yield { path, kind: "symlink", target: linkname };
    else if (type === "link") yield { path, kind: "hardlink", target: pathOf(linkname) };
    else yield { path, kind: type === "directory" ? "folder" : "special" };
  }
}

export {
  tarEntries,
  fileEntries
};
