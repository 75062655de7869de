// A base, or an image that is loaded, needs the very same layer again. Docker deletes a layer only when no image and no
// cache record uses it, so all of them have to go, or else deleting any would be in vain.

import { join } from "shlex";
import { isNamed, namesOf } from "../../docker/images.ts";
import type { DamagedImage, LayerDamage } from "../damage.ts";
import { localTops, withDescendants } from "../record-tree.ts";
import { type Goal, type Obstacle, type Plan, RELEASE_SECONDS, RUNNING_BUILD_SECONDS } from "./actions.ts";
import { pruneCommand, resetCommand } from "./commands.ts";
import { faultsOf } from "./faults.ts";
import { chooseImages, heldBy } from "./images.ts";
import { groupsToPrune } from "./layer-records.ts";
import { type Limits, mayTouchAll } from "./limits.ts";

export function planForBases(damage: LayerDamage, limits: Limits): Plan {
  const { builder, clues, records, lostRecords, damagedRecords, bases, builderContainers: containers } = damage;
  const { removable, held } = chooseImages(damage.images, limits.removeDamagedImages);
  if (held) return held;
  const repairedBases = namesToRepair(damage);
  if (!records || repairedBases.some((name) => clues.repairedBases.includes(name)))
    return { actions: [], obstacle: heldOutOfSight(damage) };

  const unreadable = removable.find(({ isUnreadable }) => isUnreadable);
  if (unreadable && localTops(records).length > 1) return { actions: [], obstacle: unreadableBase(unreadable, damage) };

  const faults = faultsOf({ images: removable, bases });
  const actions = faults.map((fault): Goal => ({ kind: "free-layer", damage, fault }));
  const ids = [...lostRecords, ...damagedRecords];
  const leftovers = removable.filter(({ isNameOnly }) => isNameOnly);
  // Lost records lead the way to a lost base's own, once its leftover name is gone.
  if (ids.length > 0 && leftovers.length === 0) actions.unshift({ kind: "prune-records", damage, ids });
  // No build can reach the records of such a base while that name is there.
  const lostBases = repairedBases.filter((name) => leftovers.some((image) => isNamed(image, name)));
  const nextClues = lostBases.length > 0 && !clues.everyImage ? { ...clues, lostBases } : undefined;
  const freeing = { actions, repairedBases, nextClues };

  const first = faults.flatMap((fault) => groupsToPrune(records, fault, [])[0] ?? []);
  const toPrune = new Set(withDescendants(records, first));
  if (!records.some(({ id, inUse }) => inUse && toPrune.has(id))) return freeing;
  // With no client connected, only a fault of BuildKit's keeps a record in use.
  if (mayTouchAll(limits, builder) && containers.length > 0 && !containers.some(({ isBusy }) => isBusy))
    return {
      ...freeing,
      actions: [{ kind: "restart-builder", builder, containers }, ...actions],
      waitSeconds: RELEASE_SECONDS,
    };
  const restart =
    containers.map(({ name }) => `docker restart ${name}`).join(" && ") || "sudo systemctl restart docker";
  const message = "the damaged layer is still in use by another build";
  const hint = `build again when that one has ended. If no build is running, free the layer with: ${restart}`;
  return { actions: [], obstacle: { message, hint, isPassing: true }, waitSeconds: RUNNING_BUILD_SECONDS };
}

/** To the daemon, an image that a builder loads is like a base: it needs its very own layers. */
function namesToRepair({ bases, loadedFromBuilder, images, clues }: LayerDamage): string[] {
  return [...bases.map(({ name }) => name), ...(loadedFromBuilder && images.length > 0 ? clues.replacedTags : [])];
}

function unreadableBase(image: DamagedImage, { builder }: LayerDamage): Obstacle {
  const message = `the daemon cannot read ${namesOf(image)[0]}, and nothing shows which cache record holds its configuration`;
  return { message, hint: `free it with: ${join(["docker", "rmi", ...namesOf(image)])}; ${pruneCommand(builder)}` };
}

/** The cache cannot be listed, or the damage has outlasted a repair. Only a person may delete more. */
function heldOutOfSight({ builder, clues, records, loadedFromBuilder, builderContainers }: LayerDamage): Obstacle {
  const prune = pruneCommand(builder);
  if (!records) return heldBy("a build cache that cannot be listed", prune);
  if (loadedFromBuilder) return heldBy("the daemon's own build cache", prune);
  if (builder.cacheStore?.leaksLeases && clues.legacy) {
    const lease = "a lease that the legacy builder's failed step left in containerd";
    return heldBy(lease, "ctr --namespace moby leases list, then leases delete");
  }
  const resets = builderContainers.map(resetCommand);
  return heldBy("the builder, although its cache records were pruned", resets.join(" && ") || prune);
}
