import type { CacheRecord } from "../docker/builder/build-cache.ts";

export type Records = ReadonlyMap<string, CacheRecord>;

export function byId(list: readonly CacheRecord[]): Records {
  return new Map(list.map((record) => [record.id, record]));
}

/** A layer of an image, as against one that a step made. */
export function isBaseLayer({ type, description }: CacheRecord): boolean {
  return type === "regular" && /^(pulled from |from local|$)/.test(description);
}

/** The image that BuildKit pulled this layer for. Null for a step, and for a layer of a local image. */
export function pulledFor({ description }: CacheRecord): string | null {
  return description.startsWith("pulled from ") ? description.slice("pulled from ".length) : null;
}

/** Those whose id stands in the error. */
export function namedRecords(list: readonly CacheRecord[], cause: string): CacheRecord[] {
  const words = new Set(cause.match(/(?:sha256:)?[0-9a-z]{25,64}/g));
  return list.filter((record) => words.has(record.id));
}

export function parentOf(records: Records, { parents }: CacheRecord): CacheRecord | undefined {
  return records.get(parents[0] ?? "");
}

/** Children before parents. */
export function withDescendants(list: readonly CacheRecord[], ids: readonly string[]): string[] {
  const children = new Map<string, string[]>([...ids, ...list.map(({ id }) => id)].map((id) => [id, []]));
  for (const { id, parents } of list) for (const parent of parents) children.get(parent)?.push(id);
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
