// Podman under the name `docker`, as the package podman-docker or a link installs it.
import { readFile, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import type { Argv } from "../process.ts";

/** Another program that answers to `docker`. It builds and pushes as Docker does without buildx, but for this. */
export interface Imitation {
  name: string;
  /** Flags of its `build` for which Docker needs BuildKit or buildx. */
  buildFlags: readonly string[];
  /** The arguments of a `push` that writes the digest to a file, since it prints none. */
  pushArguments(image: string, name: string, digestFile: string): string[];
  /** The command that takes a name off an image, and never deletes it. */
  untagCommand(id: string, name: string): Argv;
  /** Where its `login` stores logins, in the order in which it reads them. Docker's own file comes after these. */
  loginFiles(): string[];
}

export const podmanAsDocker: Imitation = {
  name: "Podman",
  buildFlags: ["secret", "ssh", "output", "build-context", "annotation", "cache-from", "cache-to"],
  // Without `docker://`, a name such as `dir:1` or `oci:latest` would write to a folder.
  pushArguments: (image, name, digestFile) => [`--digestfile=${digestFile}`, "--", image, `docker://${name}`],
  untagCommand: (id, name) => ["docker", "untag", "--", id, name],
  loginFiles() {
    const { REGISTRY_AUTH_FILE, DOCKER_CONFIG, XDG_RUNTIME_DIR, XDG_CONFIG_HOME } = process.env;
    if (REGISTRY_AUTH_FILE) return [REGISTRY_AUTH_FILE];
    if (DOCKER_CONFIG) return [join(DOCKER_CONFIG, "config.json")];
    const user = process.getuid?.() ?? 0;
    // Without the variable, a rootless Podman chooses a runtime folder by itself.
    const runtime = XDG_RUNTIME_DIR ? [XDG_RUNTIME_DIR] : user === 0 ? [] : [`/run/user/${user}`];
    const folders = [...runtime, XDG_CONFIG_HOME || join(homedir(), ".config")].map((at) => join(at, "containers"));
    return [...(XDG_RUNTIME_DIR ? [] : [`/run/containers/${user}`]), ...folders].map((at) => join(at, "auth.json"));
  },
};

/** Podman's `buildx version` names the library that it builds with. Podman 4.3 refuses it, in words that Docker does not use. */
export function imitationShownBy(buildxVersion: string): Imitation | undefined {
  return /^buildah |^Error: unrecognized command `/m.test(buildxVersion) ? podmanAsDocker : undefined;
}

const LARGEST_SCRIPT_BYTES = 65_536;

/** Starts no program. A buildx plugin on the disk proves nothing, since it may be left from an earlier Docker. */
export async function mayBePodman(docker: string): Promise<boolean> {
  try {
    const path = await realpath(docker);
    if (basename(path).startsWith("podman")) return true;
    return (await stat(path)).size <= LARGEST_SCRIPT_BYTES && (await readFile(path, "utf8")).includes("podman");
  } catch {
    return false;
  }
}
