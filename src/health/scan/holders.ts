// What still holds a damaged layer, once the images with that layer are gone.
import type { Session } from "../../core/session.ts";
import { listImages } from "../../docker/images.ts";
import type { DamagedImage, LayerDamage } from "../damage.ts";
import { isStillDamaged } from "../probe/probe-by-building.ts";
import { releasedRecords } from "../record-tree.ts";
import { currentRecords } from "./records.ts";

/**
 * For before the images are removed. No record names a local image, so only their removal shows which records are theirs.
 * None count as `released` when another job has removed an image meanwhile, since its records would look the same.
 */
export async function watchReleases(session: Session, damage: LayerDamage, images: readonly DamagedImage[]) {
  const [before, listed] = images.length > 0 ? [await currentRecords(session, damage), await listImages(session)] : [];
  return async () => {
    const records = await currentRecords(session, damage);
    if (!before) return { records, released: [] };
    const left = new Set([...(await listImages(session)), ...images].map(({ id }) => id));
    return { records, released: listed?.every(({ id }) => left.has(id)) ? releasedRecords(before, records) : [] };
  };
}

export async function isAnyStillDamaged(session: Session, { builder, clues }: LayerDamage, images: readonly string[]) {
  const probes = images.map((name) => isStillDamaged(session, builder.name, name, clues.platforms));
  return (await Promise.all(probes)).includes(true);
}
