// What buildmedic remembers on a machine. Any entry may be lost at any time, so nothing here throws.
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

/** A release that changes the shape of an entry gives it another `kind`. */
export interface StateKey {
  kind: string;
  name: string;
}

/** Releases with another layout use another folder, and so never read each other's files. */
const FORMAT = "v1";
/** Room for the indexes of some twenty contexts of 100,000 files. */
const MOST_BYTES = 256 * 2 ** 20;
/** Every write lists the folder. */
const MOST_ENTRIES = 500;
/** The variable may name a folder that holds other files too. */
const OWN_FILE = /^[a-z\d-]+-[\da-f]{64}(\.[\da-f-]{36})?$/;

function stateFolder(): string {
  const { BUILDMEDIC_STATE_DIR: chosen, XDG_STATE_HOME: xdg = "", LOCALAPPDATA: windows } = process.env;
  if (chosen) return resolve(chosen, FORMAT);
  return join(isAbsolute(xdg) ? xdg : windows || join(homedir(), ".local", "state"), "buildmedic", FORMAT);
}

/** Tells the folder from a copy of it. Null when there can be no folder. */
export function stateIdentity(): string | null {
  return orNull(() => `${createFolder()} ${statSync(stateFolder()).ino}`);
}

/** Null for an entry that is missing or damaged. */
export function readState<T>(key: StateKey): T | null {
  return orNull(() => parse<T>(pathOf(key)));
}

/** Reads an entry and removes it. Of jobs that try at once only one gets it, so none undoes another's update. */
export function takeState<T>(key: StateKey): T | null {
  return orNull(() =>
    withPrivateFile(key, (file) => {
      renameSync(pathOf(key), file);
      return parse<T>(file);
    }),
  );
}

/** Says whether it was written. Readers see the old entry or the new one, never a part. */
export function writeState(key: StateKey, value: unknown): boolean {
  const isWritten = orNull(() => {
    createFolder();
    const json = JSON.stringify(value);
    return withPrivateFile(key, (file) => {
      writeFileSync(file, `${sha256(json)}\n${json}`, { mode: 0o600 });
      renameSync(file, pathOf(key));
      return true;
    });
  });
  orNull(removeOldest);
  return isWritten ?? false;
}

function createFolder(): string {
  mkdirSync(stateFolder(), { recursive: true, mode: 0o700 });
  return stateFolder();
}

function parse<T>(file: string): T | null {
  const [checksum, json = ""] = readFileSync(file, "utf8").split("\n");
  return checksum === sha256(json) ? JSON.parse(json) : null;
}

function removeOldest(): void {
  const paths = readdirSync(stateFolder()).flatMap((name) => (OWN_FILE.test(name) ? join(stateFolder(), name) : []));
  const files = paths.flatMap((path) => orNull(() => Object.assign(statSync(path), { path })) ?? []);
  let bytes = 0;
  for (const [position, { path, size }] of files.sort((a, b) => b.mtimeMs - a.mtimeMs).entries()) {
    bytes += size;
    if (bytes > MOST_BYTES || position >= MOST_ENTRIES) rmSync(path, { force: true });
  }
}

function withPrivateFile<T>(key: StateKey, use: (file: string) => T): T {
  const file = `${pathOf(key)}.${randomUUID()}`;
  try {
    return use(file);
  } finally {
    rmSync(file, { force: true });
  }
}

function pathOf({ kind, name }: StateKey): string {
  return join(stateFolder(), `${kind}-${sha256(name)}`);
}

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

function orNull<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}
