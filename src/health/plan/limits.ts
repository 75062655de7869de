import type { Builder } from "../../docker/builder/builder.ts";

/** Each goes from the level that may delete most to the one that deletes nothing. */
export const pruneLevels = ["all", "auto", "targeted", "never"] as const;
export const removalLevels = ["all", "replaceable", "none"] as const;

/** What the user allows to be deleted. */
export interface Limits {
  prune: (typeof pruneLevels)[number];
  removeDamagedImages: (typeof removalLevels)[number];
}

/** Whether the whole cache may be pruned, and the builder restarted or reset. */
export function mayTouchAll({ prune }: Pick<Limits, "prune">, { isShared }: Pick<Builder, "isShared">): boolean {
  return prune === "all" || (prune === "auto" && !isShared);
}

/** Of the tags that this job is about to replace, those whose damaged images other jobs may remove too. */
export function expendableTags({ removeDamagedImages }: Limits, replacedTags: readonly string[]): readonly string[] {
  return removeDamagedImages === "none" ? [] : replacedTags;
}
