// overlay2 and Docker's other classic storage drivers. `docker save` checks every file that has data as it reads it.
import type { Connection } from "../../docker/api-call.ts";
import { readSavedImages, withLowerLayers } from "../../docker/image-archive.ts";
import type { Image } from "../../docker/images.ts";
import { type Blobs, listingsOf } from "./blobs.ts";
import { compareContainerFiles } from "./container-files.ts";
import type { ImageStore } from "./image-store.ts";
import { lostLayers } from "./lost-layers.ts";
import { stackLayers } from "./recorded-files.ts";
import { chainIdsOf, type DamagedLayer, damagedLayer } from "./result.ts";
import { damageInDaemonError } from "./store-errors.ts";

export function overlayStore(connection: Connection): ImageStore {
  const compared = new Set<string>();

  /** Of a layer with only links, folders, empty files and whiteouts, `docker save` reads nothing. */
  async function afterSave(image: Image, blobs: Blobs): Promise<DamagedLayer[]> {
    const { layers } = image;
    const listings = listingsOf(blobs, layers);
    const unread = chainIdsOf(layers).map((id, index) => (listings[index]?.hasData || compared.has(id) ? null : id));
    if (!unread.some(Boolean) || !image.platform.startsWith("linux/")) return [];
    try {
      const root = await stackLayers(listings);
      const differences = await compareContainerFiles(connection, image, root, (_, { layer }) =>
        Boolean(unread[layer]),
      );
      for (const id of unread) if (id) compared.add(id);
      return differences.map(({ layer, ...found }) => damagedLayer({ ...found, copy: "layer", layers, index: layer }));
    } catch (error) {
      return [damageOrThrow(error, image)];
    }
  }

  async function afterFailedSave(image: Image, _: Blobs, error: unknown): Promise<DamagedLayer> {
    const damage = damageOrThrow(error, image);
    return damage.index === null ? findLayer(connection, image, damage) : damage;
  }

  return { checksOnSave: true, atAGlance: lostLayers, afterSave, afterFailedSave };
}

function damageOrThrow(error: unknown, image: Image): DamagedLayer {
  const damage = damageInDaemonError(error, image, "layer");
  if (!damage) throw error;
  return damage;
}

/** The error names the file and not its layer, so images of fewer and fewer layers are saved. */
async function findLayer(connection: Connection, image: Image, damage: DamagedLayer): Promise<DamagedLayer> {
  let [sound, damaged] = [0, image.layers.length];
  try {
    while (damaged - sound > 1) {
      const count = Math.floor((sound + damaged) / 2);
      // The daemon has read every layer before it sends the first byte.
      const failed = await withLowerLayers(connection, image, count, (id) =>
        readSavedImages(connection, [id], async () => null).catch((error) => damageOrThrow(error, image)),
      );
      if (failed) damaged = count;
      else sound = count;
    }
    return { ...damage, index: sound, soundLayers: sound };
  } catch {
    // The damage is certain, even if time ran out before its layer was.
    return { ...damage, soundLayers: sound };
  }
}
