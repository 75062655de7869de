// Pure. A secret in base64, alone or inside a longer text such as the `user:password` of a Basic header.

export type Range = readonly [start: number, end: number];

/** The base64 of fewer bytes would match by chance. */
const SHORTEST_BYTES = 6;
/** Programs wrap base64 at 60, 64 or 76 characters. */
const [NARROWEST_LINE, WIDEST_LINE] = [60, 76];
const SHORTEST_PART = 4;
/** A shorter part could be the start of any word, so it counts only in what looks like a last line of base64. */
const SHORTEST_PART_ANYWHERE = 8;
const RUN = /([\w+/-]{4,})=*/g;

/**
 * Three bytes become four characters, so there is one form for each position in a group at which the secret can start.
 * The characters that it shares with its neighbours are left out.
 */
export function base64FormsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  if (bytes.length < SHORTEST_BYTES) return [];
  return [0, 1, 2].flatMap((before) => {
    const shifted = Buffer.concat([Buffer.alloc(before), bytes]);
    const [start, end] = [Math.ceil((before * 4) / 3), Math.floor((shifted.length * 4) / 3)];
    return [shifted.toString("base64").slice(start, end), shifted.toString("base64url").slice(start, end)];
  });
}

/** Finds the parts of these forms in the lines of wrapped base64. Each line is judged alone, as it is shown alone. */
export function createWrappedFinder(forms: readonly string[]): (text: string) => Range[] {
  if (forms.length === 0) return () => [];
  // A form's starts by their last characters, and its ends by their first.
  const [starts, ends] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const note = (parts: typeof starts, key: string, part: string) =>
    parts.get(key)?.push(part) ?? parts.set(key, [part]);
  for (const form of forms) {
    for (let length = SHORTEST_PART; length <= Math.min(form.length, WIDEST_LINE); length++) {
      const [start, end] = [form.slice(0, length), form.slice(-length)];
      note(starts, start.slice(-SHORTEST_PART), start);
      note(ends, end.slice(0, SHORTEST_PART), end);
    }
  }

  return (text) => {
    const found: Range[] = [];
    for (const { 0: padded, 1: run = "", index } of text.matchAll(RUN)) {
      const [isFull, after] = [run.length >= NARROWEST_LINE, index + run.length];
      for (const end of ends.get(run.slice(0, SHORTEST_PART)) ?? []) {
        const isLast = padded.length % 4 === 0 && /^[\r\n]?$/.test(text.charAt(index + padded.length));
        const isSure = end.length >= SHORTEST_PART_ANYWHERE || isFull || isLast;
        if (isSure && run.startsWith(end)) found.push([index, index + end.length]);
      }
      if (!isFull) continue;
      for (const start of starts.get(run.slice(-SHORTEST_PART)) ?? []) {
        if (run.endsWith(start)) found.push([after - start.length, after]);
      }
      if (run.length <= WIDEST_LINE && forms.some((form) => form.includes(run))) found.push([index, after]);
    }
    return found;
  };
}
