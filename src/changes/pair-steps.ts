// Pure. Finds the steps of an edited stage again.
import { areSame } from "./marks.ts";
import type { RecordedStep } from "./record.ts";

/**
 * For each new step, the position of its old self. Steps with the same text pair first, and then edited ones between them.
 * Null when steps came or went, and the marks cannot tell which.
 */
export function pairUp(before: readonly RecordedStep[], after: readonly RecordedStep[]): (number | null)[] | null {
  const score = (i: number, j: number) => {
    const [a, b] = [before[i], after[j]];
    if (!a || !b || a.keyword !== b.keyword) return 0;
    if (a.text === b.text || areSame(a.text, b.text) !== false) return before.length + 1;
    return 1;
  };
  let start = 0;
  while (score(start, start) > 1) start++;
  const width = after.length - start + 1;
  const best = new Float64Array(Math.max(0, (before.length - start + 1) * width));
  const bestFrom = (i: number, j: number) => best[(i - start) * width + j - start] ?? 0;
  for (let i = before.length - 1; i >= start; i--) {
    for (let j = after.length - 1; j >= start; j--)
      best[(i - start) * width + j - start] = Math.max(
        score(i, j) + bestFrom(i + 1, j + 1),
        bestFrom(i + 1, j),
        bestFrom(i, j + 1),
      );
  }
  const pairs = after.map((_, index): number | null => (index < start ? index : null));
  for (let [i, j] = [start, start]; i < before.length && j < after.length; ) {
    if (score(i, j) > 0 && bestFrom(i, j) === score(i, j) + bestFrom(i + 1, j + 1)) pairs[j++] = i++;
    else if (bestFrom(i, j) === bestFrom(i + 1, j)) i++;
    else j++;
  }
  const isShifted = before.length !== after.length || pairs.includes(null);
  const isGuess = (pair: number | null, at: number) =>
    pair !== null && areSame(before[pair]?.text ?? "", after[at]?.text ?? "") === null;
  return isShifted && pairs.some(isGuess) ? null : pairs;
}
