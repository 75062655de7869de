import { existsSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILDER_CONTAINER, BUILDER_PROGRAM, builderRoot } from "./builder.js";
import { layersHolding } from "./layers.js";

export { serveGit } from "./git.js";
export { proxyRegistry } from "./registry-proxy.js";
export { proxySocket } from "./socket-proxy.js";

/** A file that only the base image's layer holds. */
export const BASE_FILE = "bin/busybox";

/** Of the BuildKit inside dockerd, and of a real buildkitd. */
const WORKER_FOLDERS = ["buildkit/containerd-overlayfs", "runc-overlayfs"];

const rootOf = (lab, store) => (store === "builder" ? builderRoot(lab) : lab.dataRoot);

/** Deletes the layers that hold `file`, in the store that builds use unless told otherwise. Returns their folders. */
export function deleteLayer(lab, file, { store = lab.builder ? "builder" : "daemon" } = {}) {
  const root = rootOf(lab, store);
  const builderImage = layersHolding(root, BUILDER_PROGRAM).map(({ folder }) => folder);
  const folders = layersHolding(root, file)
    .map(({ folder }) => folder)
    .filter((folder) => !builderImage.includes(folder));
  if (folders.length === 0) throw new Error(`No layer of the ${store} holds ${file}`);
  for (const folder of folders) rmSync(folder, { recursive: true });
  return folders;
}

export const killBuilder = (lab) => lab.docker("kill", BUILDER_CONTAINER);

/** Leaves the builder stopped, and unable to boot. */
export async function damageBuilderDatabase(lab) {
  await killBuilder(lab);
  const database = WORKER_FOLDERS.map((worker) => join(builderRoot(lab), worker, "metadata_v2.db")).find(existsSync);
  writeFileSync(database, Buffer.alloc(16384, "damage"), { flag: "r+" });
}

export const killDaemon = (lab) => lab.daemon.stop("SIGKILL");

export async function restartDaemon(lab) {
  await killDaemon(lab);
  await lab.daemon.start();
}

/** Fills a small disk until `leaveMb` are free, with a file that no prune removes. Returns a way to remove it. */
export async function fillDisk(lab, leaveMb, { store = "daemon" } = {}) {
  const folder = join(lab.dataRoot, { daemon: "", builder: "volumes", containerd: "containerd/daemon" }[store]);
  const file = join(folder, "ballast");
  const { bavail, bsize } = statfsSync(`${folder}/`);
  const bytes = Math.floor(bavail * bsize - leaveMb * 2 ** 20);
  if (bytes > 2 ** 31) throw new Error('The disk is held in memory. Start the lab with a small one: { disk: "300m" }');
  await lab.sh(`fallocate -l ${bytes} "$FILE"`, { env: { FILE: file } });
  return () => rmSync(file);
}
