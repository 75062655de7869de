import type { CacheRecord } from "../../docker/builder/build-cache.ts";
import type { BuilderContainer } from "../../docker/builder/builder-container.ts";
import type { DamagedImage, LayerDamage, Store } from "../damage.ts";
import type { RemovedNames } from "../removed-names.ts";
import type { Fault } from "./faults.ts";

export type Action =
  /** Children before parents. */
  | { kind: "remove-images"; images: readonly DamagedImage[] }
  /** These records, with all that rests on them. */
  | { kind: "prune-records"; damage: LayerDamage; ids: readonly string[] }
  /** Removes the fault's images, and then prunes the records that still hold its damaged layer. */
  | { kind: "free-layer"; damage: LayerDamage; fault: Fault }
  | { kind: "restore-names"; removed: readonly RemovedNames[] }
  | { kind: "prune-old" | "prune-all"; store: Store; records: readonly CacheRecord[] }
  /** Deletes the files that no record and no build uses. */
  | { kind: "collect-garbage"; store: Store }
  | { kind: "restart-builder"; store: Store; containers: readonly BuilderContainer[] }
  | { kind: "reset-builder"; containers: readonly BuilderContainer[] };

/** Why nothing can be done, and what a person could do. */
export interface Obstacle {
  message: string;
  hint: string;
  /** It is another job's running build, so a later attempt may not meet it. */
  isPassing?: boolean;
}

export interface Plan {
  actions: readonly Action[];
  /** Only a build without the cache is sure to get past the damage. */
  bypassCache?: boolean;
  obstacle?: Obstacle;
  /** How long to keep scanning before this plan is used. Other jobs may stop using the damaged layer meanwhile. */
  waitSeconds?: number;
}

/** Of a cache that fills the disk: the records that were not used for a day, or all of them. */
export type Scope = "targeted" | "all";

/** Another job's build that uses the damaged layer usually fails within this time. */
export const RUNNING_BUILD_SECONDS = 60;
/** BuildKit lets go of a failed build's records a moment after that build's client has ended. */
export const RELEASE_SECONDS = 3;
