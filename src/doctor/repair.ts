import type { Session } from "../core/session.ts";
import { counted, listSome } from "../core/wording.ts";
import { namesOf } from "../docker/images.ts";
import { apply } from "../health/apply/apply.ts";
import type { Action } from "../health/plan/actions.ts";
import { withDescendants } from "../health/record-tree.ts";
import type { Policy } from "../recover/policy.ts";
import type { Repair } from "./finding.ts";

/** The actions of recovery's plan as a repair. Undefined when there are none. */
export function repairBy(session: Session, actions: readonly Action[], { remedySeconds }: Policy): Repair | undefined {
  if (actions.length === 0) return undefined;
  return {
    description: actions.map(describeAction).join(", then "),
    run: () => apply(session, actions, remedySeconds),
  };
}

function describeAction(action: Action): string {
  switch (action.kind) {
    case "remove-images": {
      const pulled = action.images.flatMap(({ names, source }) => (source ? names : []));
      const lost = action.images.filter(({ source }) => !source).flatMap(namesOf);
      const parts = [
        lost.length > 0 && `remove ${listSome(lost)}`,
        pulled.length > 0 && `pull ${listSome(pulled)} again`,
      ];
      return parts.filter(Boolean).join(" and ");
    }
    case "prune-records": {
      if (action.alsoOfRemovedImages) return "prune the cache records that rest on the damaged layers";
      const count = withDescendants(action.damage.records ?? [], action.groups.flat()).length;
      return `prune up to ${counted(count, "cache record")} of the builder ${action.damage.store.name}`;
    }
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
