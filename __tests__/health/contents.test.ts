// These verdicts lead to deletions, so each rule is also tested without an engine.
import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { describe, expect, test } from "vitest";
import { parseDockerfile } from "../../src/dockerfile/dockerfile.ts";
import { listingsOf, noBlobs, readBlobs } from "../../src/health/contents/blobs.ts";
import { checkpointsOf, reusedPart } from "../../src/health/contents/checkpoints.ts";
import { compareFiles } from "../../src/health/contents/compare-files.ts";
import { isWrittenByDocker } from "../../src/health/contents/confirm-file.ts";
import { pathsCovering } from "../../src/health/contents/container-files.ts";
import { lostLayers } from "../../src/health/contents/lost-layers.ts";
import { savableLayers } from "../../src/health/contents/overlay-images.ts";
import { stackLayers } from "../../src/health/contents/recorded-files.ts";
import { requireRoom } from "../../src/health/contents/room.ts";
import { damagedBlob, damageInMessage } from "../../src/health/contents/store-errors.ts";
import { fileEntries } from "../../src/health/contents/tar-entries.ts";
import { stepNamed } from "../log/steps.ts";

/** A name that ends in a slash is a folder. A value is a file's text, or more of its header. */
function tarOf(files) {
  const archive = pack();
  for (const [name, value] of Object.entries(files)) {
    const { data = "", ...header } = typeof value === "string" || Buffer.isBuffer(value) ? { data: value } : value;
    if (name.endsWith("/") || header.type) archive.entry({ name, type: "directory", ...header });
    else archive.entry({ name, ...header }, data);
  }
  archive.finalize();
  return buffer(archive);
}

async function* inPieces(bytes) {
  for (let start = 0; start < bytes.length; start += 700) yield bytes.subarray(start, start + 700);
}

const hexOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

async function recordedBy(...layers) {
  const blobs = await Promise.all(
    layers.map(async (files, index) => (index % 2 ? gzipSync(await tarOf(files)) : tarOf(files))),
  );
  const read = noBlobs();
  await readBlobs(
    inPieces(await tarOf(Object.fromEntries(blobs.map((blob) => [`blobs/sha256/${hexOf(blob)}`, blob])))),
    read,
  );
  return stackLayers(
    listingsOf(
      read,
      blobs.map((blob) => `sha256:${hexOf(blob)}`),
    ),
  );
}

async function differences(layers, actual) {
  const found = await compareFiles(await recordedBy(...layers), fileEntries(inPieces(await tarOf(actual))));
  return found.map(({ layer, problem }) => `${layer}: ${problem}`);
}

const symlink = (linkname) => ({ type: "symlink", linkname });
const hardlink = (linkname) => ({ type: "link", linkname });
const LONG = `${"n".repeat(200)}/${"é".repeat(100)}`;

// biome-ignore format: a table
test.each([
  ["a replaced file", [{ a: "1" }, { a: "22" }], { a: "22" }],
  ["a deleted folder", [{ "d/a": "1", b: "2" }, { ".wh.d": "" }], { b: "2" }],
  ["an opaque folder, whose marker comes last", [{ "d/a": "1" }, { "d/": "", "d/b": "2", "d/.wh..wh..opq": "" }], { "d/": "", "d/b": "2" }],
  ["a file in place of a folder", [{ "d/a": "1" }, { d: "2" }], { d: "2" }],
  ["hard links in another order", [{ b: "1", a: hardlink("b") }], { a: "1", b: hardlink("a") }],
  ["a hard link that outlives its file", [{ a: "1", b: hardlink("./a") }, { a: "22" }], { a: "22", b: "1" }],
  ["names with ./ and /", [{ "./": "", "./a": "1", "/b": "2" }], { a: "1", b: "2" }],
  ["a device that was not unpacked", [{ null: { type: "character-device" } }], {}],
  ["a socket, which no blob has", [{ a: "1" }], { a: "1", socket: "" }],
  ["a sparse file", [{ "GNUSparseFile.0/a": { data: "map", pax: { "GNU.sparse.name": "a" } } }], { a: "\0\0\0x" }],
  ["extended attributes", [{ a: { data: "1", pax: { "SCHILY.xattr.user.x": "a\nb" } } }], { a: "1" }],
  ["long names and line breaks", [{ [LONG]: "1", "a\n\u2028b": "2" }], { [`${"n".repeat(200)}/`]: "", [LONG]: "1", "a\n\u2028b": "2" }],
  ["a write through a symlink", [{ "usr/lib/a": "1", lib: symlink("usr/lib") }, { "lib/a": "22" }], { "usr/": "", "usr/lib/": "", "usr/lib/a": "22", lib: symlink("usr/lib") }],
  ["a write that covers a symlink", [{ "usr/lib/a": "1", lib: symlink("usr/lib") }, { "lib/a": "22" }], { "usr/": "", "usr/lib/": "", "usr/lib/a": "1", "lib/": "", "lib/a": "22" }],
  ["a real file that is named like a whiteout", [{ a: "1" }, { ".wh.a": "" }], { a: "1", ".wh.a": "" }],
  ["a write through two symlinks", [{ "c/f": "1", b: symlink("c"), a: symlink("b") }, { "a/f": "22" }], { "c/": "", "c/f": "22", b: symlink("c"), a: symlink("b") }],
  ["an opaque root, which overlayfs ignores", [{ a: "1" }, { ".wh..wh..opq": "" }], { a: "1" }],
  ["a file that its own layer deletes", [{ a: "1", ".wh.a": "" }], {}],
  ["a file in a folder that is named like a whiteout", [{ ".wh..wh.plnk/1": "1" }], {}],
  ["an eStargz index", [{ a: "1", "stargz.index.json": "{}" }], { a: "1" }],
])("%s is no damage", async (_, layers, actual) => {
  expect(await differences(layers, actual)).toEqual([]);
});

