// Rows by key, in bounded memory.

/** Far more than anyone reads. Runners that live for one job would otherwise add a row each. */
const MOST_ROWS = 4000;

export interface Tally<Row> {
  /** The row with the same texts as `blank`, which becomes that row if there is none. The caller adds to its numbers. */
  row(blank: Row): Row;
  /** The heaviest first, without those of no weight. */
  top(count: number): Row[];
  /** A row of some weight was dropped, so it may have come back with a lower count. */
  isApproximate(): boolean;
}

export function createTally<Row extends object>(weightOf: (row: Row) => number, most = MOST_ROWS): Tally<Row> {
  const rows = new Map<string, Row>();
  let isApproximate = false;
  const sorted = () => [...rows].sort(([, a], [, b]) => weightOf(b) - weightOf(a));
  return {
    row(blank) {
      const key = JSON.stringify(Object.values(blank).filter((value) => typeof value !== "number"));
      const known = rows.get(key);
      if (known) return known;
      for (const [lighter, row] of rows.size < most ? [] : sorted().slice(most / 2)) {
        isApproximate ||= weightOf(row) > 0;
        rows.delete(lighter);
      }
      rows.set(key, blank);
      return blank;
    },
    top: (count) =>
      sorted()
        .slice(0, count)
        .flatMap(([, row]) => (weightOf(row) > 0 ? row : [])),
    isApproximate: () => isApproximate,
  };
}
