import { execFileSync, spawnSync } from "node:child_process";

/** Reads a clone at a fixed commit, so that the figures do not depend on what is checked out. */
export function openCheckout(folder, commit) {
  const git = (...args) => execFileSync("git", ["-C", folder, ...args], { encoding: "utf8", maxBuffer: 2 ** 30 });
  return {
    hasCommit: () => spawnSync("git", ["-C", folder, "cat-file", "-e", `${commit}^{commit}`]).status === 0,
    list: (under) => git("ls-tree", "-r", "-z", "--name-only", commit, under).split("\0").filter(Boolean),
    read: (path) => git("show", `${commit}:${path}`),
  };
}
