// Which test files another system than Linux can run. Their sources tell, so there is no list to keep.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

const tests = join(import.meta.dirname, "..");

/** Shells and other programs, scripts that stand in for them, links and modes. */
const NEEDS_POSIX = /"node:child_process"|\["(sh|bash)",|["'`]#!\/bin\/|\b(symlink|chmod)Sync\b/;
const NEEDS_LINUX = /^\/\/ Needs Linux: /m;

/** With the helpers in its folder that it imports. Those in lab/ are left to `labTest` and `describeBare`. */
function sourceOf(path) {
  const source = readFileSync(path, "utf8");
  const helpers = dirname(path) === import.meta.dirname ? [] : (source.match(/(?<=from ")\.\/[^/"]+(?=")/g) ?? []);
  return [source, ...helpers.map((name) => readFileSync(join(dirname(path), name), "utf8"))].join("\n");
}

/** Paths from the repository's root. */
export function filesLeftOutOn(platform) {
  if (platform === "linux") return [];
  const needs = platform === "win32" ? [NEEDS_LINUX, NEEDS_POSIX] : [NEEDS_LINUX];
  return readdirSync(tests, { recursive: true })
    .filter((name) => name.endsWith(".test.ts") && needs.some((need) => need.test(sourceOf(join(tests, name)))))
    .map((name) => `__tests__/${name.replaceAll(sep, "/")}`);
}
