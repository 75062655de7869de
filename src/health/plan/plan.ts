import { join } from "shlex";
import type { BuilderContainer } from "../../docker/builder/builder-container.ts";
import { failedToUnpack } from "../clues.ts";
import type { Damage, LayerDamage } from "../damage.ts";
import { isBaseLayer, withDescendants } from "../record-tree.ts";
import type { Action, Obstacle, Plan, Scope } from "./actions.ts";
import { hasEvidence, planForCache, RUNNING_BUILD_SECONDS } from "./cache.ts";
import { chooseImages, type KeptImages } from "./images.ts";
import type { Limits } from "./limits.ts";

/** Jobs that started together all fail within this time. Each then allows the removal of the image that it will replace. */
const OTHER_JOBS_SECONDS = 6;

/** What to delete. Pure. */
export function plan(damage: Damage, limits: Limits, wanted: Scope): Plan {
  const scope = limits.prune === "auto" ? wanted : "targeted";
  if (damage.kind === "builder-database")
    return planReset([damage.container], "the builder's database is damaged", limits);
  if (damage.kind === "layers" && damage.needsRestart) return { actions: [], obstacle: restartDaemon };
  if (limits.prune === "never") return { actions: [], bypassCache: damage.kind === "layers" };
  if (damage.kind === "build-cache") {
    return {
      actions: [
        { kind: scope === "targeted" ? "prune-old" : "prune-all", store: damage.store, records: damage.records },
      ],
    };
  }
  if (scope !== "builder") return planForLayers(damage, limits, scope);
  const mayReset = damage.builderContainers.length > 0 && hasEvidence(damage);
  return mayReset
    ? planReset(damage.builderContainers, "the builder keeps the damage through a prune", limits)
    : { actions: [] };
}

const restartDaemon: Obstacle = {
  message: "the daemon's own folders are gone, so it cannot store any layer until it restarts",
  hint: "restart Docker, as with: sudo systemctl restart docker. The next build then repairs the rest",
};

function planReset(containers: readonly BuilderContainer[], message: string, { prune }: Limits): Plan {
  const isBusy = containers.some((container) => container.isBusy);
  if (prune === "auto" && !isBusy) return { actions: [{ kind: "reset-builder", containers }] };
  const remove = join(["docker", "rm", "--force", ...containers.map(({ name }) => name)]);
  const commands = `${remove} && ${join(["docker", "volume", "rm", ...containers.map(({ volume }) => volume)])}`;
  if (prune !== "auto")
    return { actions: [], obstacle: { message, hint: `"prune: ${prune}" forbids a reset; do it with: ${commands}` } };
  const hint = `another build is running on it; when that has ended, reset the builder with: ${commands}`;
  return { actions: [], obstacle: { message, hint }, waitSeconds: RUNNING_BUILD_SECONDS };
}

/** Docker deletes a layer only when no image and no cache record uses it, so both have to go. */
function planForLayers(damage: LayerDamage, limits: Limits, scope: Scope): Plan {
  const { removable, kept } = chooseImages(damage.images, limits.removeDamagedImages);
  const obstacle = obstacleFor(damage, scope, kept);
  const otherJobsMayAllowIt = limits.removeDamagedImages === "replaceable" && kept?.hasContainer === false;
  if (obstacle) return { actions: [], obstacle, waitSeconds: otherJobsMayAllowIt ? OTHER_JOBS_SECONDS : 0 };
  const forCache = planForCache(damage, limits, scope, kept !== null);
  const removal: Action[] =
    removable.length > 0 && !forCache.obstacle ? [{ kind: "remove-images", images: removable }] : [];
  return { ...forCache, actions: [...removal, ...forCache.actions] };
}

/** Docker 29 never releases the record of a base whose layers it has lost, once a step has failed on that base. */
function isStuckInUse({ store, clues, records }: LayerDamage): boolean {
  if (store.driver !== "docker" || !clues.cause.includes("unlazy requires an applier")) return false;
  const inUse = records?.filter((record) => record.inUse) ?? [];
  // A running build has a record of its own on top of its base.
  const baseLayers = inUse.filter(isBaseLayer).map(({ id }) => id);
  return baseLayers.some((id) => withDescendants(inUse, [id]).every((each) => baseLayers.includes(each)));
}

/** Finds something that must stay and that keeps the damaged layer in use. Any deletion would then be in vain. */
function obstacleFor(damage: LayerDamage, scope: Scope, kept: KeptImages | null): Obstacle | null {
  const { store, loadedFromBuilder, bases, clues } = damage;
  const heldBy = (what: string, how: string) => ({
    message: `the damaged layer is still held by ${what}`,
    hint: `free it with: ${how}`,
  });
  const failedAgain = scope === "all" && hasEvidence(damage);
  // A kept image does no harm when a step is rebuilt into a new layer. It does when the build needs the very same layer.
  const needsSameLayer =
    bases.length > 0 || loadedFromBuilder || failedToUnpack(clues) || (failedAgain && clues.noCache);
  if (kept && needsSameLayer) return heldBy(kept.what, kept.howToRemove);
  if (failedAgain && loadedFromBuilder) {
    return heldBy("the daemon's own build cache", `docker buildx prune --builder ${store.name} --all`);
  }
  if (failedAgain && isStuckInUse(damage)) {
    // A build before the prune would fail on the record, and so put it in use again.
    const commands = `sudo systemctl restart docker && docker buildx prune --builder ${store.name} --all`;
    return heldBy("a cache record that the daemon keeps in use until it restarts", commands);
  }
  if (!(failedAgain && bases.length > 0 && store.usesContainerd && clues.legacy)) return null;
  const lease = "a lease that the legacy builder's failed step left in containerd";
  return heldBy(lease, "ctr --namespace moby leases list, then leases delete");
}
