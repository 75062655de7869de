/** From the one that may delete most to the one that deletes nothing. */
export const pruneLevels = ["auto", "targeted", "never"] as const;
export const removalLevels = ["replaceable", "all", "none"] as const;

/** What the user allows to be deleted. */
export interface Limits {
  prune: (typeof pruneLevels)[number];
  removeDamagedImages: (typeof removalLevels)[number];
}
