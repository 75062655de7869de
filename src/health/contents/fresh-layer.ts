// A fresh copy of one of the daemon's layers. A pull would not fetch it, so it is streamed from its registry.

import { json } from "node:stream/consumers";
import type { Connection } from "../../docker/api-call.ts";
import { type Image, inspectImage, listImages } from "../../docker/images.ts";
import { splitReference } from "../../docker/reference.ts";
import { type Address, openAccess } from "../../docker/registry/access.ts";
import { addressesToPull } from "../../docker/registry/pullable.ts";
import { type ImageConfig, type Manifest, openRepository, platformOf } from "../../docker/registry/repository.ts";
import { type LayerListing, readLayer } from "./blobs.ts";

/** The top layer of `image`, from one of the `bases` or from where an image that holds it was pulled. Null without one. */
export async function freshTopLayer(
  connection: Connection,
  image: Image,
  bases: readonly string[],
): Promise<LayerListing | null> {
  for (const reference of new Set([...(await pulledWith(connection, image)), ...bases])) {
    const { tag, digest } = splitReference(reference);
    for (const address of await addressesToPull(connection, reference)) {
      const listing = await download(address, digest ?? tag, image, connection.signal).catch(() => null);
      connection.signal.throwIfAborted();
      if (listing) return listing;
    }
  }
  return null;
}

/** From the fewest layers up, which puts a base before the images that were pushed on top of it. */
async function pulledWith(connection: Connection, { layers }: Image): Promise<string[]> {
  const holders: Image[] = [];
  for (const { id, repoDigests } of await listImages(connection)) {
    const other = repoDigests.length > 0 && (await inspectImage(connection, id).catch(() => null));
    if (other && layers.every((layer, index) => layer === other.layers[index])) holders.push(other);
  }
  return holders.sort((a, b) => a.layers.length - b.layers.length).flatMap(({ repoDigests }) => repoDigests);
}

async function download(address: Address, version: string, image: Image, signal: AbortSignal) {
  const [repository, ask] = [openRepository(address, signal), openAccess(address, "pull", signal)];
  const index = image.layers.length - 1;
  const architecture = `${image.platform.split("/", 2).join("/")}/`;

  async function downloadUnder({ manifests = [], config, layers }: Manifest): Promise<LayerListing | null> {
    for (const { digest } of manifests.filter((entry) => `${platformOf(entry)}/`.startsWith(architecture))) {
      const listing = await downloadUnder((await repository.manifest(digest)) ?? {});
      if (listing) return listing;
    }
    const digest = layers?.[index]?.digest;
    const answer = config && digest && (await ask("GET", `blobs/${config.digest}`, {}));
    if (!answer) return null;
    const { rootfs } = (await json(answer)) as ImageConfig;
    const blob = rootfs?.diff_ids?.[index] === image.layers[index] && (await ask("GET", `blobs/${digest}`, {}));
    return blob ? readLayer(blob, digest) : null;
  }
  return downloadUnder((await repository.manifest(version)) ?? {});
}
