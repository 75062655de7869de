// The containerd store and builders of their own keep a layer twice: as a blob, and as the snapshot that steps run on.
import { messageOf } from "../../core/session.ts";
import { listRecords } from "../../docker/builder/build-cache.ts";
import { isSameImage } from "../../docker/reference.ts";
import type { Bytes } from "../../docker/tar.ts";
import { pulledFor } from "../record-tree.ts";
import { imagesUnder, listingsOf, noBlobs, readBlobs } from "./blobs.ts";
import { type Checkpoint, lowerPart } from "./checkpoints.ts";
import { compareFiles, type Difference } from "./compare-files.ts";
import { builderOf, type CheckedBuild, exportUpTo } from "./cut-build.ts";
import { stackLayers } from "./recorded-files.ts";
import { type DamagedLayer, damagedLayer, PartlyRead } from "./result.ts";
import { damagedBlob } from "./store-errors.ts";
import { fileEntries } from "./tar-entries.ts";

interface Comparison {
  /** The diff ids. */
  layers: readonly string[];
  differences: readonly Difference[];
}

/**
 * Gives the lowest layer that is damaged, and throws when it cannot tell. `digests` are those of the blobs, where they
 * are known beforehand.
 */
export async function checkSnapshot(
  build: CheckedBuild,
  checkpoint: Checkpoint,
  digests: readonly string[],
): Promise<DamagedLayer[]> {
  const found = await compareWithBlobs(build, checkpoint, digests);
  if (!("differences" in found)) return [found];
  const { layers, differences } = found;
  const [first] = differences;
  if (!first) return [];
  build.session.onMismatch?.();
  for (const difference of differences) {
    const confirmed = await confirm(build, checkpoint, layers.length, difference);
    if (!confirmed) continue;
    const { file, problem, layer } = confirmed;
    return [damagedLayer({ file, problem, copy: "snapshot", layers, index: layer })];
  }
  throw new PartlyRead(
    `a step changed ${first.file}, but BuildKit left that out of its layer, so an image lacks the change`,
  );
}

/**
 * A step's blob can lack one of its changes, such as a new file with the size and time of the old one. The snapshot then
 * differs from a lower layer's blob on a healthy engine. Damage also shows without the steps above that layer.
 */
async function confirm(
  build: CheckedBuild,
  checkpoint: Checkpoint,
  layerCount: number,
  difference: Difference,
): Promise<Difference | null> {
  const above = layerCount - 1 - difference.layer;
  if (above === 0 || difference.kind === "missing") return difference;
  // A base cannot be cut. If it was pulled, its snapshot was unpacked from its blobs and can have nothing that they lack.
  if (checkpoint.layers.length === 0)
    return difference.kind === "changed" || (await wasPulled(build, checkpoint.root.base)) ? difference : null;

  // A step makes at most one layer, so the one in question stays.
  const lower = lowerPart(checkpoint, Math.max(0, checkpoint.layers.length - above));
  const found = await compareWithBlobs(build, lower, []);
  if (!("differences" in found)) throw new Error(found.problem);
  const again = found.differences.find(({ layer }) => layer === difference.layer);
  return again ? confirm(build, lower, found.layers.length, again) : null;
}

async function wasPulled(build: CheckedBuild, base: string): Promise<boolean> {
  const records = await listRecords(build.session, await builderOf(build));
  return records.flatMap((record) => pulledFor(record) ?? []).some((name) => isSameImage(name, base));
}

/** A damaged blob ends the comparison. */
async function compareWithBlobs(
  build: CheckedBuild,
  checkpoint: Checkpoint,
  digests: readonly string[],
): Promise<Comparison | DamagedLayer> {
  const blobs = noBlobs();
  try {
    await exportUpTo(build, checkpoint, "oci", (archive) => readBlobs(archive, blobs));
  } catch (error) {
    const damage = damagedBlob(blobs, messageOf(error), { blobs: digests, layers: [] });
    if (!damage) throw error;
    return damage;
  }
  const [manifest] = imagesUnder(blobs, "index.json");
  const altered = damagedBlob(blobs, null, manifest);
  if (altered) return altered;
  if (manifest?.os !== "linux") throw new Error("only the layers of Linux images can be compared");
  const root = stackLayers(listingsOf(blobs, manifest.blobs));

  let differences: Difference[] = [];
  const read = async (archive: Bytes) => {
    differences = await compareFiles(root, fileEntries(archive));
  };
  await exportUpTo(build, checkpoint, "tar", read);
  return { layers: manifest.layers, differences };
}
