import { messageOf, type Session } from "../../core/session.ts";
import { listContainers } from "../../docker/containers.ts";
import { daemonPlatform } from "../../docker/images.ts";
import { fullReference, splitReference } from "../../docker/reference.ts";
import { type ImageSource, provePullable } from "../../docker/registry/pullable.ts";
import { storeToRead } from "../../docker/store/stores.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import type { DamagedImage } from "../damage.ts";
import type { ImageWithDamage } from "./damaged-images.ts";

const REGISTRY_SECONDS = 20;

/** Adds what decides whether each image may be removed: its containers, its names, and where it can be pulled from. */
export async function withRemovalFacts(
  session: Session,
  found: readonly ImageWithDamage[],
  replacedTags: readonly string[],
): Promise<DamagedImage[]> {
  const all = found.length > 0 ? await listContainers(session) : [];
  const replaced = new Set(replacedTags.map(fullReference));
  const images: DamagedImage[] = [];
  for (const image of found) {
    const containers = all.filter(({ imageId }) => imageId === image.id).map(({ name }) => name);
    const names = image.tags.filter((tag) => !replaced.has(fullReference(tag)));
    const source = names.length > 0 && containers.length === 0 ? await sourceOf(session, image) : null;
    images.push({ ...image, containers, names, source });
  }
  return images;
}

/** On the containerd store even an image that was never pushed has digests, so the registry itself is asked. */
async function sourceOf(session: Session, image: ImageWithDamage): Promise<ImageSource | null> {
  // On that store, and for an image of which only the name is left, an unknown platform is taken to be the daemon's.
  const isUnknown = image.platform === "" && (image.isNameOnly || (await storeToRead(session)).keepsBlobs);
  const wanted = { id: image.id, platform: isUnknown ? await daemonPlatform(session) : image.platform };
  // The containerd store lists no repository for an image that it cannot read, but there the id is the digest.
  const byId = image.isUnreadable ? image.tags.map((tag) => `${splitReference(tag).repository}@${image.id}`) : null;
  for (const reference of new Set(byId ?? image.repoDigests)) {
    try {
      return await provePullable(withTimeLimit(session, REGISTRY_SECONDS), reference, wanted);
    } catch (error) {
      session.log.info(`The damaged image cannot be pulled again from ${reference}: ${messageOf(error)}`);
    }
  }
  return null;
}
