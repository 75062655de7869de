import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Session } from "../../core/session.ts";
import { messageOf } from "../../core/session.ts";
import { daemonInfo, daemonMessage } from "../../docker/api-call.ts";
import { readSavedImages } from "../../docker/image-archive.ts";
import type { Image } from "../../docker/images.ts";
import { inBatches } from "./batches.ts";
import { noBlobs, readBlobs } from "./blobs.ts";
import { containerdStore } from "./containerd-images.ts";
import type { ImageStore } from "./image-store.ts";
import { overlayStore } from "./overlay-images.ts";
import { type ContentCheck, chainIdsOf, type DamagedImageLayer, type DamagedLayer } from "./result.ts";

/** Reading an archive takes about as long again as the daemon took to make it. */
const SMALL_IMAGE_BYTES = 100e6;

/**
 * Compares the files of images in the daemon with what was recorded of them. Every image that holds a damaged layer is
 * named. It never throws: when the signal aborts, it gives what it has found. Without `hasTime`, a large archive is
 * left unread where the daemon has checked the files' data before it sends them.
 */
export async function checkImages(
  session: Session,
  images: readonly Image[],
  onProgress: (done: number, total: number) => void = () => {},
  hasTime = true,
): Promise<ContentCheck<DamagedImageLayer>> {
  const result: ContentCheck<DamagedImageLayer> = { damage: [], unchecked: [] };
  const pending = new Set(images.filter(({ layers }) => layers.length > 0));
  const total = pending.size;
  const finish = (image: Image) => pending.delete(image) && onProgress(total - pending.size, total);
  const report = (image: Image, damage: readonly DamagedLayer[]) => {
    result.damage.push(...damage.map((layer) => ({ ...layer, imageId: image.id })));
    finish(image);
    for (const other of pending) {
      const shared = damage.filter((layer) => holds(other, layer));
      result.damage.push(...shared.map((layer) => ({ ...layer, layers: other.layers, imageId: other.id })));
      if (shared.length > 0) finish(other);
    }
  };
  const settle = (image: Image, check: Promise<DamagedLayer[]>) =>
    check.then(
      (damage) => report(image, damage),
      (error) => {
        session.signal.throwIfAborted();
        result.unchecked.push(`${image.tags[0] ?? image.id.slice(0, 19)}: ${daemonMessage(error)}`);
        finish(image);
      },
    );

  async function checkBatch(store: ImageStore, all: readonly Image[]): Promise<void> {
    const batch = all.filter((image) => pending.has(image));
    const [first] = batch;
    if (!first) return;
    const blobs = noBlobs(await mkdtemp(join(session.scratch, "blobs-")));
    try {
      const ids = batch.map(({ id }) => id);
      const reads = hasTime || !store.checksOnSave || batch.every(({ size }) => size <= SMALL_IMAGE_BYTES);
      await readSavedImages(session, ids, async (archive) => reads && readBlobs(archive, blobs));
      for (const image of batch) {
        if (reads && pending.has(image)) await settle(image, store.afterSave(image, blobs));
        finish(image);
      }
    } catch (error) {
      session.signal.throwIfAborted();
      if (batch.length === 1) return await settle(first, Promise.all([store.afterFailedSave(first, blobs, error)]));
      // The error does not say which image it is about.
      await checkBatch(store, batch.slice(0, batch.length / 2));
      await checkBatch(store, batch.slice(batch.length / 2));
    } finally {
      await rm(blobs.folder, { recursive: true, force: true });
    }
  }

  try {
    const store = (await daemonInfo(session)).usesContainerd ? containerdStore(session) : overlayStore(session);
    for (const image of pending) {
      const damage = store.atAGlance(image);
      if (damage) report(image, [damage]);
    }
    for (const batch of inBatches([...pending])) await checkBatch(store, batch);
  } catch (error) {
    result.unchecked.push(messageOf(session.signal.aborted ? session.signal.reason : error));
  }
  return result;
}

/** Images with the same layers can have blobs of their own, in another compression. */
function holds({ layers }: Image, damage: DamagedLayer): boolean {
  if (damage.index === null || damage.copy === "blob") return false;
  return chainIdsOf(layers)[damage.index] === chainIdsOf(damage.layers)[damage.index];
}
