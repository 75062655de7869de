import { listSome } from "../core/wording.ts";
import type { Engine } from "../docker/engine.ts";
import { namesOf } from "../docker/images.ts";
import type { Damage, DamagedImage } from "../health/damage.ts";
import type { Plan } from "../health/plan/actions.ts";
import type { Limits } from "../health/plan/limits.ts";
import { plan } from "../health/plan/plan.ts";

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

/** Completes the sentence "--fix would ...". */
export function describeFix({ engine, actions }: Fix): string {
  const builder = `the builder ${engine.builder.name}`;
  const words = {
    "free-layer": "prune the cache records that rest on the damaged layers",
    "prune-records": `prune the damaged cache records of ${builder}, and those that rest on them`,
    "prune-old": `prune the cache that ${builder} has not used for a day`,
    "prune-all": `prune the whole cache of ${builder}`,
    "reset-builder": `reset ${builder}, by removing its container and its volume`,
    "collect-garbage": `delete the unused files of ${builder}`,
    "restart-builder": `restart ${builder}`,
  };
  const steps = actions.flatMap((action) => {
    if (action.kind === "chore") return action.what;
    if (action.kind === "remove-images") return describeRemoval(action.images);
    return [...("fault" in action ? describeRemoval(action.fault.images) : []), words[action.kind]];
  });
  return steps.join(", then ");
}

function describeRemoval(images: readonly DamagedImage[]): string[] {
  const pulled = images.flatMap(({ names, source }) => (source ? names : []));
  const lost = images.filter(({ source }) => !source).flatMap(namesOf);
  return [
    ...(lost.length > 0 ? [`remove ${listSome(lost)}`] : []),
    ...(pulled.length > 0 ? [`pull ${listSome(pulled)} again`] : []),
  ];
}
