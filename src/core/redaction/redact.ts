import { base64FormsOf, createWrappedFinder, type Range } from "./base64.ts";
import { hideLogins } from "./credentials.ts";
import { spellingsOf } from "./secret-spellings.ts";
import { assignedValues } from "./secret-values.ts";

export interface Redactor {
  (text: string): string;
  /** Everything that is replaced, longest first. */
  readonly needles: readonly string[];
  /** Those of the needles that are base64, and so may be wrapped. */
  readonly base64Forms: readonly string[];
  /** For secrets that become known later, such as those that a Bake file names. */
  add(secrets: readonly string[]): void;
}

/** Takes text in chunks of any size, and returns what is ready to be shown. */
export interface ChunkFilter {
  push(text: string): string;
  flush(): string;
}

/** A shorter line of a multi-line secret is punctuation, and hiding it would shred the log. */
const SHORTEST_LINE = 4;
const LONGEST_HELD_LINE = 64 * 1024;
/** The lines of a longer secret, such as a bundle of certificates, are too many to look for in base64 one by one. */
const LONGEST_ENCODED_BY_LINE = 4096;

/** The one redaction for every output. It hides these secrets in all their forms, and the login in any URL. */
export function createRedactor(secrets: readonly string[]): Redactor {
  const redact = redactorOf([], []);
  redact.add(secrets);
  return redact;
}

/** Builders prefix each line that a RUN prints, so a multi-line secret is matched line by line. */
function piecesOf(secret: string): string[] {
  const lines = secret.split(/[\r\n]/).map((line) => line.trim());
  return [secret.trim(), ...lines.filter((line) => line.length >= SHORTEST_LINE)];
}

/** For texts that are already in all their forms. */
export function redactorOf(texts: readonly string[], base64Forms: readonly string[]): Redactor {
  const ordered = (all: readonly string[]) => [...new Set(all)].filter(Boolean).sort((a, b) => b.length - a.length);
  let wrappedIn = createWrappedFinder(base64Forms);
  const hide = (text: string): string =>
    hideLogins(hideRanges(text, [...rangesOf(text, redact.needles), ...wrappedIn(text)]));
  const redact = Object.assign(hide, {
    needles: ordered(texts),
    base64Forms,
    add(secrets: readonly string[]): void {
      const values = [...new Set([...secrets, ...secrets.flatMap(assignedValues)])];
      const encoded = values.flatMap((value) =>
        value.length > LONGEST_ENCODED_BY_LINE ? value.trim() : piecesOf(value),
      );
      redact.base64Forms = ordered([...redact.base64Forms, ...encoded.flatMap(base64FormsOf)]);
      redact.needles = ordered([
        ...redact.needles,
        ...values.flatMap(piecesOf).flatMap(spellingsOf),
        ...redact.base64Forms,
      ]);
      wrappedIn = createWrappedFinder(redact.base64Forms);
    },
  });
  return redact;
}

/** For bytes that were read as Latin-1, which leaves all the others as they are. */
export function forBytes({ needles, base64Forms }: Redactor): Redactor {
  return redactorOf(
    needles.map((needle) => Buffer.from(needle).toString("latin1")),
    base64Forms,
  );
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
      if (longest === 0) return redact(text);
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
