import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readEntry, writeEntry } from "../../src/cache/service/entry.ts";

// Format 1, spelled out. Entries in it are promised to open in every later release, so this never changes.
const hex = "2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824";
const blob = `blobs/sha256/${hex}`;
const entry = { items: [{ name: "id=/root/.npm", digest: `sha256:${hex}` }], blobs: { [`sha256:${hex}`]: 5 } };
const index = (changes) => JSON.stringify({ version: 1, kind: "mounts", ...entry, ...changes });

function folderWith(changes) {
  const folder = mkdtempSync(join(tmpdir(), "entry-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries({ "entry.json": index(), [blob]: "hello", ...changes })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (content !== null) writeFileSync(join(folder, name), content);
  }
  return folder;
}
const read = (folder) => readEntry(folder, "mounts", new AbortController().signal);

test("format 1 is read and written", async () => {
  const store = folderWith();
  expect(await read(store)).toEqual(entry);
  await writeEntry(join(store, "copy"), "mounts", entry, store);
  expect(readFileSync(join(store, "copy/entry.json"), "utf8")).toBe(index());
  expect(await read(join(store, "copy"))).toEqual(entry);
});

test("format 2 is read and written", async () => {
  const text =
    '{"version":2,"kind":"layers","items":[],"blobs":{},"scopes":[{"name":"complete","scope":"buildmedic-0a"}],"ghaFailures":{"count":1,"last":"2026-01-02T03:04:05.000Z"}}';
  const folder = folderWith({ "entry.json": text, [blob]: null });
  const { version, kind, ...fields } = JSON.parse(text);
  expect(await readEntry(folder, "layers", new AbortController().signal)).toEqual(fields);
  await writeEntry(join(folder, "copy"), "layers", fields, folder);
  expect(readFileSync(join(folder, "copy/entry.json"), "utf8")).toBe(text);
});

test.each([
  ["is missing", { [blob]: null }],
  ["is truncated", { [blob]: "hell" }],
  ["was altered", { [blob]: "jello" }],
  ["does not list", { "blobs/sha256/.dockerignore": "*" }],
  ["has no entry.json", { "entry.json": null }],
  ["has format 3", { "entry.json": index({ version: 3 }) }],
  ["malformed", { "entry.json": index({ version: 2 }) }],
  ["malformed", { "entry.json": index({ version: 2, scopes: [{ name: "complete", scope: "a,url=b" }] }) }],
  ["malformed", { "entry.json": index().slice(0, 40) }],
  ["malformed", { "entry.json": "null" }],
  ["malformed", { "entry.json": index({ kind: "layers" }) }],
  ["malformed", { "entry.json": index({ items: [{ name: "a", digest: "constructor" }] }) }],
  ["other than a SHA-256", { "entry.json": index({ items: [], blobs: { "sha256:../../entry.json": 1 } }) }],
])("refused: %s (%#)", async (reason, changes) => {
  await expect(read(folderWith(changes))).rejects.toThrow(reason);
});

test("a link is refused, even to the right bytes", async () => {
  const folder = folderWith({ [blob]: null });
  symlinkSync(join(folderWith(), blob), join(folder, blob));
  await expect(read(folder)).rejects.toThrow("a link");
});
