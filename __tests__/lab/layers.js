import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";

const STORES = [
  { folder: "overlay2", content: "diff" },
  { folder: "containerd/daemon/io.containerd.snapshotter.v1.overlayfs/snapshots", content: "fs" },
  { folder: "runc-overlayfs/snapshots/snapshots", content: "fs" },
];

/** The layers under the root of a daemon or of a buildkitd that hold `file`: their folders, and where their files are. */
export function layersHolding(dataRoot, file) {
  return STORES.filter(({ folder }) => existsSync(join(dataRoot, folder)))
    .flatMap(({ folder, content }) =>
      readdirSync(join(dataRoot, folder)).map((id) => ({
        folder: join(dataRoot, folder, id),
        files: join(dataRoot, folder, id, content),
      })),
    )
    .filter(({ files }) => existsSync(files) && lstatSync(join(files, file), { throwIfNoEntry: false }));
}
