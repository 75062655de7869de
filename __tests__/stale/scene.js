import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The clock of a file's `ctime` moves in steps of some milliseconds. This returns once it has made one. */
export function nextTick(folder) {
  mkdirSync(folder, { recursive: true });
  const probe = join(folder, "tick");
  const now = () => {
    writeFileSync(probe, "x");
    return statSync(probe).ctimeMs;
  };
  for (const start = now(); now() === start; );
  rmSync(probe);
}

/** Writes files that all have one date, as a package manager or a reproducible build leaves them. */
export function writeDated(folder, files, seconds = 499162500) {
  nextTick(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    utimesSync(join(folder, name), seconds, seconds);
  }
  return folder;
}

export function read(...path) {
  return readFileSync(join(...path), "utf8");
}
