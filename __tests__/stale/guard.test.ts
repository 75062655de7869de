// The guard's decisions, on real folders and without an engine. Builds with one node id may share BuildKit's copies.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runBuild } from "../../src/build/run-build.ts";
import { hashFiles, hashOf } from "../../src/context/file-hashes.ts";
import { folderExcluder } from "../../src/context/ignore-file.ts";
import { compare, nextIndex, recall, shareHashes } from "../../src/context/stale/file-index.ts";
import { withoutStaleFiles } from "../../src/context/stale/guard.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { read, writeDated } from "./scene.js";

let root, app, session;
beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "stale-"));
  app = writeDated(join(root, "app"), { Dockerfile: "FROM scratch\n", file: "one" });
  fs.mkdirSync(join(root, "scratch"));
  session = { docker: { buildx: ["buildx"] }, scratch: join(root, "scratch"), signal: new AbortController().signal };
  vi.stubEnv("BUILDMEDIC_STATE_DIR", join(root, "state")).stubEnv("BUILDX_CONFIG", join(root, "buildx"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  fs.rmSync(root, { recursive: true });
});

const requestOf = (context, flags = []) => ({ context, flags, env: {}, stdinFile: null });
const guard = (...requests) =>
  withoutStaleFiles(session, new Map(requests.map((each, at) => [`t${at}`, each])), async (guarded) => guarded);
const nodeId = async (request = requestOf(app)) => read((await guard(request)).env.BUILDX_CONFIG, ".buildNodeID");
const stateFiles = () => fs.readdirSync(join(root, "state/v1")).map((name) => join(root, "state/v1", name));

const rewrite = (files, folder = app) => writeDated(folder, files);

test.each([
  ["nothing", () => {}],
  ["an edit", () => fs.writeFileSync(join(app, "file"), "two")],
  ["a new file with an old date", () => writeDated(app, { other: "two" })],
  ["a removal", () => fs.rmSync(join(app, "file"))],
])("the copies are kept after %s", async (_, change) => {
  const before = await nodeId();
  change();
  expect(await nodeId()).toBe(before);
});

test("files that nobody has read are sent again for their first lookalike, and then known", async () => {
  const ids = [await nodeId()];
  for (const _ of [1, 2]) {
    rewrite({ Dockerfile: "FROM scratch\n", file: "one" });
    ids.push(await nodeId());
  }
  expect(ids.map((id) => id === ids[1])).toEqual([false, true, true]);
});

/** Reads all files, as the record of inputs does while Docker runs. Gives the hashes that the index had before. */
async function hashAll() {
  let listed;
  session.onListed = (each) => (listed = each);
  await nodeId();
  const [{ files }] = listed.contexts;
  return listed.withHashes(async () => {
    const known = Object.fromEntries(files.map(({ path, hash }) => [path, hash]));
    await hashFiles(files, session.signal);
    return known;
  });
}

test("the guard and the record of inputs use each other's hashes", async () => {
  expect((await hashAll()).file).toBeUndefined();
  expect((await hashAll()).file).toBe(hashOf("one"));
  const before = await nodeId();
  rewrite({ file: "one" });
  expect(await nodeId()).toBe(before);
  rewrite({ file: "two" });
  expect(await nodeId()).not.toBe(before);
  expect((await hashAll()).file).toBe(hashOf("two"));
});

test("the hash of a file of credentials is never stored, and its lookalike is still noticed", async () => {
  const ids = new Set();
  for (const password of ["hunter1", "hunter2"]) {
    rewrite({ ".env": password });
    await hashAll();
    ids.add(await nodeId());
    expect(
      stateFiles()
        .map((file) => read(file))
        .join(),
    ).not.toContain(hashOf(password));
  }
  expect(ids.size).toBe(2);
});

test("a lookalike of a file that earlier builds had is not sent to their copies", async () => {
  const before = await nodeId();
  // This build may be cancelled, or run on another builder.
  fs.rmSync(join(app, "file"));
  await nodeId();
  rewrite({ file: "two" });
  expect(await nodeId()).not.toBe(before);
});

test("only a folder that is wholly ignored may change unseen", async () => {
  writeDated(app, { ".dockerignore": "out\ndocs\n!docs/kept\n", "out/file": "one", "docs/kept": "one" });
  const before = await nodeId();
  rewrite({ "out/file": "two" });
  expect(await nodeId()).toBe(before);
  rewrite({ "docs/kept": "two" });
  const second = await nodeId();
  expect(second).not.toBe(before);

  writeDated(app, { "Dockerfile.dockerignore": "docs\n" });
  await nodeId();
  rewrite({ "out/file": "six" });
  expect(await nodeId()).not.toBe(second);
});

