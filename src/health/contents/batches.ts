import type { Image } from "../../docker/images.ts";
import { chainIdsOf } from "./result.ts";

/** On overlay2 the daemon writes a whole archive to its disk before it sends it. */
const MAX_BYTES = 4 * 2 ** 30;
/** Their ids have to fit in a URL that a proxy accepts. */
const MAX_IMAGES = 50;

/**
 * Groups images for `docker save`, which reads a layer once for all images in one archive. It goes by diff id, though,
 * and would pass over a second copy of a layer that lies on other layers. Such images are kept apart.
 */
export function inBatches(images: readonly Image[]): Image[][] {
  const batches: { images: Image[]; chainIds: Map<string, string>; bytes: number }[] = [];
  // In this order, images that share layers are neighbours, and a base comes before what is built on it.
  for (const image of images.toSorted((a, b) => (a.layers.join() < b.layers.join() ? -1 : 1))) {
    const chainIds = new Map(chainIdsOf(image.layers).map((id, index) => [image.layers[index] ?? "", id]));
    const addedTo = ({ images: others }: (typeof batches)[number]) => {
      // No API gives the size of a layer, but an image that this one is built on has the size of those they share.
      const base = others.findLast(({ layers }) => layers.every((layer, index) => layer === image.layers[index]));
      return Math.max(0, image.size - (base?.size ?? 0));
    };
    let batch = batches.findLast(
      (other) =>
        other.images.length < MAX_IMAGES &&
        other.bytes + addedTo(other) <= MAX_BYTES &&
        [...chainIds].every(([layer, id]) => (other.chainIds.get(layer) ?? id) === id),
    );
    if (!batch) {
      batch = { images: [], chainIds: new Map(), bytes: 0 };
      batches.push(batch);
    }
    batch.bytes += addedTo(batch);
    batch.images.push(image);
    for (const [layer, id] of chainIds) batch.chainIds.set(layer, id);
  }
  return batches.map((batch) => batch.images);
}