// biome-ignore format: a table
test.each([
  [[{ a: "1" }, { b: "12" }], { a: "1", b: "" }, ["1: /b has 0 bytes, and 2 were recorded"]],
  [[{ a: "1" }, { b: "12" }], { a: "0", b: "13" }, ["0: /a does not match its recorded checksum", "1: /b does not match its recorded checksum"]],
  [[{ a: "1" }, { "d/": "", "d/b": "2" }], { a: "1" }, ["1: /d/b is missing"]],
  [[{ a: "1" }, { "d/": "" }], { a: "1" }, ["1: /d is missing"]],
  [[{ a: "1" }, { a: "2" }], { a: "1" }, ["1: /a does not match its recorded checksum"]],
  [[{ "d/key": "1" }, { ".wh.d": "" }], { "d/": "", "d/key": "1" }, ["1: /d/key was deleted, and is back"]],
  [[{ a: symlink("b") }], { a: symlink("c") }, ["0: /a points to another file than was recorded"]],
  [[{ b: "1", a: hardlink("b") }], { a: "", b: hardlink("a") }, ["0: /a has 0 bytes, and 1 were recorded"]],
])("%j seen as %j is damage", async (layers, actual, expected) => {
  expect(await differences(layers, actual)).toEqual(expected);
});

test("an archive that breaks off is an error, and no list of missing files", async () => {
  const files = { a: "x".repeat(2000), b: "2" };
  const cut = inPieces((await tarOf(files)).subarray(0, 1500));
  await expect(compareFiles(await recordedBy(files), fileEntries(cut))).rejects.toThrow();
});

test("a blob that is no tar cannot be checked, and one with another digest is altered", async () => {
  const [odd, other] = [Buffer.alloc(3000, "odd"), "0".repeat(64)];
  const blobs = noBlobs();
  await readBlobs(
    inPieces(await tarOf({ [`blobs/sha256/${hexOf(odd)}`]: odd, [`blobs/sha256/${other}`]: odd })),
    blobs,
  );
  expect(() => listingsOf(blobs, [`sha256:${hexOf(odd)}`])).toThrow("cannot be read");
  expect(damagedBlob(blobs, null)).toMatchObject({ blob: `sha256:${other}`, copy: "blob" });
  expect(damagedBlob(blobs, "write /tmp/x: no space left on device")).toBeNull();
});

test("a download that breaks off is no damaged blob, and a sound blob is not named for the next one", async () => {
  const sound = await tarOf({ a: "1" });
  const blobs = noBlobs();
  await readBlobs(inPieces(await tarOf({ [`blobs/sha256/${hexOf(sound)}`]: sound })), blobs);
  expect(damagedBlob(blobs, "short read: expected 183 bytes but got 0: unexpected EOF")).toBeNull();
  expect(damagedBlob(blobs, "failed to copy: blob not found")).toBeNull();
  expect(damagedBlob(blobs, `unexpected digest sha256:${"0".repeat(64)} copied`)).toMatchObject({ blob: null });
});

test("of a container, only the new layer's part is read", async () => {
  const many = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`usr/bin/${index}`, "1"]));
  const root = await recordedBy({ "usr/bin/sh": "1", "usr/lib/a": "1" }, { "usr/": "", "app/a": "1" }, many);
  const pathsOf = (wanted) => pathsCovering(root, (_, { layer }) => layer === wanted);
  expect([pathsOf(1), pathsOf(2)]).toEqual([["app"], ["usr/bin"]]);
});