test.each([
  [["node_modules"], "node_modules", true],
  [["node_modules"], "a/node_modules", false],
  [["Out"], "out", false],
  [["*", "!src", "!*.md"], "docs", true],
  [["*", "!src"], "src", false],
  [["*", "!src", "src/out"], "src/out", true],
  [["*", "! ./a/b/c"], "a/b", false],
  [["*", "!*/package.json"], "a", false],
  [["a", "!**/keep"], "a/b/c", false],
  [["a", "!ab/keep"], "a", true],
])("%j exclude all of %s: %s", (lines, folder, expected) => {
  expect(folderExcluder(lines)(folder)).toBe(expected);
});

test.each([
  ["deleted", () => fs.rmSync(join(root, "state"), { recursive: true })],
  ["cut short", () => stateFiles().map((file) => fs.truncateSync(file, 100))],
  ["altered", () => stateFiles().map((file) => fs.writeFileSync(file, read(file).replace(" file", " gone")))],
  [
    "copied to another machine",
    () => {
      fs.cpSync(join(root, "state"), join(root, "other"), { recursive: true });
      vi.stubEnv("BUILDMEDIC_STATE_DIR", join(root, "other"));
    },
  ],
])("a state folder that was %s leads to new copies, which are then kept", async (_, harm) => {
  const before = await nodeId();
  harm();
  writeDated(app, { other: "new" });
  const after = await nodeId();
  expect(after).not.toBe(before);
  fs.writeFileSync(join(app, "file"), "edited");
  expect(await nodeId()).toBe(after);
});

test("where nothing can be remembered, copies are kept only while nothing changes", async () => {
  vi.stubEnv("BUILDMEDIC_STATE_DIR", join(app, "file/state"));
  const before = await nodeId();
  expect(await nodeId()).toBe(before);
  rewrite({ file: "two" });
  expect(await nodeId()).not.toBe(before);
});

test("the state folder stays bounded, and keeps files that are not ours", async () => {
  const old = Object.fromEntries(Array.from({ length: 600 }, (_, n) => [`old-${`${n}`.padStart(64, "0")}`, ""]));
  writeDated(join(root, "state/v1"), { ...old, notes: "mine" });
  const before = await nodeId();
  expect(stateFiles()).toHaveLength(501);
  expect([read(root, "state/v1/notes"), await nodeId()]).toEqual(["mine", before]);
});

test("jobs side by side forget none of each other's files", async () => {
  await nodeId();
  const withNamed = (name) => requestOf(app, [{ name: "build-context", value: `${name}=${join(root, name)}` }]);
  for (const name of ["a", "b"]) writeDated(join(root, name), { file: "one" });
  const ids = await Promise.all([nodeId(withNamed("a")), nodeId(withNamed("b"))]);
  for (const [at, name] of ["a", "b"].entries()) {
    rewrite({ file: "two" }, join(root, name));
    expect(await nodeId(withNamed(name))).not.toBe(ids[at]);
  }
});

// Other systems have no such names.
test.runIf(process.platform === "linux")("a name that is not UTF-8 leads to new copies", async () => {
  fs.writeFileSync(Buffer.concat([Buffer.from(`${app}/`), Buffer.of(0xff)]), "one");
  expect(await nodeId()).not.toBe(await nodeId());
});

test("targets get paths of their own only if they have lookalikes", async () => {
  const other = writeDated(join(root, "other/app"), { Dockerfile: "FROM scratch\n", file: "one" });
  const contexts = async () =>
    [...(await guard(requestOf(app), requestOf(other))).builds.values()].map((each) => each.context);
  expect(await contexts()).toEqual([app, other]);
  rewrite({ file: "two" }, other);
  const links = await contexts();
  expect(links.map((link) => read(link, "file"))).toEqual(["one", "two"]);
  expect(new Set(links.map((link) => basename(link))).size).toBe(2);
});

test("targets on one context share it, though their Dockerfiles look alike", async () => {
  const withFile = (name) => requestOf(app, [{ name: "file", value: join(app, name, "Dockerfile") }]);
  writeDated(app, { "a/Dockerfile": "FROM a\n", "b/Dockerfile": "FROM b\n" });
  const { builds } = await guard(withFile("a"), withFile("b"));
  expect([...builds.values()].map(({ context }) => context)).toEqual([app, app]);
});

