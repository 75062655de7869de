import type { CacheRecord } from "../../docker/builder/build-cache.ts";
import { isSameImage } from "../../docker/reference.ts";
import type { Step } from "../../log/transcript.ts";
import type { BuiltStage } from "../built-stages.ts";
import type { Clues } from "../clues.ts";
import type { DamagedBase } from "../damage.ts";
import { byId, isBaseLayer, namedRecords, parentOf, pulledFor, type Records, withDescendants } from "../record-tree.ts";
import { chainsOf, describes, isWhole } from "./stage-records.ts";

/**
 * The records that hold a damaged step. `madeBy` are the steps in whose layers a content check found damage. Empty when
 * the clues lead nowhere, and `ambiguous` when the records could be another build's.
 */
export function damagedStepRecords(
  list: readonly CacheRecord[],
  { cause, step, stages }: Pick<Clues, "cause" | "step" | "stages">,
  madeBy: readonly Step[] = [],
): string[] | "ambiguous" {
  const records = byId(list);
  const idsOf = (found: readonly CacheRecord[]) => found.map(({ id }) => id);
  if (madeBy.length > 0) {
    const found = madeBy.map((damaged) => {
      const stage = stages.find(({ finished }) => finished.includes(damaged));
      return new Set((stage ? wholeChainsOf(records, stage) : []).flatMap((chain) => chain.filter(describes(damaged))));
    });
    return found.every(({ size }) => size === 1) ? idsOf(found.flatMap((one) => [...one])) : "ambiguous";
  }
  const named = namedRecords(list, cause);
  if (named.length > 0) return idsOf(named);
  if (step?.operation === "load-context" || step?.operation === "load-definition")
    return idsOf(list.filter(({ type }) => type === "source.local"));
  // Preparing a layer reads only its parent. Mounting reads all the layers, and does not say which one is missing.
  const failedStage = stages.find((stage) => stage.failed);
  const failedToPrepare = failedStage !== undefined && cause.includes("failed to prepare");
  const chains: string[][] = [];
  for (const stage of failedToPrepare ? [failedStage] : stages) {
    const [chain, ...others] = chainsOf(records, stage);
    if (!chain) continue;
    if (others.length > 0 || !isWhole(chain, stage)) return "ambiguous";
    chains.push(idsOf(chain));
  }
  if (failedToPrepare) return chains.flat().slice(-1);

  const own = new Set(chains.flat());
  // Whatever rests on all of the suspects is damaged too. Whatever branches off earlier may be sound.
  const lastOfAll = chains.length === 1 ? chains[0]?.at(-1) : undefined;
  const branchesOff = list.some(
    ({ id, parents }) => !own.has(id) && parents.some((parent) => own.has(parent) && parent !== lastOfAll),
  );
  return branchesOff ? "ambiguous" : [...own].reverse();
}

/**
 * The records that hold a damaged base, as groups to prune one after another. Other bases share its lower layers. So
 * where the damaged layer is not known, the first group has only the unshared top, and each later one goes further down.
 */
export function damagedBaseRecords(
  list: readonly CacheRecord[],
  stages: readonly BuiltStage[],
  bases: readonly DamagedBase[],
): string[][] {
  const records = byId(list);
  const isShared = (id: string | undefined) =>
    list.filter(({ parents }) => id !== undefined && parents.includes(id)).length > 1;
  const idsPerBase = bases.flatMap(({ name, soundLayers }) =>
    topsOfBase(records, stages, name).map((top) => {
      const layers = lineOf(records, top)
        .filter(isBaseLayer)
        .map(({ id }) => id);
      if (soundLayers !== null) return layers.slice(Math.min(soundLayers, layers.length - 1)).slice(0, 1);
      return layers.filter((_, index) => index === 0 || isShared(layers[index - 1])).reverse();
    }),
  );
  const groupCount = Math.max(0, ...idsPerBase.map(({ length }) => length));
  return Array.from({ length: groupCount }, (_, group) => idsPerBase.flatMap((ids) => ids[group] ?? []));
}

/**
 * The records of image layers that no image holds any more, since the damaged ones were removed. A local image's
 * records do not name it, so this is the only proof of whose they are. Unless the base is what is damaged, layers that
 * other builds rest on stay.
 */
export function layersOfRemovedImages(
  before: readonly CacheRecord[],
  after: readonly CacheRecord[],
  baseIsDamaged: boolean,
): string[] {
  const earlier = byId(before);
  const layers = new Set(after.filter(isBaseLayer).map(({ id }) => id));
  const unshared = after.filter(({ id, shared }) => layers.has(id) && !shared && earlier.get(id)?.shared);
  // A record that names its image belongs to a base that is known by name.
  if (baseIsDamaged) return unshared.filter((record) => pulledFor(record) === null).map(({ id }) => id);
  return unshared.map(({ id }) => id).filter((id) => withDescendants(after, [id]).every((each) => layers.has(each)));
}

/** The records of steps whose layers only the removed images held. Without a failed build, nothing else names them. */
export function stepsOfRemovedImages(before: readonly CacheRecord[], after: readonly CacheRecord[]): string[] {
  const earlier = byId(before);
  return after.filter((each) => !isBaseLayer(each) && !each.shared && earlier.get(each.id)?.shared).map(({ id }) => id);
}

/**
 * On the containerd store, any prune makes BuildKit forget what it built on an image that came from `docker pull`,
 * and such an image's records have no description. True when there are such records beside this build's own.
 */
export function othersRestOnPulledImages(
  list: readonly CacheRecord[],
  stages: readonly BuiltStage[],
  toPrune: readonly string[],
): boolean {
  const records = byId(list);
  const own = new Set([
    ...withDescendants(list, toPrune),
    ...stages.flatMap((stage) => chainsOf(records, stage).flat()).map(({ id }) => id),
  ]);
  const pulled = list.filter((record) => isBaseLayer(record) && pulledFor(record) === null);
  return withDescendants(
    list,
    pulled.map(({ id }) => id),
  ).some((id) => {
    const record = records.get(id);
    return record !== undefined && !own.has(id) && !isBaseLayer(record);
  });
}

function wholeChainsOf(records: Records, stage: BuiltStage): CacheRecord[][] {
  return chainsOf(records, stage).filter((chain) => isWhole(chain, stage));
}

/** Records from which the layers of a base can be walked down. */
function topsOfBase(records: Records, stages: readonly BuiltStage[], name: string): CacheRecord[] {
  const named = [...records.values()].filter((record) => isSameImage(pulledFor(record) ?? "", name));
  const underSteps = stages
    .filter(({ base }) => base === name)
    .flatMap((stage) => {
      const tops = new Set(wholeChainsOf(records, stage).map(([first]) => first && parentOf(records, first)));
      return tops.size === 1 ? [...tops].flatMap((top) => top ?? []) : [];
    });
  return [...new Set([...underSteps, ...named.filter(({ id }) => !named.some(({ parents }) => parents.includes(id)))])];
}

/** A record and what it rests on, from the bottom up. */
function lineOf(records: Records, top: CacheRecord): CacheRecord[] {
  const line = [top];
  for (let parent = parentOf(records, top); parent; parent = parentOf(records, parent)) line.push(parent);
  return line.reverse();
}
