import { join } from "shlex";
import { isNamed, namesOf } from "../../docker/images.ts";
import { noClues } from "../clues.ts";
import type { DamagedImage, LayerDamage } from "../damage.ts";
import { withDescendants } from "../record-tree.ts";
import type { Action, Plan, Scope } from "./actions.ts";
import { damagedBaseRecords, damagedStepRecords, othersRestOnPulledImages } from "./damaged-records.ts";
import type { Limits } from "./limits.ts";

/** BuildKit lets go of a failed build's records a moment after that build's client has ended. */
const RELEASE_SECONDS = 3;
/** Another job's build that uses the damaged layer usually fails within this time. */
export const RUNNING_BUILD_SECONDS = 60;

const nothing: Plan = { actions: [] };
const bypass: Plan = { actions: [], bypassCache: true };

/** Docker's own words about its store, or our own measurement. */
export function hasEvidence({ clues, bases, images, lostRecords }: LayerDamage): boolean {
  return clues.prunable || [clues.damagedLayers, bases, images, lostRecords].some(({ length }) => length > 0);
}

/** What to do about the build cache. */
export function planForCache(damage: LayerDamage, limits: Limits, scope: Scope, anImageStays: boolean): Plan {
  const found = planForRecords(damage, limits, scope, anImageStays);
  // A step that copied a damaged file is cached under the sound file's checksum, and rests on no damaged record.
  const mayHaveSpread = damage.clues.damagedLayers.length > 0 && !damage.loadedFromBuilder;
  return mayHaveSpread ? { ...found, bypassCache: true } : found;
}

function planForRecords(damage: LayerDamage, limits: Limits, scope: Scope, anImageStays: boolean): Plan {
  const { store, loadedFromBuilder, clues, records, bases, images } = damage;
  if (!hasEvidence(damage)) return scope === "all" ? bypass : nothing;
  // This build did not use the daemon's cache, so only the records of the loaded image's layers may be pruned.
  if (loadedFromBuilder) return pruning(damage, limits, damagedBaseRecords(records ?? [], [], bases), true);
  // The legacy builder's cache is images. BuildKit's records matter to it only where they hold its base.
  if (clues.legacy && bases.length === 0)
    return anImageStays || scope === "all" || images.length === 0 ? bypass : nothing;
  const everything: Action = { kind: "prune-all", store, records: records ?? [] };
  if (scope === "all") return anImageStays ? bypass : { actions: [...restartIfIdle(damage, limits), everything] };
  // The daemon cannot list the layers of such a base, so its cache records cannot be told from any others.
  const isBase = (image: DamagedImage) => bases.some(({ name }) => isNamed(image, name));
  const unreadableBase = images.find((image) => (image.isUnreadable || image.isNameOnly) && isBase(image));
  if (unreadableBase)
    return limits.prune === "auto" ? { actions: [everything] } : needsWholePrune(unreadableBase, damage);
  if (bases.length > 0) {
    return pruning(damage, limits, damagedBaseRecords(records ?? [], clues.stages, bases), store.driver === "docker");
  }
  // From the cache, the build would make the same configuration again, and the store would keep its broken copy.
  if (images.some(({ isUnreadable }) => isUnreadable)) return bypass;
  return records ? planForSteps({ ...damage, records }, limits) : bypass;
}

function needsWholePrune(image: DamagedImage, { store }: LayerDamage): Plan {
  const message = `the daemon cannot read ${namesOf(image)[0]}, and only a prune of the whole cache frees what is left of it`;
  const commands = `${join(["docker", "rmi", ...namesOf(image)])}; docker buildx prune --builder ${store.name} --all`;
  return { actions: [], obstacle: { message, hint: `"prune: targeted" forbids that; do it with: ${commands}` } };
}

function planForSteps(damage: LayerDamage & { records: object }, limits: Limits): Plan {
  const { store, clues, records, lostRecords, images } = damage;
  const madeBy = clues.damagedLayers.flatMap((layer) => ("step" in layer && layer.step) || []);
  const stepsAreSuspect = clues.prunable || clues.damagedLayers.length > 0 || images.length > 0;
  const suspects = stepsAreSuspect ? damagedStepRecords(records, clues, madeBy) : [];
  const isOlder = (id: string) => !records.some((record) => record.id === id && record.createdAt >= clues.since);
  const steps = suspects === "ambiguous" ? [] : suspects.filter(isOlder);
  const isUnclear = suspects === "ambiguous" || (steps.length === 0 && clues.stages.some(({ imported }) => imported));
  if (isUnclear && lostRecords.length === 0) return bypass;
  // Records that BuildKit itself reports as lost are better evidence than a match of a step's command.
  const toPrune = lostRecords.length > 0 && clues.damagedLayers.length === 0 ? [] : steps;
  // `doctor` has no clues, and no build that it could run without the cache instead.
  if (
    clues !== noClues &&
    store.usesContainerd &&
    othersRestOnPulledImages(records, clues.stages, [...toPrune, ...lostRecords])
  )
    return bypass;
  return pruning(damage, limits, [toPrune], false);
}

/** The records that BuildKit cannot measure go in any case: they fail every listing of the cache. */
function pruning(
  damage: LayerDamage,
  limits: Limits,
  found: readonly (readonly string[])[],
  alsoOfRemovedImages: boolean,
): Plan {
  const { records, lostRecords, bases, builderContainers } = damage;
  const [first = [], ...later] = found;
  const groups = [[...first, ...lostRecords], ...later];
  if (!alsoOfRemovedImages && groups.flat().length === 0) return nothing;
  const prune: Action = { kind: "prune-records", damage, groups, alsoOfRemovedImages };
  const toPrune = new Set(withDescendants(records ?? [], groups[0] ?? []));
  if (!records?.some(({ id, inUse }) => inUse && toPrune.has(id))) return { actions: [prune] };

  if (bases.length === 0) return { ...bypass, waitSeconds: RELEASE_SECONDS };
  // With no client connected, only a fault of BuildKit's keeps a record in use.
  const restart = restartIfIdle(damage, limits);
  if (restart.length > 0) return { actions: [...restart, prune], waitSeconds: RELEASE_SECONDS };
  const how =
    builderContainers.map(({ name }) => `docker restart ${name}`).join(" && ") || "sudo systemctl restart docker";
  const message = "the damaged layer is still in use by another build";
  const hint = `build again when that one has ended. If no build is running, free the layer with: ${how} && docker buildx prune --builder ${damage.store.name} --all`;
  return { actions: [], obstacle: { message, hint, isPassing: true }, waitSeconds: RUNNING_BUILD_SECONDS };
}

function restartIfIdle({ store, builderContainers: containers }: LayerDamage, { prune }: Limits): Action[] {
  const mayRestart = prune === "auto" && containers.length > 0 && !containers.some(({ isBusy }) => isBusy);
  return mayRestart ? [{ kind: "restart-builder", store, containers }] : [];
}
