/** The item, if all of them are the same one. */
export function only<T>(items: readonly T[]): T | null {
  return new Set(items).size === 1 ? (items[0] ?? null) : null;
}
