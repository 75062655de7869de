import type { Session } from "../../core/session.ts";
import type { Image } from "../../docker/images.ts";
import { checkImages } from "../contents/check-images.ts";
import type { DamagedImageLayer, DamagedLayer } from "../contents/result.ts";

/**
 * Finds the images that contain the damaged files of a content check. Such an image still mounts, so its files have to
 * be read. First the build's own images are read, and then the others that have the same damaged layer.
 */
export async function findImagesWithDamagedFiles(
  session: Session,
  known: readonly DamagedLayer[],
  images: readonly Image[],
  usedIds: readonly string[],
): Promise<DamagedImageLayer[]> {
  if (known.length === 0) return [];
  const sharing = (damage: readonly DamagedLayer[]) =>
    images.filter((image) => damage.some((layer) => mayHold(image, layer)));
  const first = new Set([...images.filter(({ id }) => usedIds.includes(id)), ...sharing(known)]);
  const { damage } = await checkImages(session, [...first]);
  const more = await checkImages(
    session,
    sharing(damage).filter((image) => !first.has(image)),
  );
  session.signal.throwIfAborted();
  return [...damage, ...more.damage];
}

function mayHold({ layers }: Image, damage: DamagedLayer): boolean {
  const below = damage.layers.slice(0, (damage.index ?? 0) + 1);
  return below.length > 0 && below.every((layer, index) => layer === layers[index]);
}
