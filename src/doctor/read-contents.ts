// `--deep`: compares the files of a builder's layers with what the engine recorded.
import type { Session } from "../core/session.ts";
import { daemonMessage } from "../docker/api-call.ts";
import { listRecords } from "../docker/builder/build-cache.ts";
import type { Builder } from "../docker/builder/builder.ts";
import { type Image, inspectImage, isNamed, type ListedImage, listImages } from "../docker/images.ts";
import { withBasesPulled } from "../docker/temporary-images.ts";
import { checkBase } from "../health/contents/check-base.ts";
import { checkImages } from "../health/contents/check-images.ts";
import { type ContentCheck, type FoundLayer, type Unchecked, uncheckedImage } from "../health/contents/result.ts";
import { pulledFor } from "../health/record-tree.ts";

export type ReadContents = () => Promise<ContentCheck<FoundLayer>>;

/** A later call leaves out what an earlier one found sound. */
export function contentReader(session: Session, builder: Builder, showProgress: (text: string) => void): ReadContents {
  /** Ids of images, and names of bases. */
  const sound = new Set<string>();
  /** A prune takes the record that names a base, and can leave the damage. */
  const seenBases = new Set<string>();

  async function readImages(listed: readonly ListedImage[]): Promise<ContentCheck<FoundLayer>> {
    const [images, unread]: [Image[], Unchecked[]] = [[], []];
    for (const each of listed.filter(({ id }) => !sound.has(id))) {
      await inspectImage(session, each.id).then(
        (image) => image && images.push(image),
        (error) => unread.push(uncheckedImage(each, daemonMessage(error))),
      );
    }
    const progress = (done: number, total: number) => showProgress(`Reading layers: ${done} of ${total} images`);
    progress(0, images.length);
    const result = await checkImages(session, images, progress);
    for (const image of images) {
      const isDamaged = result.damage.some(({ imageId }) => imageId === image.id);
      if (!isDamaged && !result.unread.some(({ id }) => id === null || id === image.id)) sound.add(image.id);
    }
    return { damage: result.damage, unread: [...unread, ...result.unread] };
  }

  async function readBases(bases: readonly string[]): Promise<ContentCheck<FoundLayer>> {
    const result: ContentCheck<FoundLayer> = { damage: [], unread: [] };
    for (const [done, base] of bases.entries()) {
      showProgress(`Reading layers: ${done} of ${bases.length} base images of the builder ${builder.name}`);
      const { damage, unchecked } = await checkBase(session, builder.name, base);
      result.damage.push(...damage);
      result.unread.push(...unchecked.map((why) => ({ id: base, message: `${base}: ${why}` })));
      if (damage.length + unchecked.length === 0) sound.add(base);
    }
    return result;
  }

  return async () => {
    // The check of the cache reports a list that fails.
    const records = await listRecords(session, builder).catch(() => []);
    const bases = [...new Set(records.flatMap((record) => pulledFor(record) ?? []))];
    for (const base of bases) seenBases.add(base);
    if (!builder.buildsInDaemon) return readBases([...seenBases].filter((base) => !sound.has(base)));
    const listed = await listImages(session);
    const absent = bases.filter((base) => !listed.some((image) => isNamed(image, base)));
    return withBasesPulled(session, absent, [], listed, readImages);
  };
}
