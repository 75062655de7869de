// overlay2 and Docker's other classic storage drivers. `docker save` checks every file that has data as it reads it.
import { readSavedImages, withLowerLayers } from "../../docker/image-archive.ts";
import type { Image } from "../../docker/images.ts";
import { listingsOf, noBlobs, readBlobs } from "./blobs.ts";
import type { CheckSession } from "./check-session.ts";
import { confirmFile } from "./confirm-file.ts";
import { compareContainerFiles } from "./container-files.ts";
import { lostLayers } from "./lost-layers.ts";
import { stackLayers } from "./recorded-files.ts";
import { chainIdsOf, type DamagedLayer, damagedLayer, PartlyRead, type Verdicts } from "./result.ts";
import { requireRoomToSave } from "./room.ts";
import { damageOrThrow } from "./store-errors.ts";

/** Reading an archive takes about as long again as the daemon took to make it. */
const SMALL_IMAGE_BYTES = 100e6;
/** The diff id of a step that changed nothing. */
const EMPTY_LAYER = "sha256:5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef";

/**
 * How many layers from the bottom can be saved. When one `docker save` meets a diff id for the second time, dockerd 25
 * and later never releases that layer, and no prune can free it or those below it. So images are saved one by one too.
 */
export function savableLayers(layers: readonly string[]): number {
  const repeat = layers.findIndex((layer, index) => layers.indexOf(layer) < index);
  return repeat < 0 ? layers.length : repeat;
}

export async function checkOnOverlay(session: CheckSession, { pending, settle }: Verdicts): Promise<void> {
  /** By chain id. */
  const sound = new Set<string>();

  async function check(image: Image): Promise<DamagedLayer[]> {
    const { layers } = image;
    const count = savableLayers(layers);
    if (count === layers.length) return save(image);
    const damage = await withLowerLayers(session, image, count, save).catch((error) => [damageOrThrow(error, image)]);
    if (damage.length > 0) return damage.map((layer) => ({ ...layer, layers }));
    if (layers.slice(count).every((layer) => layer === EMPTY_LAYER)) return [];
    const twins = `layers ${layers.indexOf(layers[count] ?? "") + 1} and ${count + 1} of ${layers.length}`;
    throw new PartlyRead(`${twins} are the same, and Docker cannot read past the second without holding it for good`);
  }

  async function save(image: Image): Promise<DamagedLayer[]> {
    const chainIds = chainIdsOf(image.layers);
    if (chainIds.every((id) => sound.has(id))) return [];
    await requireRoomToSave(session, image);
    try {
      const found = await saveAndCompare(image, (index) => !sound.has(chainIds[index] ?? ""));
      if (found.length === 0) for (const id of chainIds) sound.add(id);
      return found;
    } catch (error) {
      const damage = damageOrThrow(error, image);
      session.onMismatch?.();
      const index = damage.index ?? (await findLayer(session, image, damage));
      return [await confirmFile(session, image, { ...damage, index })];
    }
  }

  /** Of a layer with only links, folders, empty files and whiteouts, `docker save` reads nothing. */
  async function saveAndCompare(image: Image, isNew: (index: number) => boolean): Promise<DamagedLayer[]> {
    const { id, layers, size, platform } = image;
    const reads = (!session.isInHaste || size <= SMALL_IMAGE_BYTES) && platform.startsWith("linux/");
    const blobs = noBlobs();
    await readSavedImages(session, [id], async (archive) => reads && readBlobs(archive, blobs));
    const listings = reads ? listingsOf(blobs, layers) : [];
    const unread = listings.map(
      (files, index) => isNew(index) && !files.some((file) => file.kind === "file" && file.size > 0),
    );
    if (!unread.includes(true)) return [];
    const root = stackLayers(listings);
    const differences = await compareContainerFiles(session, image, root, (_, { layer }) => unread[layer] ?? false);
    return differences
      .filter(({ layer }) => unread[layer])
      .map(({ layer, file, problem }) => damagedLayer({ file, problem, copy: "layer", layers, index: layer }));
  }

  for (const image of pending) {
    const lost = lostLayers(image);
    if (lost) await settle(image, () => [lost]);
  }
  // An image that another is built on then needs no save of its own.
  for (const image of [...pending].sort((a, b) => b.layers.length - a.layers.length))
    await settle(image, () => check(image));
}

/** The error does not name its layer, so images of fewer and fewer layers are saved. Throws unless it comes again. */
async function findLayer(session: CheckSession, image: Image, damage: DamagedLayer): Promise<number> {
  const { length } = image.layers;
  let [sound, damaged] = [0, length + 1];
  while (damaged - sound > 1) {
    const count = Math.floor((sound + damaged) / 2);
    // The daemon has read every layer before it sends the first byte.
    const failed = await withLowerLayers(session, image, count, ({ id }) =>
      readSavedImages(session, [id], async () => null),
    ).catch((error) => damageOrThrow(error, image));
    if (failed) damaged = count;
    else sound = count;
  }
  if (damaged > length) throw new Error(`Docker's export failed once, and not again: ${damage.cause}`);
  return sound;
}
