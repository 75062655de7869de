import type { CacheRecord } from "../docker/builder/build-cache.ts";
import type { Builder } from "../docker/builder/builder.ts";
import type { BuilderContainer } from "../docker/builder/builder-container.ts";
import type { ListedImage } from "../docker/images.ts";
import type { ImageSource } from "../docker/registry/pullable.ts";
import type { Clues } from "./clues.ts";
import type { Unchecked } from "./contents/result.ts";
import type { Remedy, RemedyAction } from "./remedy.ts";

/** What is wrong with an engine. `plan` turns it into actions. */
export type Damage =
  | LayerDamage
  /** The cache fills the disk. */
  | { kind: "build-cache"; records: readonly CacheRecord[]; extent: PruneExtent }
  | { kind: "builder-database"; container: BuilderContainer }
  /** It left its bytes for the next download to continue from. */
  | { kind: "failed-download" }
  /** It cannot be cancelled. */
  | { kind: "hung-download"; containers: readonly BuilderContainer[] }
  | Chore;

/** Of a cache that fills the disk: the records that were not used for a day, or all of them. */
export type PruneExtent = "targeted" | "all";

/** It deletes nothing of the user's, so no limit applies: to start a builder, or to tidy up after a killed run. */
export interface Chore {
  kind: "chore";
  action: RemedyAction;
  /** Such as `remove that`. */
  what: string;
  /** Adds to `done` as it goes. It gives false for a failure that needs no warning. */
  run(done: Remedy): Promise<unknown>;
}

export interface LayerDamage {
  kind: "layers";
  /** The one that keeps the cache records in question. */
  builder: Builder;
  /** A container or remote builder built the image, and the damage showed when the daemon loaded it. */
  loadedFromBuilder: boolean;
  clues: Clues;
  /** Null when the damage keeps the builder from listing them. */
  records: readonly CacheRecord[] | null;
  /** The ids of the records whose files BuildKit cannot find when it measures them. */
  lostRecords: readonly string[];
  /** The ids of the records that Docker's error or a probe has shown to be damaged. A base's are not among them. */
  damagedRecords: readonly string[];
  /** A probe has shown that a step is damaged, and the builder does not tell its record. */
  hasUnknownRecord: boolean;
  /** The daemon's error when it is asked to store a new layer, if its own folders are gone. */
  needsRestart: string | null;
  /** Of a `docker-container` builder. Empty for any other, and for one on another daemon. */
  builderContainers: readonly BuilderContainer[];
  bases: readonly DamagedBase[];
  images: readonly DamagedImage[];
  /** Of all the daemon's images, damaged or not. */
  imageIds: readonly string[];
  /** The images and bases that could not be probed. */
  unchecked: readonly Unchecked[];
}

/** Where the damage lies among an image's layers, which are counted from the bottom. */
export interface LayerRange {
  /** So many layers are known to be sound. */
  soundLayers: number;
  /** So many are known to include a damaged one. Infinity when the damage hides how many the image has. */
  damagedWithin: number;
  /** The diff ids of the layers that are not known to be sound. Empty when the damage hides them. */
  suspectLayers: readonly string[];
}

export const anywhere: LayerRange = { soundLayers: 0, damagedWithin: Infinity, suspectLayers: [] };

export interface Symptom {
  /** In Docker's words, or in those of the content check. */
  problem: string;
  /** It mounts, and reading its files showed the damage. */
  isInContents: boolean;
}

export interface DamagedBase extends LayerRange, Symptom {
  name: string;
  /** Its top layer is known to be the damaged one, or one of them. */
  isTopLost: boolean;
  /** The ids of the cache records of its top layer. */
  topRecords: readonly string[];
  /** The ids of other records that hold one of its layers. */
  otherRecords: readonly string[];
}

export interface DamagedImage extends ListedImage, LayerRange, Symptom {
  /** The daemon cannot read the image's configuration. Its layers may be sound. */
  isUnreadable: boolean;
  /** The daemon found no layers for it when it started. Only a name is left, which keeps builds from pulling it. */
  isNameOnly: boolean;
  /** The names of the containers that use it. */
  containers: readonly string[];
  /** Its tags, but for those that the build is about to give to a new image. */
  names: readonly string[];
  /** Where it can be pulled from, to get those names back. */
  source: ImageSource | null;
}
