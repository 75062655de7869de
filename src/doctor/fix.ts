import { isDeepStrictEqual } from "node:util";
import { counted, listSome } from "../core/wording.ts";
import type { Engine } from "../docker/engine.ts";
import { namesOf } from "../docker/images.ts";
import type { Damage, DamagedImage } from "../health/damage.ts";
import type { Action, Goal, Plan } from "../health/plan/actions.ts";
import type { Limits } from "../health/plan/limits.ts";
import { plan } from "../health/plan/plan.ts";
import { withDescendants } from "../health/record-tree.ts";

/** What `--fix` would hand to `repair`, and what that would then do. */
export interface Fix {
  engine: Engine;
  damage: Damage;
  actions: Plan["actions"];
}

/** Undefined when the plan has nothing to do. */
export function fixFor(engine: Engine, damage: Damage, limits: Limits): Fix | undefined {
  const { actions } = plan(engine, damage, limits);
  return actions.length > 0 ? { engine, damage, actions } : undefined;
}

export function isSameFix(a: Fix, b: Fix): boolean {
  return isDeepStrictEqual(a.actions.map(aimOf), b.actions.map(aimOf));
}

function aimOf(action: Action | Goal): unknown[] {
  const { images, bases } =
    "fault" in action ? action.fault : { images: "images" in action ? action.images : [], bases: [] };
  return [action.kind, images.map(({ id }) => id), bases.map(({ name }) => name), "ids" in action && action.ids];
}

/** Completes the sentence "--fix would ...". */
export function describeFix({ actions }: Fix): string {
  return actions.map(describeAction).join(", then ");
}

function describeRemoval(images: readonly DamagedImage[]): string {
  const pulled = images.flatMap(({ names, source }) => (source ? names : []));
  const lost = images.filter(({ source }) => !source).flatMap(namesOf);
  const parts = [lost.length > 0 && `remove ${listSome(lost)}`, pulled.length > 0 && `pull ${listSome(pulled)} again`];
  return parts.filter(Boolean).join(" and ");
}

function describeAction(action: Action | Goal): string {
  switch (action.kind) {
    case "remove-images":
      return describeRemoval(action.images);
    case "free-layer":
      return [describeRemoval(action.fault.images), "prune the cache records that rest on the damaged layers"]
        .filter(Boolean)
        .join(", then ");
    case "prune-records": {
      const count = withDescendants(action.damage.records ?? [], action.ids).length;
      return `prune up to ${counted(count, "cache record")} of the builder ${action.damage.builder.name}`;
    }
    case "prune-ids":
      return `prune ${counted(action.ids.length, "cache record")} of the builder ${action.builder.name}`;
    case "restore-names":
      return `give back ${listSome(action.removed.flatMap(({ names }) => names))}`;
    case "collect-garbage":
      return `delete the unused files of the builder ${action.builder.name}`;
    case "prune-old":
      return `prune the cache that the builder ${action.builder.name} has not used for a day`;
    case "prune-all":
      return `prune the whole cache of the builder ${action.builder.name}`;
    case "reset-builder":
      return `reset the builder, by removing ${listSome(action.containers.flatMap(({ name, volume }) => [name, volume]))}`;
    case "remove-litter":
      return "remove that";
    case "start-builder":
      return "start it and check it";
    case "restart-builder":
      return `restart the builder ${action.builder.name}`;
  }
}
