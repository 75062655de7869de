// The containerd image store. `docker save` reads the blobs, and a container gets a copy that was unpacked from them.

import type { Session } from "../../core/session.ts";
import { daemonMessage } from "../../docker/api-call.ts";
import { isUnpacked, readSavedImages } from "../../docker/image-archive.ts";
import type { Image } from "../../docker/images.ts";
import { probeImage } from "../probe/probe.ts";
import { type Blobs, imagesUnder, listingsOf, noBlobs, readBlobs } from "./blobs.ts";
import { compareContainerFiles } from "./container-files.ts";
import { stackLayers, walk } from "./recorded-files.ts";
import { chainIdsOf, type DamagedLayer, damagedLayer, type Verdicts } from "./result.ts";
import { damagedBlob, damageInMessage } from "./store-errors.ts";

/** One archive has a shared blob once. The names of all its files are held in memory. */
const BATCH_SIZE = 20;

export async function checkOnContainerd(session: Session, { pending, settle }: Verdicts): Promise<void> {
  /** For each layer that was compared, by chain id: its files that upper layers have hidden in every image so far. */
  const stillHidden = new Map<string, Set<string>>();

  async function afterSave(image: Image, blobs: Blobs): Promise<DamagedLayer[]> {
    const { layers } = image;
    const manifest = manifestOf(image, blobs);
    if (!manifest) throw new Error("the daemon does not have its manifest");
    const altered = damagedBlob(blobs, null, manifest);
    if (altered && altered.index !== null) return [altered];
    const listings = listingsOf(blobs, manifest.blobs);
    if (manifest.os !== "linux") throw new Error(`the layers of a ${manifest.os} image cannot be compared`);
    // Then the blobs are all that there is, and a container would unpack them.
    if (!(await isUnpacked(session, image))) return [];

    // A container that cannot be created leaves a lease, which would keep the damaged layer for good.
    const probe = await probeImage(session, image);
    if (probe.status !== "mounts") {
      const damage = probe.status === "fails" && damageInMessage(probe.message, image, "container");
      if (!damage) throw new Error(probe.message);
      return [damage];
    }

    const chainIds = chainIdsOf(layers);
    const hidden = layers.map(() => new Set<string>());
    const root = stackLayers(listings, (top, replaced) => {
      for (const [path, { layer }] of walk(top, replaced)) hidden[layer]?.add(path);
    });
    const before = chainIds.map((id) => stillHidden.get(id));
    const differences = await compareContainerFiles(
      session,
      image,
      root,
      (path, { layer }) => before[layer]?.has(path) ?? true,
    );
    for (const [index, id] of chainIds.entries())
      stillHidden.set(id, new Set([...(hidden[index] ?? [])].filter((path) => before[index]?.has(path) ?? true)));
    return differences.map(({ layer, file, problem }) =>
      damagedLayer({ file, problem, copy: "container", layers, index: layer }),
    );
  }

  function afterFailedSave(image: Image, blobs: Blobs, error: unknown): DamagedLayer[] {
    const damage = damagedBlob(blobs, daemonMessage(error), manifestOf(image, blobs));
    if (!damage) throw error;
    return [{ ...damage, layers: image.layers }];
  }

  async function checkBatch(all: readonly Image[]): Promise<void> {
    const batch = all.filter((image) => pending.has(image));
    const [first] = batch;
    if (!first) return;
    const blobs = noBlobs();
    try {
      const ids = batch.map(({ id }) => id);
      await readSavedImages(session, ids, (archive) => readBlobs(archive, blobs));
      for (const image of batch) await settle(image, () => afterSave(image, blobs));
    } catch (error) {
      session.signal.throwIfAborted();
      if (batch.length === 1) return settle(first, () => afterFailedSave(first, blobs, error));
      // The error does not say which image it is about.
      for (const image of batch) await checkBatch([image]);
    }
  }

  // In this order, images that share layers are neighbours, and a base comes before what is built on it.
  const images = [...pending].sort((a, b) => (a.layers.join() < b.layers.join() ? -1 : 1));
  while (images.length > 0) await checkBatch(images.splice(0, BATCH_SIZE));
}

/** That of the platform which the daemon would run. */
function manifestOf({ id, layers }: Image, blobs: Blobs) {
  return imagesUnder(blobs, id).find((manifest) => manifest.layers.join() === layers.join());
}
