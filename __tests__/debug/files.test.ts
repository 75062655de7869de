// Needs Linux: it runs a script that is written for a container, and reads /proc.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { deflateRawSync, gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { afterAll, expect, test } from "vitest";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { collectScript, LIMITS } from "../../src/debug/files/collect-script.ts";
import { parseFileList } from "../../src/debug/files/file-list.ts";
import { parsePatterns } from "../../src/debug/files/patterns.ts";
import { unpackFiles } from "../../src/debug/files/unpack.ts";
import { filesIn } from "./debug-lab.ts";

const root = mkdtempSync(join(tmpdir(), "debug-files-"));
afterAll(() => rmSync(root, { recursive: true }));
const newFolder = () => mkdtempSync(join(root, "t-"));

function folderWith(files) {
  const folder = newFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function unpack(entries, list, { secrets = [], limits = LIMITS } = {}) {
  const [tar, parent] = [pack(), newFolder()];
  for (const [header, bytes] of entries) tar.entry(header, bytes);
  tar.finalize();
  writeFileSync(join(parent, "tar"), await buffer(tar));
  const folder = join(parent, "out");
  mkdirSync(folder);
  const { notes } = await unpackFiles(join(parent, "tar"), folder, {
    patterns: parsePatterns(parseFileList(list)),
    redact: createRedactor(secrets.map(String)),
    secrets: secrets.map((secret) => Buffer.from(secret)),
    signal: new AbortController().signal,
    limits,
  });
  expect(readdirSync(parent).sort()).toEqual(["out", "tar"]);
  return { files: filesIn(folder), notes: notes.join("\n") };
}

/** The step's script runs in this machine's shell. */
function copy(cwd, list, options = {}) {
  const collected = newFolder();
  const script = collectScript(parsePatterns(parseFileList(list)), collected, options.limits);
  execFileSync("sh", ["-c", `(${script}) 2>/dev/null; true`], { cwd, env: { HOME: join(cwd, "out") } });
  const entries = Object.entries(filesIn(collected)).map(([name, text]) => [{ name }, Buffer.from(text, "latin1")]);
  return unpack(entries, list, options);
}

const names = ["a.xml", ".b.xml", "out/c.xml", "out/d.log", "out/deep/e.xml", "it's $(odd)/f\ng.log", "[id]/h.txt"];
const project = folderWith(Object.fromEntries(names.map((name) => [name, ""])));

test.each([
  ["a.xml", ["a.xml"]],
  ["*.xml", [".b.xml", "a.xml"]],
  ["out", ["out/c.xml", "out/d.log", "out/deep/e.xml"]],
  ["\ufeff ./out/deep/ \r\n\r\n# a comment\r\nout/deep/e.xml", ["out/deep/e.xml"]],
  ["out/*.xml", ["out/c.xml"]],
  ["*/?.{xml,log}", ["out/c.xml", "out/d.log"]],
  ["**/[^ac].xml", ["out/deep/e.xml"]],
  ["**/deep", ["out/deep/e.xml"]],
  ["out/**\n!**/*.log\n!out/deep", ["out/c.xml"]],
  ["it's $(odd)/*", ["it's $(odd)/f%0Ag.log"]],
  ["~/deep\n~/*.{xml,log}\n!~/d.log", ["out/c.xml", "out/deep/e.xml"]],
  ["**/*.xml\n!*.xml\n!**/d*/**", ["out/c.xml"]],
  ["out\n!**/d*/**", ["out/c.xml", "out/d.log"]],
  ["\\[id\\]/h.txt", ["[id]/h.txt"]],
  [`${project}/a.xml`, ["a.xml"]],
  [".", names.map((name) => name.replace("\n", "%0A")).toSorted()],
])("%j copies %j", async (list, expected) => {
  const { files, notes } = await copy(project, list);
  expect([Object.keys(files).sort(), notes]).toEqual([expected, ""]);
});

test("a file outside the working directory keeps its path from the root", async () => {
  const { files } = await copy(join(project, "out"), "../a.xml\nc.xml");
  expect(Object.keys(files).sort()).toEqual(["c.xml", `${project.slice(1)}/a.xml`].sort());
});

test("each pattern that matches nothing is named", async () => {
  const { notes } = await copy(project, "a.{xml,no}\nmissing/*\n*.XML");
  expect(notes).toBe(`debug-files found nothing for missing/*, *.XML (from ${project}).`);
});

test.each(["a.xml, out", "a.xml out", "- a.xml", '"a.xml"', "$HOME/c.xml"])("%j gets advice", async (list) => {
  expect((await copy(project, list)).notes).toContain("Write one pattern on each line");
});

test.each(["!deps", "!deps/", "!deps/**", "!**/deps", "!**/deps/**", "!**/*.js"])(
  "what %j leaves out does not use up the limits",
  async (line) => {
    const cwd = folderWith({ "deps/a.js": "", "deps/b.js": "", report: "" });
    const result = await copy(cwd, `.\n${line}`, { limits: { ...LIMITS, files: 1 } });
    expect(result).toEqual({ files: { report: "" }, notes: "" });
  },
);

test("links and pipes are left out, but a link may lead to where a pattern starts", async () => {
  const cwd = folderWith({ "real/kept": "kept", "private/key": "key" });
  symlinkSync("../private/key", join(cwd, "real/file"));
  symlinkSync("../private", join(cwd, "real/folder"));
  symlinkSync("real", join(cwd, "logs"));
  execFileSync("mkfifo", [join(cwd, "real/pipe")]);
  expect(await copy(cwd, "logs/**")).toEqual({
    files: { "logs/kept": "kept" },
    notes:
      "debug-files left out symbolic links: logs/file, logs/folder.\ndebug-files left out devices, pipes and sockets: logs/pipe.",
  });
});

test("size and count are bounded, and it is said", async () => {
  const cwd = folderWith({ a: "1234", b: "123456", c: "1234", d: "1234", e: "1", f: "" });
  const { files, notes } = await copy(cwd, "*", { limits: { files: 5, fileBytes: 5, totalBytes: 10 } });
  expect(Object.keys(files)).toEqual(["a", "c", "e"]);
  expect(notes).toMatch(/stopped after 5 files.*\n.*limits of 5 B each and 10 B in all: b, d\.$/);
});

test("secrets leave text files and names, and a binary file that holds one is left out", async () => {
  const [secret, key] = ["sé<&>'same", Buffer.from([0xff, 0xfe, 0x81])];
  const cwd = folderWith({
    "latin.log": Buffer.concat([Buffer.from([0xe9]), Buffer.from(` ${secret}\n`)]),
    "junit.xml": "<a>sé&lt;&amp;&gt;&apos;same sé&lt;&amp;>'same</a>",
    [`${secret}.txt`]: "",
    "wide.log": Buffer.from(`a ${secret}`, "utf16le"),
    core: `\0${secret}`,
    key,
    "clean.png": "\0png",
  });
  expect(await copy(cwd, "*", { secrets: [secret, key] })).toEqual({
    files: { "latin.log": "é ***\n", "junit.xml": "<a>*** ***</a>", "%2A%2A%2A.txt": "", "clean.png": "\0png" },
    notes: "debug-files left out binary files that hold a secret: core, key, wide.log.",
  });
});

test("a compressed file is left out if it holds a secret, at any depth, or cannot be searched", async () => {
  const text = (middle) => `${"a line\n".repeat(50)}${middle}\n`;
  const zipOf = (data) =>
    Buffer.concat([
      Buffer.from(`504b0304140000000800${"00".repeat(16)}0100000061`, "hex"),
      deflateRawSync(data),
      Buffer.from("PK"),
    ]);
  const cwd = folderWith({
    "log.gz": gzipSync(text("hunter22")),
    "trace.zip": Buffer.concat([zipOf(text("clean")), zipOf(text("hunter22"))]),
    "nested.zip": zipOf(Buffer.concat([Buffer.alloc(512), gzipSync(text("hunter22")), Buffer.alloc(512)])),
    "log.zst": Buffer.from("28b52ffd0000", "hex"),
    "clean.gz": gzipSync(text("clean")),
    "clean.zip": zipOf(text("clean")),
  });
  const { files, notes } = await copy(cwd, "*", { secrets: ["hunter22"] });
  expect(Object.keys(files).toSorted()).toEqual(["clean.gz", "clean.zip"]);
  expect(notes).toMatch(/hold a secret: log.gz, nested.zip, trace.zip.\n.*cannot be searched for secrets: log.zst.$/);
});

test("no name or entry of a damaged archive leads outside the folder", async () => {
  const paths = [
    "/w/../../../up",
    "/w/link",
    "/w/link/below",
    "/w/hard",
    "/w/device",
    "/w/setuid",
    "/w/setuid/x",
    "/w/big",
    "/w/..\\..\\C:up",
  ];
  const index = ["/w", "/root", ...paths.flatMap((path, at) => [at + 1, path, 0]), ""].join("\0");
  const { files, notes } = await unpack(
    [
      [{ name: "../../1" }, "up"],
      [{ name: "2", type: "symlink", linkname: ".." }],
      [{ name: "/3" }, "below"],
      [{ name: "4", type: "link", linkname: "../tar" }],
      [{ name: "5", type: "character-device", devmajor: 1, devminor: 3 }],
      [{ name: "6", mode: 0o6755 }, "plain"],
      [{ name: "7" }, "x"],
      [{ name: "8" }, "x".repeat(11)],
      [{ name: "9" }, "up"],
      [{ name: "../unlisted" }, "x"],
      [{ name: "index" }, index],
    ],
    "/",
    { limits: { ...LIMITS, fileBytes: 10 } },
  );
  expect(files).toEqual({ up: "up", "link/below": "below", setuid: "plain", "..%5C..%5CC%3Aup": "up" });
  expect(notes).toMatch(/in all: big\.\n.*could not read: link, hard, device\.\n.*written here: setuid\/x\.$/);
});

test.each([
  ["!*.log", "only says what to leave out"],
  ["a\n!", "with no pattern"],
  ["x".repeat(5000), "longer than"],
])("a list that cannot work is refused: %#", (list, message) => {
  expect(() => parseFileList(list)).toThrow(message);
});
