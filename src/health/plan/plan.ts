import { join } from "shlex";
import type { BuilderContainer } from "../../docker/builder/builder-container.ts";
import type { Damage, LayerDamage, Store } from "../damage.ts";
import { type Obstacle, type Plan, RUNNING_BUILD_SECONDS, type Scope } from "./actions.ts";
import { planForBases } from "./bases.ts";
import { type Limits, mayTouchAll } from "./limits.ts";
import { planForSteps } from "./steps.ts";

/** What to delete. Pure. */
export function plan(damage: Damage, limits: Limits, scope: Scope = "targeted"): Plan {
  if (damage.kind === "builder-database") return planReset(damage.store, damage.container, limits);
  if (damage.kind === "layers") return planForLayers(damage, limits);
  const { store, records } = damage;
  const kind = scope === "all" && mayTouchAll(limits, store) ? "prune-all" : "prune-old";
  return { actions: limits.prune === "never" ? [] : [{ kind, store, records }] };
}

function planForLayers(damage: LayerDamage, limits: Limits): Plan {
  const { needsRestart, bases, loadedFromBuilder, clues } = damage;
  if (needsRestart) return { actions: [], obstacle: restartDaemon };
  if (limits.prune === "never") return { actions: [], bypassCache: true };
  const found = bases.length > 0 || loadedFromBuilder ? planForBases(damage, limits) : planForSteps(damage, limits);
  // A step that copied a damaged file is cached under the sound file's checksum, and rests on no damaged record.
  const mayHaveSpread = clues.damagedLayers.length > 0 && !loadedFromBuilder && !found.obstacle;
  return mayHaveSpread ? { ...found, bypassCache: true } : found;
}

const restartDaemon: Obstacle = {
  message: "the daemon's own folders are gone, so it cannot store any layer until it restarts",
  hint: "restart Docker, as with: sudo systemctl restart docker. The next build then repairs the rest",
};

function planReset(store: Store, container: BuilderContainer, limits: Limits): Plan {
  const isAllowed = mayTouchAll(limits, store);
  if (isAllowed && !container.isBusy) return { actions: [{ kind: "reset-builder", containers: [container] }] };
  const message = "the builder's database is damaged";
  const commands = `${join(["docker", "rm", "--force", container.name])} && ${join(["docker", "volume", "rm", container.volume])}`;
  if (!isAllowed) {
    const where = limits.prune === "auto" ? " of a builder that others may share" : "";
    const hint = `"prune: ${limits.prune}" forbids a reset${where}; do it with: ${commands}`;
    return { actions: [], obstacle: { message, hint } };
  }
  const hint = `another build is running on it; when that has ended, reset the builder with: ${commands}`;
  return { actions: [], obstacle: { message, hint }, waitSeconds: RUNNING_BUILD_SECONDS };
}
