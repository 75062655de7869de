import type { Session } from "../../core/session.ts";
import { listSome } from "../../core/wording.ts";
import { daemonMessageOrThrow } from "../../docker/api-call.ts";
import { inspectImage, listImages, namesOf, removeImage } from "../../docker/images.ts";
import type { DamagedImage } from "../damage.ts";
import type { Remedy } from "../remedy.ts";
import { noteNames, type RemovedNames } from "../removed-names.ts";

/** Adds each name to `done` as it goes, and to `toRestore` before that. */
export async function removeImages(
  session: Session,
  images: readonly DamagedImage[],
  done: Remedy,
  toRestore: RemovedNames[],
): Promise<void> {
  for (const image of images) {
    if (await hasNewName(session, image)) continue;
    // Where the daemon lost an image's layers, a pull downloads nothing and only gives the broken image its name again.
    if (image.source && !image.isNameOnly) {
      toRestore.push(await noteNames(session, image.names, image.source));
      session.log.info(`Replacing the damaged image ${listSome(image.names)}.`);
    }
    for (const name of [...image.tags, ...image.repoDigests]) {
      if (!(await isStillNamed(session, image, name))) continue;
      // The daemon removes a leftover name, and then complains that it knows no image by it.
      await removeImage(session, name).catch((error) => image.isNameOnly || Promise.reject(error));
      if (image.tags.includes(name) && !done.removed.includes(name)) done.removed.push(name);
    }
    if (!image.isNameOnly) await removeImage(session, image.id);
    if (image.tags.length === 0) done.removed.push(...namesOf(image));
  }
}

/** Another job may have tagged the image since the scan. Nothing would give that name back. */
async function hasNewName(session: Session, { id, tags }: DamagedImage): Promise<boolean> {
  const now = (await listImages(session)).find((image) => image.id === id);
  return now?.tags.some((tag) => !tags.includes(tag)) ?? false;
}

/** Another job may have moved the name to a healthy image since the scan. A damaged one may not inspect. */
async function isStillNamed(session: Session, image: DamagedImage, name: string): Promise<boolean> {
  const named = await inspectImage(session, name).catch(daemonMessageOrThrow);
  return typeof named === "string" || (named ? named.id === image.id : image.isUnreadable);
}
