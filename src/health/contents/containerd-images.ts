// The containerd image store. `docker save` reads the blobs, and a container gets a copy that was unpacked from them.

import type { Session } from "../../core/session.ts";
import { daemonMessage } from "../../docker/api-call.ts";
import { isUnpacked } from "../../docker/image-archive.ts";
import type { Image } from "../../docker/images.ts";
import { probeImage } from "../probe/probe.ts";
import { type Blobs, listingsOf, manifestsUnder } from "./blobs.ts";
import { compareContainerFiles } from "./container-files.ts";
import type { ImageStore } from "./image-store.ts";
import { stackLayers, walk } from "./recorded-files.ts";
import { chainIdsOf, type DamagedLayer, damagedLayer } from "./result.ts";
import { damagedBlob, damageInMessage } from "./store-errors.ts";

export function containerdStore(session: Session): ImageStore {
  /** For each layer that was compared, by chain id: its files that upper layers have hidden in every image so far. */
  const stillHidden = new Map<string, Set<string>>();

  async function afterSave(image: Image, blobs: Blobs): Promise<DamagedLayer[]> {
    const { layers } = image;
    const manifest = await manifestOf(image, blobs);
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
    const root = await stackLayers(listings, (top, replaced) => {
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
    return differences.map(({ layer, ...found }) =>
      damagedLayer({ ...found, copy: "container", layers, index: layer }),
    );
  }

  async function afterFailedSave(image: Image, blobs: Blobs, error: unknown): Promise<DamagedLayer> {
    const damage = damagedBlob(blobs, daemonMessage(error), await manifestOf(image, blobs));
    if (!damage) throw error;
    return { ...damage, layers: image.layers };
  }

  return { checksOnSave: false, atAGlance: () => null, afterSave, afterFailedSave };
}

/** That of the platform which the daemon would run. */
async function manifestOf({ id, layers }: Image, blobs: Blobs) {
  return (await manifestsUnder(blobs, id)).find((manifest) => manifest.layers.join() === layers.join());
}
