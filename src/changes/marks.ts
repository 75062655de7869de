// Pure. A record holds a mark in place of each value. A plain hash would not do: anyone who may open a pull request
// can read the Actions cache, and could try passwords until one fits.
import { hash } from "node:crypto";

/**
 * `OPEN.KEYED`. The keyed part needs a key that never leaves its machine, and is removed from a record that does.
 * The open part can be computed anywhere, so it has only what the value's `Exposure` allows.
 */
export type Mark = string;

/**
 * `full` is for what the record's readers know anyway. Any part of another value's hash would rule out guesses of it,
 * so a file shows at most its `size`. A `guessable` value could be found by trying, even with the key, which lies
 * beside the record.
 */
export type Exposure = "full" | "size" | "none" | "guessable";
export type Marker = (value: string, exposure: Exposure, size?: number) => Mark;

const BY_SIZE = "s";
/** A prime, since sizes often differ by whole blocks. */
const SIZES = 251;
/** Such a keyed part is `~SAME~SIZE`. It is the same only for the same value, but may differ for that too. */
const ONE_WAY = "~";
/** For a file that may have had other contents when the builder read it, or may not have been there. */
export const UNSETTLED: Mark = "?";

/** `jobKey` is never stored. In place of a guessable file, the marker takes its stamp and its size. */
export function markerWith(key: string, jobKey = key): Marker {
  const part = (salt: string, text: string) => hash("sha256", `${salt}\0${text}`).slice(0, 16);
  return (value, exposure, size) => {
    if (exposure === "guessable")
      return [".", part(size === undefined ? jobKey : key, value), part(key, `${size}`)].join(ONE_WAY);
    const bySize = exposure === "size" && size !== undefined ? `${BY_SIZE}${size % SIZES}` : "";
    return `${exposure === "full" ? part("buildmedic", value) : bySize}.${part(key, value)}`;
  };
}

export function withoutKeyedPart(mark: Mark): Mark {
  return mark.slice(0, mark.indexOf(".") + 1) || mark;
}

/** Null when the marks cannot tell. */
export function areSame(a: Mark, b: Mark): boolean | null {
  if (a === UNSETTLED || b === UNSETTLED) return null;
  const [[openA = "", keyedA], [openB = "", keyedB]] = [a.split("."), b.split(".")];
  if (keyedA && keyedA === keyedB) return true;
  if (keyedA && keyedB) {
    const [sizeA, sizeB] = [keyedA, keyedB].map((keyed) => keyed.split(ONE_WAY)[2]);
    return (sizeA ?? sizeB) === undefined || (sizeA && sizeB && sizeA !== sizeB) ? false : null;
  }
  if (!openA || !openB || openA.startsWith(BY_SIZE) !== openB.startsWith(BY_SIZE)) return null;
  return openA === openB && openA.startsWith(BY_SIZE) ? null : openA === openB;
}

/** For a report. */
export function shortMark(mark: Mark): string {
  const [open = "", keyed = ""] = mark.split(".");
  return (open && !open.startsWith(BY_SIZE) ? open : keyed.replace(ONE_WAY, "") || open).slice(0, 7);
}
