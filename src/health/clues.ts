import type { Step } from "../log/transcript.ts";
import type { BuiltStage } from "./built-stages.ts";
import type { FoundLayer } from "./contents/result.ts";

/** What a failed build showed, to tell a scan where to look. */
export interface Clues {
  /** Docker's error. */
  cause: string;
  /** The step that failed. */
  step: Step | null;
  /** What a check of the layers' files found. Such layers still mount, so no probe finds them. */
  damagedLayers: readonly FoundLayer[];
  /** A prune is known to cure that error. Otherwise only what the scan confirms may be deleted. */
  prunable: boolean;
  /** When the failed build began. A record that is newer was made after any repair by another job. */
  since: number;
  stages: readonly BuiltStage[];
  /** The images that the build starts from. */
  bases: readonly string[];
  platforms: readonly string[];
  /** The tags and the id of the image that it built. */
  results: readonly string[];
  /** The tags that building again will give to a new image. */
  replacedTags: readonly string[];
  legacy: boolean;
  noCache: boolean;
  /** The build succeeded, and loading its image failed. */
  loadFailed: boolean;
}

export const noClues: Clues = {
  cause: "",
  step: null,
  prunable: false,
  since: Infinity,
  damagedLayers: [],
  stages: [],
  bases: [],
  platforms: [],
  results: [],
  replacedTags: [],
  legacy: false,
  noCache: false,
  loadFailed: false,
};

/** The containerd store names an image first and unpacks it after, onto the layers that other images already have. */
export function failedToUnpack({ cause }: Clues): boolean {
  return cause.includes("extraction snapshot");
}
