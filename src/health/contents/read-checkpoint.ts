// Reads the layers of one checkpoint, in the way that their store allows.
import { labelOf } from "../../dockerfile/dockerfile.ts";
import { checkImages } from "./check-images.ts";
import { type Comparable, layersOf } from "./comparable.ts";
import { type CheckedBuild, withImageOf } from "./cut-build.ts";
import type { Examined } from "./examine.ts";
import { placeDamage, troubleIn } from "./place-damage.ts";
import { type Reader, readStack, type StackCheck } from "./reader.ts";
import { type ContentCheck, chainIdsOf, type DamagedBuildLayer } from "./result.ts";
import { requireRoomForBlobs } from "./room.ts";
import { checkSnapshot } from "./snapshots.ts";

/** The daemon tells the size of layers only for an image, and without provenance their ids too. */
export function readInDaemon(build: CheckedBuild, part: Examined, reader: Reader) {
  const { checkpoint, stack } = part;
  const stage = checkpoint.layers.at(-1)?.stage;
  // A reason starts with the image's name, and this one has none.
  const tags = [stage ? labelOf(stage) : checkpoint.root.base];
  return withImageOf(build, checkpoint, (image): Promise<StackCheck<DamagedBuildLayer>> => {
    const ids = stack.ids.length > 0 ? stack.ids : chainIdsOf(image.layers);
    return readStack(build.session, reader, { ...stack, ids }, image.size, async () => {
      const { damage, unread } = await checkImages(build.session, [{ ...image, tags }]);
      // The image is about to go.
      const layers = damage.map(({ imageId, ...layer }) => layer);
      return { damage: await placeDamage(build, part, layers, true), unread };
    });
  });
}

export async function readOnBuilder(build: CheckedBuild, part: Examined, reader: Reader) {
  const bytes = await part.bytes(reader.allowance.seconds);
  // Without provenance, any cached step may lack its blob, and an export then makes it.
  if (!part.recorded && part.checkpoint.layers.length > 0) await requireRoomForBlobs(build, bytes);
  return readStack(build.session, reader, part.stack, bytes, () => readSnapshot(build, part));
}

/** It never throws. */
export function readSnapshot(build: CheckedBuild, part: Comparable): Promise<ContentCheck<DamagedBuildLayer>> {
  const digests = layersOf(part).map(({ digest }) => digest);
  return checkSnapshot(build, part.checkpoint, digests).then(
    async (damage) => ({ damage: await placeDamage(build, part, damage, false), unread: [] }),
    (error) => troubleIn(error, part.checkpoint, false),
  );
}
