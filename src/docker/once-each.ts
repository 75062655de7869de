/** Remembers what `work` returned for each key. Keys with the same `idOf` count as one. */
export function onceEach<Key, T>(work: (key: Key) => T, idOf = (key: Key): unknown => key): (key: Key) => T {
  const results = new Map<unknown, { result: T }>();
  return (key) => {
    const id = idOf(key);
    const known = results.get(id) ?? { result: work(key) };
    results.set(id, known);
    return known.result;
  };
}