describe("overlay2", () => {
  const [a, b, c] = ["a", "b", "c"].map((letter) => letter.repeat(25));
  const image = { driver: "overlay2", layers: ["A", "B", "C"], folders: [b, a, c, c] };

  test.each([
    [[b, a, c, c], undefined],
    [[b, c, c], 1],
    [[c, c], 2],
    [[], undefined],
  ])("with the folders %j, the layer that lost its list is %s", (folders, index) => {
    expect(lostLayers({ ...image, folders })?.index).toBe(index);
  });

  test.each([
    ['file integrity checksum failed for "./etc/a"', { file: "/etc/a", index: null }],
    [`open /var/lib/docker/overlay2/${b}/diff/etc/a: no such file or directory`, { file: "/etc/a", index: 1 }],
    ["unexpected EOF", { file: null, index: null }],
    [`open /var/lib/docker/overlay2/${b}/diff/etc/a: too many open files`, null],
    ["write /var/lib/docker/tmp/docker-export-1/layer.tar: no space left on device", null],
    ["context canceled", null],
    [
      "could not verify layer data for: sha256:1. This may be because internal files in the layer store were modified",
      null,
    ],
    [`open /var/lib/docker/overlay2/${b}/diff/etc/.wh.fixture: no such file or directory`, null],
  ])("%s is %j", (message, expected) => {
    expect(damageInMessage(message, image, "layer")).toEqual(expected && expect.objectContaining(expected));
  });

  test("an image is saved only up to the first layer that it has twice", () => {
    expect(["ABC", "ABCBD", "AA"].map((layers) => savableLayers([...layers]))).toEqual([3, 3, 1]);
  });

  test("only a layer that one of Docker's builders wrote needs no fresh copy", () => {
    const history = [
      { CreatedBy: "RUN make # buildkit", Comment: "buildkit.dockerfile.v0", Size: 4 },
      { CreatedBy: "/bin/sh -c #(nop) COPY file:1 in /", Comment: "", Size: 2 },
      { CreatedBy: "ENV A=1", Comment: "buildkit.dockerfile.v0", Size: 0 },
      { CreatedBy: "bazel build //base", Comment: "", Size: 1 },
    ];
    expect([1, 3, 7, 5].map((size) => isWrittenByDocker(history, size))).toEqual([false, true, true, false]);
  });
});

test("a check takes only the disk that is to spare", () => {
  expect(() => requireRoom(170e6, 133e6)).toThrow("only 133 MB are free");
  expect(() => requireRoom(1e9, 1.5e9)).toThrow("are free");
  expect(() => requireRoom(170e6, null)).toThrow("free space is unknown");
  expect(() => [requireRoom(1e9, 14e9), requireRoom(5e6, null)]).not.toThrow();
});

describe("what a build rests on", () => {
  const text = `FROM base AS tools
RUN one
FROM base AS unused
RUN two
FROM base AS app
COPY --from=unused /a /a
RUN --mount=from=tools,target=/t three
COPY --from=image /b /b
COPY --from=folder /c /c
RUN four`;
  const dockerfile = parseDockerfile({ text, target: null, buildArgs: {} });
  const steps = [
    stepNamed("[tools 2/2] RUN one", "cached"),
    stepNamed("[unused 2/2] RUN two", "cached"),
    stepNamed("[app 2/6] COPY --from=unused /a /a", "cached"),
    stepNamed("[app 3/6] RUN --mount=from=tools,target=/t three", "done"),
    stepNamed("[app 4/6] COPY --from=image /b /b", "done"),
    stepNamed("[app 5/6] COPY --from=folder /c /c", "done"),
    stepNamed("[app 6/6] RUN four", "done"),
  ];
  const reused = (some, failed) =>
    checkpointsOf(dockerfile, { steps: some, legacy: false }, failed, new Map([["folder", false]]))
      .map(reusedPart)
      .map(({ root, layers }) => [root.base, ...layers.map(({ instruction }) => instruction.firstLine)]);

  test("is its own reused layers, and the sources of the steps that ran", () => {
    expect(reused(steps, null)).toEqual([["base", 6], ["base", 2], ["image"]]);
  });

  test("ends at the failed step, whose sources count", () => {
    const failed = { ...steps[3], status: "failed" };
    expect(reused([...steps.slice(0, 3), failed], failed)).toEqual([
      ["base", 6],
      ["base", 2],
    ]);
  });

  test("is only the sources of a step that lacks a file, since those above it may never have run", () => {
    const failed = { ...steps[3], status: "failed" };
    const log = { steps: [...steps.slice(0, 3), failed], legacy: false };
    expect(checkpointsOf(dockerfile, log, failed, new Map(), true).map(({ root }) => root.name)).toEqual(["tools"]);
  });
});
