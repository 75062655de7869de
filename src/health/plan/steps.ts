// A damaged step can be built again into a new layer, so a build without the cache is the way out of any doubt.
import { failedToUnpack } from "../clues.ts";
import type { LayerDamage } from "../damage.ts";
import { withDescendants } from "../record-tree.ts";
import { type Plan, RELEASE_SECONDS } from "./actions.ts";
import { chooseImages } from "./images.ts";
import { othersRestOnPulledImages } from "./layer-records.ts";
import type { Limits } from "./limits.ts";

export function planForSteps(damage: LayerDamage, limits: Limits): Plan {
  const { builder, clues, records, lostRecords, damagedRecords, images } = damage;
  const { removable, held } = chooseImages(images, limits.removeDamagedImages);
  // An image that stays does harm only when the build needs the very same layer again.
  if (held && (failedToUnpack(clues) || clues.noCache)) return held;

  const removal: Plan["actions"] = removable.length > 0 ? [{ kind: "remove-images", images: removable }] : [];
  const bypass = { actions: removal, bypassCache: true };
  // The legacy builder's cache is images.
  if (clues.legacy) return held || (clues.prunable && images.length === 0) ? bypass : { actions: removal };
  // From the cache, the build would make the same configuration again, and the store would keep its broken copy.
  if (images.some(({ isUnreadable }) => isUnreadable)) return bypass;
  if (!records || damage.hasUnknownRecord) return bypass;

  const ids = [...damagedRecords, ...lostRecords];
  if (ids.length === 0) return { actions: removal };
  // `doctor` has no build that it could run without the cache instead.
  if (clues.build && builder.cacheStore?.pruneForgetsSteps && othersRestOnPulledImages(records, ids)) return bypass;
  const toPrune = new Set(withDescendants(records, ids));
  if (records.some(({ id, inUse }) => inUse && toPrune.has(id))) return { ...bypass, waitSeconds: RELEASE_SECONDS };
  return { actions: [...removal, { kind: "prune-records", damage, ids }] };
}
