import type { Session } from "../core/session.ts";
import { counted, listSome } from "../core/wording.ts";
import { namesOf } from "../docker/images.ts";
import { apply } from "../health/apply/apply.ts";
import type { DamagedImage } from "../health/damage.ts";
import type { Action } from "../health/plan/actions.ts";
import { withDescendants } from "../health/record-tree.ts";
import type { Policy } from "../recover/policy.ts";
import type { Repair } from "./finding.ts";

/** The actions of recovery's plan as a repair. Undefined when there are none. */
export function repairBy(session: Session, actions: readonly Action[], { remedySeconds }: Policy): Repair | undefined {
  if (actions.length === 0) return undefined;
  return {
    description: actions.map(describeAction).join(", then "),
    run: (lock) => apply(session, lock, actions, remedySeconds),
  };
}

function describeRemoval(images: readonly DamagedImage[]): string {
  const pulled = images.flatMap(({ names, source }) => (source ? names : []));
  const lost = images.filter(({ source }) => !source).flatMap(namesOf);
  const parts = [lost.length > 0 && `remove ${listSome(lost)}`, pulled.length > 0 && `pull ${listSome(pulled)} again`];
  return parts.filter(Boolean).join(" and ");
}

function describeAction(action: Action): string {
  switch (action.kind) {
    case "remove-images":
      return describeRemoval(action.images);
    case "free-layer":
      return [describeRemoval(action.fault.images), "prune the cache records that rest on the damaged layers"]
        .filter(Boolean)
        .join(", then ");
    case "prune-records": {
      const count = withDescendants(action.damage.records ?? [], action.ids).length;
      return `prune up to ${counted(count, "cache record")} of the builder ${action.damage.store.name}`;
    }
    case "restore-names":
      return `give back ${listSome(action.removed.flatMap(({ names }) => names))}`;
    case "collect-garbage":
      return `delete the unused files of the builder ${action.store.name}`;
    case "prune-old":
      return `prune the cache that the builder ${action.store.name} has not used for a day`;
    case "prune-all":
      return `prune the whole cache of the builder ${action.store.name}`;
    case "reset-builder":
      return `reset the builder, by removing ${listSome(action.containers.flatMap(({ name, volume }) => [name, volume]))}`;
    case "restart-builder":
      return `restart the builder ${action.store.name}`;
  }
}
