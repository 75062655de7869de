import type { CacheRecord } from "../../docker/builder/build-cache.ts";
import { isBaseLayer, isMark, layerLister, localTops, pulledFor, withDescendants } from "../record-tree.ts";
import type { Fault } from "./faults.ts";

/**
 * The records that hold the damaged layer of an image, as groups to prune one after another. Other projects rest on the
 * image's lower layers, so a later group is pruned only if the damage is still there.
 *
 * `released` are the records that only the removed images shared.
 */
export function groupsToPrune(
  all: readonly CacheRecord[],
  { images, bases }: Fault,
  released: readonly string[],
): string[][] {
  const list = all.filter((record) => !isMark(record));
  // The layers are sound, and only a top record can hold the configuration. The plan allows this when there is just one.
  if (images.some(({ isUnreadable }) => isUnreadable) && bases.every(({ topRecords }) => topRecords.length === 0))
    return [[], localTops(list).map(({ id }) => id)];
  const layersOf = layerLister(list);
  const tops = bases.flatMap(({ topRecords }) => topRecords);
  const ofBases = tops.flatMap((id) => layersOf(id).map((record) => record.id));
  const held = [...tops, ...ofBases, ...released, ...bases.flatMap(({ otherRecords }) => otherRecords)];
  const depths = new Map(Array.from(new Set(held), (id) => [id, layersOf(id).length]));
  const depthOf = (id: string) => depths.get(id) ?? 0;

  const ranges = [...images, ...bases];
  const sound = Math.min(...ranges.map(({ soundLayers }) => soundLayers));
  const lostAt = Math.max(
    0,
    ...bases.flatMap(({ isTopLost, topRecords }) => (isTopLost ? topRecords.map(depthOf) : [])),
  );
  const within = Math.min(lostAt || Infinity, Math.max(...ranges.map(({ damagedWithin }) => damagedWithin)));
  let left = [...depths.keys()]
    .filter((id) => depthOf(id) > (tops.includes(id) ? 0 : sound))
    .sort((a, b) => depthOf(b) - depthOf(a));

  const groups: string[][] = [];
  const gone = new Set<string>();
  let group = left.filter((id) => tops.includes(id) || depthOf(id) >= within);
  while (left.length > 0) {
    for (const id of withDescendants(list, group)) gone.add(id);
    // Each check downloads the pruned layers again. So where the layer is not known, what nothing rests on goes too.
    for (const id of lostAt && groups.length === 0 ? [] : left) {
      if (gone.has(id) || list.some((other) => other.parents.includes(id) && !gone.has(other.id))) continue;
      gone.add(id);
      group.push(id);
    }
    groups.push(group);
    left = left.filter((id) => !gone.has(id));
    group = left.filter((id) => depthOf(id) === depthOf(left[0] ?? ""));
  }
  return groups;
}

/** Probes and other builds may have added records on top of the planned ones, which would keep those alive. */
export function firstPrune(list: readonly CacheRecord[], ids: readonly string[]) {
  return { ids: withDescendants(list, ids), marks: list.filter(isMark).map(({ id }) => id) };
}

/** After a prune that left some of `ids`. A lost record hides what rests on it, and may itself rest on the others. */
export function nextPrune(list: readonly CacheRecord[], lostRecords: readonly string[], ids: readonly string[]) {
  const listed = ids.filter((id) => list.some((record) => record.id === id));
  return { ids: withDescendants(list, [...listed, ...lostRecords]), marks: [] };
}

/**
 * On the containerd store, any prune makes BuildKit forget what it built on an image that came from `docker pull`, and
 * such an image's records have no description. True when there are such steps apart from the damaged ones' own line.
 */
export function othersRestOnPulledImages(list: readonly CacheRecord[], toPrune: readonly string[]): boolean {
  const below = toPrune.flatMap(layerLister(list)).map(({ id }) => id);
  const own = new Set([...withDescendants(list, toPrune), ...below]);
  const pulled = list.filter((record) => isBaseLayer(record) && pulledFor(record) === null).map(({ id }) => id);
  const onPulled = new Set(withDescendants(list, pulled));
  return list.some(
    (record) => onPulled.has(record.id) && !own.has(record.id) && !isBaseLayer(record) && !isMark(record),
  );
}
