import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";

/** Runs one command through `buildmedic debug` in a new project. Its steps get no network unless the flags name one. */
export function debugIn(lab, files, command, ...flags) {
  const network = flags.some((flag) => flag.startsWith("--network")) ? [] : ["--network=none"];
  return lab.cli(["debug", `--command=${command}`, ...network, ...flags, "."], { cwd: lab.project(files) });
}

/** The containers and images that carry the debug label. */
export async function leftovers(lab) {
  const lists = ["ps", "images"].map((list) => lab.docker(list, "-aq", "--filter=label=buildmedic.debug"));
  return (await Promise.all(lists)).join("\n").split("\n").filter(Boolean);
}

/** The arguments of the first `buildmedic debug` command that a reader of the step's log meets. */
export function printedCommand({ log, errors }) {
  return split(/ with: buildmedic (debug .*)/.exec(log + errors[0].message)[1]);
}

/** Every file's bytes, as Latin-1, by its name. It throws on anything but a plain file that nobody can execute. */
export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true }).flatMap((name) => {
    const stats = lstatSync(join(folder, name));
    if (stats.isDirectory()) return [];
    if (!stats.isFile() || stats.nlink > 1 || stats.mode & 0o7111) throw new Error(`${name} is no plain file`);
    return [[name, readFileSync(join(folder, name), "latin1")]];
  });
  return Object.fromEntries(entries);
}
