import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Writes files that all have one date, as a package manager or a reproducible build leaves them. */
export function writeDated(folder, files, seconds = 499162500) {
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
