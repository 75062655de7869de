// A probe sometimes needs an image or a name that is not there. These take away only what they added.
import { randomUUID } from "node:crypto";
import { type Connection, daemonMessage, withTimeToCleanUp } from "./api-call.ts";
import {
  importEmptyImage,
  isNamed,
  type ListedImage,
  listImages,
  pullImage,
  removeImage,
  tagImage,
  untagKeepingImage,
} from "./images.ts";
import { fullReference } from "./reference.ts";

/**
 * A base that BuildKit pulled is no image, and only images can be probed and compared. Pulling it by digest
 * downloads no layer that the daemon has and moves no tag. `use` gets all the daemon's images, and the pulls' errors.
 */
export async function withBasesPulled<T>(
  connection: Connection,
  bases: readonly string[],
  [platform]: readonly string[],
  before: readonly ListedImage[],
  use: (images: readonly ListedImage[], pullErrors: readonly string[]) => Promise<T>,
): Promise<T> {
  const references = [...new Set(bases.filter((base) => base.includes("@")).map(fullReference))];
  if (references.length === 0) return use(before, []);
  const errors: string[] = [];
  for (const reference of references)
    await pullImage(connection, reference, platform ?? null).catch((error) => errors.push(daemonMessage(error)));
  const cleaning = withTimeToCleanUp(connection);
  const images = await listImages(cleaning);
  try {
    return await use(images, errors);
  } finally {
    // One that has a tag by now was pulled by another job too.
    const added = (await listImages(cleaning).catch(() => images)).filter(
      ({ id, tags }) => !before.some((image) => image.id === id) && tags.every((tag) => tag.includes("@")),
    );
    for (const reference of references.filter((each) => added.some((image) => isNamed(image, each)))) {
      await removeImage(cleaning, reference).catch(() => {});
    }
  }
}

/** BuildKit finds a local image only by name. */
export async function withTemporaryTag<T>(connection: Connection, id: string, use: (tag: string) => Promise<T>) {
  const cleaning = withTimeToCleanUp(connection);
  const tag = temporaryTag();
  await tagImage(cleaning, id, tag);
  try {
    return await use(tag);
  } finally {
    await untagKeepingImage(cleaning, id, tag).catch(() => {});
  }
}

/** Why the daemon cannot store any new layer, or null when it can. */
export async function errorOnNewLayer(connection: Connection): Promise<string | null> {
  const cleaning = withTimeToCleanUp(connection);
  const tag = temporaryTag();
  const error = await importEmptyImage(cleaning, tag).then(() => null, daemonMessage);
  if (error === null) await removeImage(cleaning, tag).catch(() => {});
  return error;
}

function temporaryTag(): string {
  return `localhost/buildmedic-probe:${randomUUID()}`;
}
