import type { Image } from "../docker/images.ts";
import type { FinishedBuild } from "./contents/build-checkpoints.ts";
import type { DamagedImageLayer, FoundLayer } from "./contents/result.ts";

/** Tells a scan where to look. Mostly it is what a failed build showed. */
export interface Clues {
  /** Docker's error. */
  cause: string;
  /** A prune is known to cure that error. Otherwise only what the scan confirms may be deleted. */
  prunable: boolean;
  /** The build, whose steps a scan can follow to their cache records. Null when it could not start. */
  build: FinishedBuild | null;
  /** What a check of the layers' files found. Such layers still mount, so no probe finds them. */
  damagedLayers: readonly FoundLayer[];
  /** When the failed build began. A record that is newer was made after any repair by another job. */
  since: number;
  /** The images that the build starts from. */
  bases: readonly string[];
  /** Those among them whose layers the daemon had lost, and whose leftover names this repair has removed. */
  lostBases: readonly string[];
  /** Those that this job has already repaired once. */
  repairedBases: readonly string[];
  platforms: readonly string[];
  /** The tags and the id of the image that it built. */
  results: readonly string[];
  /** The tags that building again will give to a new image. */
  replacedTags: readonly string[];
  legacy: boolean;
  noCache: boolean;
  /** The build succeeded, and loading its image failed. */
  loadFailed: boolean;
  /** No build has failed, so any image may be the next one's base. */
  everyImage?: boolean;
  /** With `everyImage`, it has their files read too. */
  reader?: ContentReader;
}

export interface ContentReader {
  /** `error` says why the daemon cannot inspect one. */
  images(images: readonly (Image & { error: string | null })[]): Promise<DamagedImageLayer[]>;
  base(builder: string, name: string): Promise<FoundLayer[]>;
}

export const noClues: Clues = {
  cause: "",
  prunable: false,
  build: null,
  damagedLayers: [],
  since: Infinity,
  bases: [],
  lostBases: [],
  repairedBases: [],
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
