import { messageOf } from "../../core/session.ts";
import { daemonMessage } from "../../docker/api-call.ts";
import type { Image } from "../../docker/images.ts";
import { storeToCompare } from "../../docker/store/stores.ts";
import type { CheckSession } from "./check-session.ts";
import { checkOnContainerd } from "./containerd-images.ts";
import { checkOnOverlay } from "./overlay-images.ts";
import {
  type ContentCheck,
  chainIdsOf,
  type DamagedImageLayer,
  type DamagedLayer,
  uncheckedImage,
  type Verdicts,
} from "./result.ts";

/**
 * Compares the files of images in the daemon with what was recorded of them. Every image that holds a damaged layer is
 * named. It never throws: when the signal aborts, it gives what it has found.
 */
export async function checkImages(
  session: CheckSession,
  images: readonly Image[],
  onProgress: (done: number, total: number) => void = () => {},
): Promise<ContentCheck<DamagedImageLayer>> {
  const result: ContentCheck<DamagedImageLayer> = { damage: [], unread: [] };
  const pending = new Set(images.filter(({ layers }) => layers.length > 0));
  const total = pending.size;
  const unread = new Set<Image>();
  const finish = (image: Image) => pending.delete(image) && onProgress(total - pending.size, total);
  const report = (image: Image, damage: readonly DamagedLayer[]) => {
    result.damage.push(...damage.map((layer) => ({ ...layer, imageId: image.id })));
    finish(image);
    for (const other of [...pending, ...unread]) {
      const shared = damage.filter((layer) => holds(other, layer));
      result.damage.push(...shared.map((layer) => ({ ...layer, layers: other.layers, imageId: other.id })));
      if (shared.length === 0) continue;
      unread.delete(other);
      finish(other);
    }
  };
  const settle: Verdicts["settle"] = async (image, check) => {
    try {
      if (pending.has(image)) report(image, await check());
    } catch (error) {
      session.signal.throwIfAborted();
      result.unread.push(uncheckedImage(image, daemonMessage(error), error));
      unread.add(image);
      finish(image);
    }
  };

  try {
    const check = (await storeToCompare(session)).keepsBlobs ? checkOnContainerd : checkOnOverlay;
    await check(session, { pending, settle });
  } catch (error) {
    result.unread.push({ id: null, message: messageOf(session.signal.aborted ? session.signal.reason : error) });
  }
  return result;
}

/** Images with the same layers can have blobs of their own, in another compression. */
function holds({ layers }: Image, damage: DamagedLayer): boolean {
  if (damage.index === null || damage.copy === "blob") return false;
  return chainIdsOf(layers)[damage.index] === chainIdsOf(damage.layers)[damage.index];
}
