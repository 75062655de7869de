import type { CacheRecord } from "../../docker/builder/build-cache.ts";
import type { Builder } from "../../docker/builder/builder.ts";
import type { BuilderContainer } from "../../docker/builder/builder-container.ts";
import type { Clues } from "../clues.ts";
import type { Chore, DamagedImage, LayerDamage } from "../damage.ts";
import type { Fault } from "./faults.ts";

/** Each names all that it deletes. */
export type Action =
  /** Children before parents. */
  | { kind: "remove-images"; images: readonly DamagedImage[] }
  /** Children before parents. `marks` are the probes' own records, which go unreported. */
  | { kind: "prune-ids"; builder: Builder; ids: readonly string[]; marks: readonly string[] }
  | { kind: "prune-old" | "prune-all"; builder: Builder; records: readonly CacheRecord[] }
  /** Deletes the files that no record and no build uses. */
  | { kind: "collect-garbage"; builder: Builder }
  | { kind: "restart-builder"; builder: Builder; containers: readonly BuilderContainer[] }
  | { kind: "reset-builder"; containers: readonly BuilderContainer[] }
  | Chore;

/** It takes rounds of scan, plan and action, since the cache changes meanwhile. */
export type Goal =
  /** These records go, with all that rests on them. */
  | { kind: "prune-records"; damage: LayerDamage; ids: readonly string[] }
  /** The fault's images go, and then the records that still hold its damaged layer. */
  | { kind: "free-layer"; damage: LayerDamage; fault: Fault };

/** Why nothing can be done, and what a person could do. */
export interface Obstacle {
  message: string;
  hint: string;
  /** It is another job's running build, so a later attempt may not meet it. */
  isPassing?: boolean;
  /** The setting that would lift it. The action and the CLI each have their own way to write that. */
  liftedBy?: { name: string; value: string };
}

export interface Plan {
  /** Only a goal's rounds choose the ids to prune. */
  actions: readonly (Exclude<Action, { kind: "prune-ids" }> | Goal)[];
  /** Only a build without the cache is sure to get past the damage. */
  bypassCache?: boolean;
  obstacle?: Obstacle;
  /** How long to keep scanning before this plan is used. Other jobs may stop using the damaged layer meanwhile. */
  waitSeconds?: number;
  /** The bases whose layers it replaces. */
  repairedBases?: readonly string[];
  /** For another scan, which can find more once these actions have worked. */
  nextClues?: Clues;
}

/** Another job's build that uses the damaged layer usually fails within this time. */
export const RUNNING_BUILD_SECONDS = 60;
/** BuildKit lets go of a failed build's records a moment after that build's client has ended. */
export const RELEASE_SECONDS = 3;
