import { inOrder, inStore, type Signature } from "./signature.ts";

const NO_SPACE = /[Nn]o space left on device(?!: (?!unknown))/;

/** A blob of the builder's own store fails its digest or its size. A download that did would name its address. */
export const DAMAGED_BLOB = /unexpected digest sha256:\w{64} copied/;
export const UNREADABLE_CONFIG = [
  /failed to read config content: .{0,60}unexpected EOF/, /failed to read config content: .{0,600}not found/,
  /failed to parse image config: unexpected end of JSON/, /failed to resolve source metadata for \S{1,400}: unexpected EOF$/,
];

export const storageErrors: readonly Signature[] = [
  // An error that neither the builder nor the daemon passed on is about the client's disk, whatever path it names.
  { code: "engine/disk-full", during: [null], generic: true,
    hint: "free space on the machine that runs the docker command, on the disk of the path that the message names", any: [
    inOrder(
      /^(?:.{0,30}failed with: )?(?:ERROR|error): /,
      /(?!.{0,400}(?:failed to solve|rpc error|from daemon|Service '))/,
      /.{0,2000}(?:no space left on device|disk quota exceeded)/,
    ),
  ] },
  { code: "engine/disk-full", prunable: true, any: [
    inStore(NO_SPACE), inOrder(/\/var\/lib\/(?:docker|buildkit|containerd)\/(?!volumes\/).{1,2000}/, NO_SPACE),
    inOrder(/Error processing tar file.{1,2000}/, NO_SPACE),
  ] },
  { code: "engine/disk-full", any: [
    inOrder(/[Uu]ntar|ApplyLayer|processing tar file|register layer|from daemon|failed to copy/, /.{1,2000}/, NO_SPACE),
    /thin pool has \d+ free/i, "There is not enough space on the disk. (0x70)",
  ] },
  { code: "engine/disk-full", generic: true,
    any: [/(?:no space left on device|disk quota exceeded|not enough space on the disk)(?!: (?!unknown))/i] },
  { code: "engine/internal", generic: true,
    hint: "check the disk under Docker's data root (dmesg), then restart Docker",
    any: ["input/output error", "read-only file system", "structure needs cleaning", "stale file handle"] },
  { code: "engine/internal", generic: true,
    hint: "raise the limit on open files (LimitNOFILE, ulimit -n) of the daemon or builder, or run fewer builds at once",
    any: ["too many open files"] },
  // The daemon skipped this layer when it started, because the one below it was missing then.
  { code: "engine/internal", hint: "restart Docker, so that it reads its layers again: sudo systemctl restart docker",
    any: [/rename \S{1,400}\/layerdb\/tmp\/\S{1,400} \S{1,400}: file exists/] },
  { code: "engine/internal", prunable: true, any: ["failed to get state for index"] },
  { code: "engine/internal", any: [
    "inconsistent graph state", /ref \S{1,200} locked/,
    /(?:mount|overlay2|remove).{0,400}device or resource busy/,
  ] },
  { code: "engine/cache-corrupt", prunable: true, any: [
    inStore(/no such file or directory/), inStore(/too many levels of symbolic links/), inStore(/blob not found/),
    /parent snapshot \S{1,200} does not exist/, "unlazy requires an applier",
    // The builder keeps a bad blob that it imported, and meets it again without the import.
    "cache key: archive/tar: invalid tar header",
  ] },
  // These may also be a fault on the way to a registry, so only a check of the store can lead to a deletion.
  { code: "engine/cache-corrupt", any: [
    DAMAGED_BLOB, ...UNREADABLE_CONFIG, "provided digest did not match uploaded content",
    /failed to push \S{1,400}: short read: expected/,
  ] },
  // The daemon has an image's name and configuration, but has lost its layers.
  { code: "engine/cache-corrupt", during: ["pull"], any: [/(?:^|: )hostname required$/] },
  { code: "engine/cache-corrupt",
    hint: "the legacy builder can lose a layer between two COPY steps: build again, use BuildKit, or put RUN true between them",
    any: [/failed to export image: failed to create image: failed to get layer \S{1,80}: layer does not exist/] },
  // No prune is known to cure these. Another job's prune in the middle of the build causes several of them.
  { code: "engine/cache-corrupt",
    hint: "build again, with no prune running beside it; if the error stays, run buildmedic doctor, which tells damage from a fault of this Docker version", any: [
    /snapshot (?:\S{0,200}:? )?(?:does not exist|not found)/, /content (?:digest \S{0,80}|sha256:\w{1,64}): not found/,
    /lease \S{1,100} not found/, "layer does not exist", /failed to prepare .{0,400}does not exist: not found/,
    "invalid mutable ref", /failed to load cache: .{0,200}not found/,
    /(?:No such|unable to find) image:? "?sha256:/, "unknown parent image ID",
    /failed to (?:prepare|mount) \S{1,300}.{0,2000}?no such file or directory/,
    /failed to prepare \S{1,80} as \S{1,80}: .{0,300}invalid argument/,
    /readlink \S{1,300}overlay2\S{0,200}: invalid argument/, /failed to get (?:dead |deleted )?record /,
    "missing parent ", "invalid not-modified ETag", /failed to (?:get|find) (?:layer|snapshot|parent).{0,300}not found/,
    "failed to get digest sha256", "file integrity checksum failed", "missing descriptor handlers for lazy blobs",
    "failed to get diff ID", "failed to restore missing snapshot", "no blobs for snapshot", "unknown layer",
    "could not verify layer data", /missing blob sha256/, "no blob set for cache record", "failed to stat snapshot",
  ] },
];