test("a named context beside Git contexts is copied once for all targets, and removed", async () => {
  const request = requestOf("https://example.test/a.git", [{ name: "build-context", value: `extra=${app}` }]);
  const { builds, copies } = await guard(request, request);
  const [copy, ...others] = copies.keys();
  expect([...builds.values()].map(({ flags }) => flags[0].value)).toEqual([`extra=${copy}`, `extra=${copy}`]);
  expect([others, fs.existsSync(copy)]).toEqual([[], false]);
});

test("on Windows, that copy needs no cp", async () => {
  vi.stubEnv("PATH", "");
  const system = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const request = requestOf("https://example.test/a.git", [{ name: "build-context", value: `extra=${app}` }]);
  const readCopy = async ({ copies }) => read(...copies.keys(), "file");
  const text = await withoutStaleFiles(session, new Map([["", request]]), readCopy).finally(() => system.mockRestore());
  expect(text).toBe("one");
});

test("a build that is cancelled while files are read starts no Docker, and spoils nothing", async () => {
  const before = await nodeId();
  rewrite({ file: "two" });
  const stop = new AbortController();
  const docker = { buildx: ["no-such-program"] };
  const running = runBuild(
    { ...session, docker, log: {}, signal: stop.signal, redact: createRedactor([]) },
    requestOf(app),
  );
  stop.abort();
  expect((await running).exitCode).toBe(null);
  expect(await nodeId()).not.toBe(before);
});

test("the user's builders stay, and so does their node id", async () => {
  writeDated(join(root, "buildx"), { ".buildNodeID": "theirs", current: "lab", "instances/lab": "{}" });
  const { BUILDX_CONFIG } = (await guard(requestOf(app))).env;
  expect([read(BUILDX_CONFIG, "current"), read(BUILDX_CONFIG, "instances/lab")]).toEqual(["lab", "{}"]);
  expect(read(root, "buildx/.buildNodeID")).toBe("theirs");
});

const fileOf = (path, mtimeMs, ctimeMs, text) => ({ path, mtimeMs, ctimeMs, text, size: 1, mode: 0, ino: 1 });
function admit(index, onDisk, newNodeId, canRead = true, readsAll = false) {
  const files = onDisk.map((file) => ({ ...file }));
  const listings = [{ name: "", files }];
  const read = (some) => {
    for (const file of some) file.hash ??= file.text;
  };
  const comparison = compare(index, listings);
  const suspects = recall(comparison);
  if (canRead) read(suspects);
  const next = nextIndex(comparison, newNodeId);
  if (!readsAll) return next;
  // As the record of inputs does.
  shareHashes(next, listings, () => true);
  read(files);
  expect(files.map(({ hash }) => hash)).toEqual(files.map(({ text }) => text));
  return shareHashes(next, listings, () => true);
}

test("no history gives one node id two lookalikes", () => {
  const change = fc.record({
    path: fc.constantFrom("a", "b", "c/a"),
    date: fc.constantFrom(-1, -2, "now"),
    text: fc.constantFrom("x", "y", null),
    builds: fc.boolean(),
    canRead: fc.boolean(),
    readsAll: fc.boolean(),
  });
  const holds = (changes) => {
    const [disk, sent] = [new Map(), new Map()];
    let index = null;
    for (const [now, { path, date, text, builds, canRead, readsAll }] of changes.entries()) {
      if (text) disk.set(path, fileOf(path, date === "now" ? now : date, now, text));
      else disk.delete(path);
      if (!builds) continue;
      index = admit(index, [...disk.values()], `id-${now}`, canRead, readsAll);
      for (const file of disk.values()) {
        const key = `${index.nodeId} ${file.path} ${file.mtimeMs}`;
        expect(sent.get(key) ?? file.text).toBe(file.text);
        sent.set(key, file.text);
      }
    }
  };
  fc.assert(fc.property(fc.array(change, { maxLength: 30, size: "max" }), holds), { numRuns: 300 });
});

test("checkouts with new dates keep the copies and a bounded index, which still knows what it dropped", () => {
  const checkout = (now) => Array.from({ length: 6000 }, (_, n) => fileOf(`${n}`, now, now, "x"));
  const index = [1, 2, 3, 4, 5].reduce((last, now) => admit(last, checkout(now), `id-${now}`), null);
  expect([index.nodeId, index.gone.length]).toEqual(["id-1", 10_000]);
  expect(admit(index, [fileOf("0", 1, 6, "y")], "new").nodeId).toBe("new");
});
