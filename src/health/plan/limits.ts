import type { Store } from "../damage.ts";

/** From the one that may delete most to the one that deletes nothing. */
export const pruneLevels = ["all", "auto", "targeted", "never"] as const;
export const removalLevels = ["replaceable", "all", "none"] as const;

/** What the user allows to be deleted. */
export interface Limits {
  prune: (typeof pruneLevels)[number];
  removeDamagedImages: (typeof removalLevels)[number];
}

/** Whether the whole cache may be pruned, and the builder restarted or reset. */
export function mayTouchAll({ prune }: Pick<Limits, "prune">, { isShared }: Pick<Store, "isShared">): boolean {
  return prune === "all" || (prune === "auto" && !isShared);
}
