import { listSome } from "../core/wording.ts";
import type { CacheKind } from "./options.ts";

/** What restoring or saving one kind of cache came to, for one target. */
export interface Note {
  target: string;
  kind: CacheKind;
  text: string;
  seconds: number;
}

/** One line for each kind. Several targets get a line for each thing that was said, with their names. */
export function describeNotes(notes: readonly Note[], kinds: readonly CacheKind[]): string[] {
  const hasSeveral = notes.some(({ target }) => target !== "default");
  return kinds.flatMap((kind) => {
    const ofKind = notes.filter((note) => note.kind === kind);
    if (!hasSeveral) return ofKind.length > 0 ? `${kind}: ${ofKind.map(timed).join("; ")}` : [];
    const targetsByText = new Map<string, string[]>();
    for (const target of new Set(ofKind.map((note) => note.target))) {
      const text = ofKind.flatMap((note) => (note.target === target ? note.text : [])).join("; ");
      targetsByText.set(text, [...(targetsByText.get(text) ?? []), target]);
    }
    return [...targetsByText].map(([text, targets]) => `${kind} of ${listSome(targets.sort())}: ${text}`);
  });
}

export function timed({ text, seconds }: Note): string {
  return `${text} (${seconds.toFixed(1)} s)`;
}
