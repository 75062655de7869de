import type { CacheRecord } from "../docker/builder/build-cache.ts";
import type { Builder } from "../docker/builder/builder.ts";
import type { BuilderContainer } from "../docker/builder/builder-container.ts";
import type { ListedImage } from "../docker/images.ts";
import type { ImageSource } from "../docker/registry/pullable.ts";
import type { Clues } from "./clues.ts";

/** What is wrong with an engine. `plan` turns it into actions. */
export type Damage =
  | LayerDamage
  /** The cache as a whole: it fills the disk, or BuildKit's index of it is broken. */
  | { kind: "build-cache"; store: Store; records: readonly CacheRecord[] }
  | { kind: "builder-database"; container: BuilderContainer };

/** The builder that keeps the cache records in question. */
export type Store = Pick<Builder, "name" | "driver" | "usesContainerd">;

export interface LayerDamage {
  kind: "layers";
  store: Store;
  /** A container or remote builder built the image, and the damage showed when the daemon loaded it. */
  loadedFromBuilder: boolean;
  clues: Clues;
  /** Null when the damage keeps the builder from listing them. */
  records: readonly CacheRecord[] | null;
  /** The ids of the records whose files BuildKit cannot find when it measures them. */
  lostRecords: readonly string[];
  /** The daemon's error when it is asked to store a new layer, if its own folders are gone. */
  needsRestart: string | null;
  /** Of a `docker-container` builder. Empty for any other, and for one on another daemon. */
  builderContainers: readonly BuilderContainer[];
  bases: readonly DamagedBase[];
  images: readonly DamagedImage[];
  /** Of all the daemon's images, damaged or not. */
  imageIds: readonly string[];
  /** For each image or base that could not be probed, its name and why. */
  unchecked: readonly string[];
}

export interface DamagedBase {
  name: string;
  /** How many of its layers, from the bottom, are known to be sound. Null when the probe cannot tell. */
  soundLayers: number | null;
  /** In Docker's words, or in those of the content check. */
  problem?: string;
  suspectLayers?: SuspectLayers;
}

/** The diff ids of the layers that are not known to be sound. Empty or absent when the damage hides them. */
type SuspectLayers = readonly string[];

export interface DamagedImage extends ListedImage {
  suspectLayers?: SuspectLayers;
  /** In Docker's words, or in those of the content check. */
  problem: string;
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
