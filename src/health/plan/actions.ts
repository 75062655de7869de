import type { CacheRecord } from "../../docker/builder/build-cache.ts";
import type { BuilderContainer } from "../../docker/builder/builder-container.ts";
import type { DamagedImage, LayerDamage, Store } from "../damage.ts";

export type Action =
  /** Children before parents. */
  | { kind: "remove-images"; images: readonly DamagedImage[] }
  /**
   * Prunes the first group of record ids with all that rests on them, and each later group only if a base is still
   * damaged. `alsoOfRemovedImages` adds the records of the layers that only the removed images held.
   */
  | { kind: "prune-records"; damage: LayerDamage; groups: readonly (readonly string[])[]; alsoOfRemovedImages: boolean }
  | { kind: "prune-old" | "prune-all"; store: Store; records: readonly CacheRecord[] }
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

/** How much a repair may delete. A wider scope is for damage that the one before it did not cure. */
export type Scope = "targeted" | "all" | "builder";
