// `--deep`: compares the files of the images and bases that a scan meets with what the engine recorded.
import type { Session } from "../core/session.ts";
import type { ContentReader } from "../health/clues.ts";
import { checkBase } from "../health/contents/check-base.ts";
import { checkImages } from "../health/contents/check-images.ts";
import { type Unchecked, uncheckedImage } from "../health/contents/result.ts";

/** For one scan. `sound` has the ids of the images and the names of the bases that need no second look, and gets more. */
export function contentReader(
  session: Session,
  sound: Set<string>,
  show: (text: string) => void,
): ContentReader & { unread: Unchecked[] } {
  const unread: Unchecked[] = [];
  return {
    unread,
    async images(all) {
      // Another job may have removed one since the list was made.
      for (const image of all)
        if (image.error && !/no such image/i.test(image.error)) unread.push(uncheckedImage(image, image.error));
      const images = all.filter(({ id, error }) => !sound.has(id) && !error);
      const progress = (done: number, total: number) => show(`Reading layers: ${done} of ${total} images`);
      progress(0, images.length);
      const result = await checkImages(session, images, progress);
      unread.push(...result.unread);
      for (const image of images) {
        const isDamaged = result.damage.some(({ imageId }) => imageId === image.id);
        if (!isDamaged && !result.unread.some(({ id }) => id === null || id === image.id)) sound.add(image.id);
      }
      return result.damage;
    },
    async base(builder, name) {
      if (sound.has(name)) return [];
      show(`Reading layers: ${name} on the builder ${builder}`);
      const result = await checkBase(session, builder, name);
      unread.push(...result.unread.map(({ message }) => ({ id: name, message: `${name}: ${message}` })));
      if (result.damage.length + result.unread.length === 0) sound.add(name);
      return result.damage;
    },
  };
}
