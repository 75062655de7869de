// `--deep`: compares the files of a builder's layers with what the engine recorded.
import type { Session } from "../core/session.ts";
import { daemonMessage } from "../docker/api-call.ts";
import { listRecords } from "../docker/builder/build-cache.ts";
import type { Builder } from "../docker/builder/builder.ts";
import { type Image, inspectImage, isNamed, type ListedImage, listImages, namesOf } from "../docker/images.ts";
import { checkBase } from "../health/contents/check-base.ts";
import { checkImages } from "../health/contents/check-images.ts";
import type { ContentCheck, FoundLayer } from "../health/contents/result.ts";
import { withBasesPulled } from "../health/probe/temporary-images.ts";
import { pulledFor } from "../health/record-tree.ts";

export type ReadContents = (builder: Builder) => Promise<ContentCheck<FoundLayer>>;

/** A reason why an image was not checked starts with its name. */
export function isAbout(image: Pick<Image, "id" | "tags">, why: string): boolean {
  return namesOf(image).some((name) => why.replace(/^sha256:/, "").startsWith(`${name}: `));
}

/** For one builder. A later call leaves out what an earlier one found sound. */
export function contentReader(session: Session, showProgress: (text: string) => void): ReadContents {
  /** Ids of images, and names of bases. */
  const sound = new Set<string>();
  /** A prune takes the record that names a base, and can leave the damage. */
  const seenBases = new Set<string>();

  async function readImages(listed: readonly ListedImage[]): Promise<ContentCheck<FoundLayer>> {
    const [images, unchecked]: [Image[], string[]] = [[], []];
    for (const each of listed.filter(({ id }) => !sound.has(id))) {
      await inspectImage(session, each.id).then(
        (image) => image && images.push(image),
        (error) => unchecked.push(`${namesOf(each)[0]}: ${daemonMessage(error)}`),
      );
    }
    const progress = (done: number, total: number) => showProgress(`Reading layers: ${done} of ${total} images`);
    progress(0, images.length);
    const result = await checkImages(session, images, progress);
    // A reason that names no image is about them all.
    const spares = (image: Image, why: string) => !isAbout(image, why) && images.some((other) => isAbout(other, why));
    for (const image of images) {
      const isDamaged = result.damage.some(({ imageId }) => imageId === image.id);
      if (!isDamaged && result.unchecked.every((why) => spares(image, why))) sound.add(image.id);
    }
    return { damage: result.damage, unchecked: [...unchecked, ...result.unchecked] };
  }

  async function readBases(builder: Builder, bases: readonly string[]): Promise<ContentCheck<FoundLayer>> {
    const result: ContentCheck<FoundLayer> = { damage: [], unchecked: [] };
    for (const [done, base] of bases.entries()) {
      showProgress(`Reading layers: ${done} of ${bases.length} base images of the builder ${builder.name}`);
      const { damage, unchecked } = await checkBase(session, builder.name, base);
      result.damage.push(...damage);
      result.unchecked.push(...unchecked.map((why) => `${base}: ${why}`));
      if (damage.length + unchecked.length === 0) sound.add(base);
    }
    return result;
  }

  return async (builder) => {
    // The check of the cache reports a list that fails.
    const records = await listRecords(session, builder).catch(() => []);
    const bases = [...new Set(records.flatMap((record) => pulledFor(record) ?? []))];
    for (const base of bases) seenBases.add(base);
    if (builder.driver !== "docker")
      return readBases(
        builder,
        [...seenBases].filter((base) => !sound.has(base)),
      );
    const listed = await listImages(session);
    const absent = bases.filter((base) => !listed.some((image) => isNamed(image, base)));
    return withBasesPulled(session, absent, [], listed, readImages);
  };
}
