import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

// Raise it whenever install.sh produces something else in a folder that it already had.
const LAYOUT = "2";

const home = join(process.env.BUILDMEDIC_LAB_HOME ?? join(homedir(), ".cache/buildmedic-lab"), LAYOUT);

export const enginesFolder = join(home, "engines");
export const rootlessFolder = join(enginesFolder, "rootless");
export const podmanFolder = join(home, "podman");
export const builderFolder = join(home, "stand-in");

const isReady = (folder) => existsSync(join(home, folder, "ready"));
const installed = (folder, path) => (isReady(folder) ? join(home, folder, path) : undefined);

/** Why this machine cannot run engines, or undefined when it can. */
export function whyNoLab() {
  if (process.env.BUILDMEDIC_TEST_UNIT === "true") return "only labTest and describeLab may start one in a test";
  if (process.platform !== "linux") return "the lab needs Linux";
  if (process.getuid() !== 0) return "the lab needs root";
  if (!existsSync("/usr/share/keyrings/debian-archive-keyring.gpg")) return "the lab needs Debian and its apt";
  try {
    execFileSync("unshare", ["--net", "--mount", "--pid", "--fork", "true"], { stdio: "ignore" });
  } catch {
    return "the lab needs to create namespaces (in a container, use --privileged)";
  }
}

/** The path of a program from conda-forge, or undefined where those are not installed. */
export const tool = (name) => installed(name === "shellcheck" ? name : "tools", `bin/${name}`);

/** The path of Compose `2.38` or `newest`, or undefined where they are not installed. */
export const composeProgram = (version) => installed("compose", `${version}/bin/docker-compose`);

/** The path of conda-forge's Docker client 28, or undefined where it is not installed. */
export const client28 = () => installed("client", "bin/docker");

/** The path of conda-forge's build of the buildx that Debian's Docker 28 has, or undefined where it is not installed. */
export function buildx28() {
  const path = installed("buildx", "bin/docker-buildx");
  return path && existsSync(path) ? path : undefined;
}

/** The path of a program in the folder that `BUILDMEDIC_LAB_BINARIES` names, or undefined where it has none. */
export function newerBinary(name) {
  const folder = process.env.BUILDMEDIC_LAB_BINARIES;
  if (!folder) return undefined;
  if (!existsSync(folder)) throw new Error(`BUILDMEDIC_LAB_BINARIES names ${folder}, which does not exist.`);
  return existsSync(join(folder, name)) ? resolve(folder, name) : undefined;
}

export function installLab() {
  if (
    [
      "engines",
      "engines/rootless",
      "engines/proxy",
      "stand-in",
      "tools",
      "shellcheck",
      "client",
      "buildx",
      "compose",
      "podman",
    ].every(isReady)
  )
    return;
  execFileSync("bash", [join(import.meta.dirname, "install.sh"), home], { stdio: ["ignore", 2, 2] });
  if (tool("node")) return;
  console.error(
    "lab: micromamba is not installed, so act, actionlint, ShellCheck, Compose, Podman, Node 24 and the newest Docker client " +
      "are left out. The action runs on this Node, and 28-containerd uses Debian's client.",
  );
}
