// The containerd store and builders of their own keep a layer twice: as a blob, and as the snapshot that steps run on.
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../../core/session.ts";
import { listingsOf, manifestsUnder, noBlobs, readBlobs } from "./blobs.ts";
import type { Checkpoint } from "./checkpoints.ts";
import { compareFiles, type Difference } from "./compare-files.ts";
import { type CheckedBuild, exportUpTo } from "./cut-build.ts";
import { stackLayers } from "./recorded-files.ts";
import { type DamagedLayer, damagedLayer } from "./result.ts";
import { damagedBlob } from "./store-errors.ts";
import { type Bytes, fileEntries } from "./tar-entries.ts";

/** Compares the snapshot with the blobs. `digests` are those of the blobs, where they are known beforehand. */
export async function checkSnapshot(
  build: CheckedBuild,
  checkpoint: Checkpoint,
  digests: readonly string[],
): Promise<DamagedLayer[]> {
  const blobs = noBlobs(await mkdtemp(join(build.session.scratch, "blobs-")));
  try {
    try {
      await exportUpTo(build, checkpoint, "oci", (archive) => readBlobs(archive, blobs));
    } catch (error) {
      const damage = damagedBlob(blobs, messageOf(error), { blobs: digests, layers: [] });
      if (!damage) throw error;
      return [damage];
    }
    const [manifest] = await manifestsUnder(blobs, "index.json");
    const altered = damagedBlob(blobs, null, manifest);
    if (altered) return [altered];
    if (manifest?.os !== "linux") throw new Error("only the layers of Linux images can be compared");
    const root = await stackLayers(listingsOf(blobs, manifest.blobs));

    let differences: Difference[] = [];
    const read = async (archive: Bytes) => {
      differences = await compareFiles(root, fileEntries(archive));
    };
    await exportUpTo(build, checkpoint, "tar", read);
    const { layers } = manifest;
    return differences.map(({ layer, ...found }) => damagedLayer({ ...found, copy: "snapshot", layers, index: layer }));
  } finally {
    await rm(blobs.folder, { recursive: true, force: true });
  }
}
