import { spellingsOf } from "./secret-spellings.ts";
import { assignedValues } from "./secret-values.ts";

export interface Redactor {
  (text: string): string;
  /** Everything that is replaced, longest first. */
  readonly needles: readonly string[];
  /** For secrets that become known later, such as those that a Bake file names. */
  add(secrets: readonly string[]): void;
}

/** Takes text in chunks of any size, and returns what is ready to be shown. */
export interface ChunkFilter {
  push(text: string): string;
  flush(): string;
}

export type Range = readonly [start: number, end: number];

/** A shorter line of a multi-line secret is punctuation, and hiding it would shred the log. */
const SHORTEST_LINE = 4;
const LONGEST_HELD_LINE = 64 * 1024;

export function createRedactor(secrets: readonly string[]): Redactor {
  return redactorOf(needlesFor(secrets));
}

/** Builders prefix each line that a RUN prints, so a multi-line secret is matched line by line. */
function needlesFor(secrets: readonly string[]): string[] {
  const values = new Set([...secrets, ...secrets.flatMap(assignedValues)]);
  const pieces = [...values].flatMap((secret) => {
    const lines = secret.split(/[\r\n]/).map((line) => line.trim());
    return [secret.trim(), ...lines.filter((line) => line.length >= SHORTEST_LINE)];
  });
  return pieces.flatMap(spellingsOf);
}

/** Replaces exactly these texts. */
export function redactorOf(texts: readonly string[]): Redactor {
  const ordered = (all: readonly string[]) => [...new Set(all)].filter(Boolean).sort((a, b) => b.length - a.length);
  const redact = Object.assign((text: string): string => hideRanges(text, rangesOf(text, redact.needles)), {
    needles: ordered(texts),
    add(secrets: readonly string[]): void {
      redact.needles = ordered([...redact.needles, ...needlesFor(secrets)]);
    },
  });
  return redact;
}

/** For bytes that were read as Latin-1, which leaves all the others as they are. */
export function forBytes({ needles }: Redactor): Redactor {
  return redactorOf(needles.map((needle) => Buffer.from(needle).toString("latin1")));
}

export function rangesOf(text: string, needles: readonly string[]): Range[] {
  const ranges: Range[] = [];
  for (const needle of needles) {
    for (let at = text.indexOf(needle); at !== -1; at = text.indexOf(needle, at + needle.length)) {
      ranges.push([at, at + needle.length]);
    }
  }
  return ranges;
}

/** Ranges that overlap become one `***`. Replacing one secret after another would leave a part of the second. */
export function hideRanges(text: string, ranges: readonly Range[]): string {
  let [shown, hiddenUpTo] = ["", 0];
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    if (start >= hiddenUpTo) shown += `${text.slice(hiddenUpTo, start)}***`;
    hiddenUpTo = Math.max(hiddenUpTo, end);
  }
  return shown + text.slice(hiddenUpTo);
}

/** Redacts text that arrives in chunks, holding back an unfinished line, which may end in half a secret. */
export function redactChunks(redact: Redactor): ChunkFilter {
  const longest = redact.needles[0]?.length ?? 0;
  let held = "";
  return {
    push(text) {
      if (longest === 0) return text;
      const lineEnd = text.lastIndexOf("\n") + 1;
      let ready = "";
      if (lineEnd > 0) [ready, held] = [redact(held + text.slice(0, lineEnd)), ""];
      held += text.slice(lineEnd);
      if (held.length > LONGEST_HELD_LINE + longest) {
        const clean = redact(held);
        [ready, held] = [ready + clean.slice(0, -longest), clean.slice(-longest)];
      }
      return ready;
    },
    flush: () => redact(held),
  };
}
