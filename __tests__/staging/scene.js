import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const OWN = process.arch === "x64" ? "linux/amd64" : "linux/arm64";
export const OTHER = "linux/s390x";

/** Test commands that note in the workspace, and so in the context, which image they were given. */
export const NOTE_IMAGE = `docker inspect --format '{{json .RootFS.Layers}}' "$IMAGE" >> tested`;

export const linesOf = (cwd, file) =>
  existsSync(join(cwd, file)) ? readFileSync(join(cwd, file), "utf8").trim().split("\n") : [];

/** A manifest or a configuration, from the storage of the proxy's registry. */
export function stored(proxy, digest) {
  const hex = digest.replace("sha256:", "");
  return JSON.parse(readFileSync(join(proxy.folder, "docker/registry/v2/blobs/sha256", hex.slice(0, 2), hex, "data")));
}

/** As `NOTE_IMAGE` writes them, for the runner's platform. */
export function pushedLayers(proxy, digest) {
  const top = stored(proxy, digest);
  const own = top.manifests?.find(({ platform }) => `${platform.os}/${platform.architecture}` === OWN);
  return JSON.stringify(stored(proxy, (own ? stored(proxy, own.digest) : top).config.digest).rootfs.diff_ids);
}

export const temporaryNames = async (lab) =>
  (await lab.docker("images", "--format={{.Repository}}")).split("\n").filter((name) => name.includes("buildmedic"));
