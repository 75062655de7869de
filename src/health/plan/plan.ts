import type { Builder } from "../../docker/builder/builder.ts";
import type { BuilderContainer } from "../../docker/builder/builder-container.ts";
import type { Engine } from "../../docker/engine.ts";
import type { Clues } from "../clues.ts";
import type { Damage, LayerDamage } from "../damage.ts";
import type { Obstacle, Plan } from "./actions.ts";
import { planForBases } from "./bases.ts";
import { resetCommand } from "./commands.ts";
import { type Limits, mayTouchAll } from "./limits.ts";
import { planForSteps } from "./steps.ts";

/** What to do about the damage. Every rule on what may be deleted is here or below. Pure. */
export function plan({ builder, store }: Engine, damage: Damage, limits: Limits): Plan {
  if (damage.kind === "chore") return { actions: [damage] };
  const chosen = planWithin(limits, builder, damage);
  // These name their container, or lie in the daemon.
  const isPlaced = damage.kind === "builder-database" || (damage.kind === "layers" && damage.loadedFromBuilder);
  const mayAct = store?.allowsDeleting !== false && (isPlaced || !builder.hasSeveralCaches);
  return mayAct ? chosen : { actions: [], bypassCache: chosen.bypassCache, obstacle: chosen.obstacle };
}

function planWithin(limits: Limits, builder: Builder, damage: Exclude<Damage, { kind: "chore" }>): Plan {
  const pruning = (action: Plan["actions"][number]): Plan => ({ actions: limits.prune === "never" ? [] : [action] });
  switch (damage.kind) {
    case "layers":
      return planForLayers(damage, limits);
    case "builder-database":
      return planReset(builder, damage.container, limits);
    case "build-cache": {
      if (damage.extent === "all" && !mayTouchAll(limits, builder)) return { actions: [] };
      return pruning({ kind: damage.extent === "all" ? "prune-all" : "prune-old", builder, records: damage.records });
    }
    case "failed-download":
      return pruning({ kind: "collect-garbage", builder });
    case "hung-download": {
      const { containers } = damage;
      const mayRestart = mayTouchAll(limits, builder) && containers.length > 0;
      return { actions: mayRestart ? [{ kind: "restart-builder", builder, containers }] : [] };
    }
  }
}

/** Null unless the limits, or a builder whose damaged node is not known, leave a scan nothing to decide. */
export function planWithoutScan(
  { prunable, loadFailed, damagedLayers }: Clues,
  { prune }: Limits,
  builder: Builder,
): Plan | null {
  if (builder.hasSeveralCaches && !loadFailed)
    return { actions: [], bypassCache: prunable || damagedLayers.length > 0 };
  // An error that is not `prunable` may not be damage at all, so a plain retry comes before a full rebuild.
  return prune === "never" ? { actions: [], bypassCache: prunable } : null;
}

function planForLayers(damage: LayerDamage, limits: Limits): Plan {
  const { needsRestart, bases, loadedFromBuilder, clues } = damage;
  if (needsRestart) return { actions: [], obstacle: restartDaemon };
  const found =
    planWithoutScan(clues, limits, damage.builder) ??
    (bases.length > 0 || loadedFromBuilder ? planForBases(damage, limits) : planForSteps(damage, limits));
  // A step that copied a damaged file is cached under the sound file's checksum, and rests on no damaged record.
  const mayHaveSpread = clues.damagedLayers.length > 0 && !loadedFromBuilder && !found.obstacle;
  return mayHaveSpread ? { ...found, bypassCache: true } : found;
}

const restartDaemon: Obstacle = {
  message: "the daemon's own folders are gone, so it cannot store any layer until it restarts",
  hint: "restart Docker, as with: sudo systemctl restart docker. The next build then repairs the rest",
};

function planReset(builder: Builder, container: BuilderContainer, limits: Limits): Plan {
  const isAllowed = mayTouchAll(limits, builder);
  if (isAllowed && !container.isBusy) return { actions: [{ kind: "reset-builder", containers: [container] }] };
  const where = limits.prune === "auto" ? " of a builder that others may share" : "";
  const hint = isAllowed
    ? `another build is running on it; when that has ended, reset the builder with: ${resetCommand(container)}`
    : `"prune: ${limits.prune}" forbids a reset${where}; do it with: ${resetCommand(container)}`;
  return { actions: [], obstacle: { message: "the builder's database is damaged", hint } };
}
