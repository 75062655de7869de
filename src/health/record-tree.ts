import type { CacheRecord } from "../docker/builder/build-cache.ts";
import { isSameImage } from "../docker/reference.ts";

export function byId(list: readonly CacheRecord[]): ReadonlyMap<string, CacheRecord> {
  return new Map(list.map((record) => [record.id, record]));
}

/** What a probe's own step starts with. */
export const MARK = "WORKDIR /.buildmedic-";

export function isMark({ description }: CacheRecord): boolean {
  return description.includes(`] ${MARK}`);
}

/** A layer of an image, as against one that a step made. */
export function isBaseLayer({ type, description }: CacheRecord): boolean {
  return type === "regular" && /^(pulled from |from local|$)/.test(description);
}

/** The image, with its digest, that BuildKit pulled this layer for. Null for a step, and for a layer of a local image. */
export function pulledFor({ description }: CacheRecord): string | null {
  return description.startsWith("pulled from ") ? description.slice("pulled from ".length) : null;
}

/** The topmost records that BuildKit pulled for this image. */
export function pulledTops(list: readonly CacheRecord[], image: string): string[] {
  const pulled = list.filter((record) => isSameImage(pulledFor(record) ?? "", image));
  return pulled.map(({ id }) => id).filter((id) => !pulled.some(({ parents }) => parents.includes(id)));
}

/** The records that may be the top of an image from `docker pull`, which no record names. */
export function localTops(list: readonly CacheRecord[]): CacheRecord[] {
  const layers = list.filter((record) => isBaseLayer(record) && pulledFor(record) === null);
  const hasOnlyLayersAbove = ({ id }: CacheRecord) => {
    const children = list.filter(({ parents }) => parents.includes(id));
    return children.length > 0 && children.every(isBaseLayer);
  };
  return layers.filter((record) => !hasOnlyLayersAbove(record));
}

/** The step's record whose own files BuildKit could not find. It names a base's by a digest, and Docker 20.10 names none. */
export function unpreparedIn(error: string): string | null {
  return /failed to prepare ([0-9a-z]{25}) as /.exec(error)?.[1] ?? null;
}

/** Gives the records of a record's layers, from the bottom up. The record of a `COPY --link` only joins its parents. */
export function layerLister(list: readonly CacheRecord[]): (id: string) => CacheRecord[] {
  const records = byId(list);
  return (id) => {
    const layers: CacheRecord[] = [];
    for (const pending = [id]; pending.length > 0; ) {
      const record = records.get(pending.pop() ?? "");
      if (record && record.parents.length <= 1) layers.push(record);
      pending.push(...(record?.parents ?? []));
    }
    return layers.reverse();
  };
}

/** Children before parents. The id of a record that cannot be listed may be cut short. */
export function withDescendants(list: readonly CacheRecord[], ids: readonly string[]): string[] {
  const children = new Map<string, string[]>([...ids, ...list.map(({ id }) => id)].map((id) => [id, []]));
  const childrenOf = (parent: string) =>
    children.get(parent) ?? children.get(ids.find((id) => parent.startsWith(id)) ?? "");
  for (const { id, parents } of list) for (const parent of parents) childrenOf(parent)?.push(id);
  // A Set visits what is added to it during the loop, and a record that is added again moves behind its parent.
  const found = new Set(ids.toReversed());
  for (const id of found) {
    for (const child of children.get(id) ?? []) {
      found.delete(child);
      found.add(child);
    }
  }
  return [...found].reverse();
}

/** The records that an image shared before some images were removed, and that none shares now. */
export function releasedRecords(before: readonly CacheRecord[], after: readonly CacheRecord[]): string[] {
  const wasShared = new Set(before.flatMap(({ id, shared }) => (shared ? id : [])));
  return after.flatMap(({ id, shared }) => (!shared && wasShared.has(id) ? id : []));
}
