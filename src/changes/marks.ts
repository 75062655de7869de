// Pure. A record holds a mark in place of each value. A plain hash would not do: anyone who may open a pull request
// can read the Actions cache, and could try passwords until one fits.
import { hash } from "node:crypto";

/**
 * `OPEN.KEYED`. The keyed part needs a key that never leaves its machine, and is removed from a record that does.
 * The open part can be computed anywhere, so it is only as long as the value's `Exposure` allows.
 */
export type Mark = string;

/**
 * `full` is for what the record's readers know anyway. One `byte` shows nearly every change, and confirms no guess.
 * A `guessable` value could be found by trying, even with the key, which lies beside the record.
 */
export type Exposure = "full" | "byte" | "none" | "guessable";
export type Marker = (value: string, exposure: Exposure, size?: number) => Mark;

const LENGTHS = { full: 16, byte: 2, none: 0, guessable: 0 };
const BY_SIZE = "s";
/** Such a keyed part is `~SAME~SIZE`. It is the same only for the same value, but may differ for that too. */
const ONE_WAY = "~";
/** For a file that may have had other contents when the builder read it, or may not have been there. */
export const UNSETTLED: Mark = "?";

/** `jobKey` is never stored. In place of a guessable file, the marker takes its stamp and its size. */
export function markerWith(key: string, jobKey = key): Marker {
  // The salt is never random: each new one would give away another byte of the same value.
  const part = (salt: string, text: string, length: number) =>
    length > 0 ? hash("sha256", `${salt}\0${text}`).slice(0, length) : "";
  return (value, exposure, size) => {
    if (exposure === "guessable") {
      const same = part(size === undefined ? jobKey : key, value, LENGTHS.full);
      return [".", same, part(key, `${size}`, LENGTHS.full)].join(ONE_WAY);
    }
    // A generated file may have one password beside what changes in every build. Bytes of its versions would add up.
    const isBySize = exposure === "byte" && size !== undefined;
    const open = part("buildmedic", isBySize ? `${size}` : value, LENGTHS[exposure]);
    return `${isBySize ? BY_SIZE : ""}${open}.${part(key, value, LENGTHS.full)}`;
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
  if (openA.startsWith(BY_SIZE) !== openB.startsWith(BY_SIZE)) return null;
  if (!openA.startsWith(openB) && !openB.startsWith(openA)) return false;
  return openA.length === LENGTHS.full && openA === openB ? true : null;
}

/** For a report. */
export function shortMark(mark: Mark): string {
  const [open = "", keyed = ""] = mark.split(".");
  return (open.length === LENGTHS.full ? open : keyed.replace(ONE_WAY, "") || open).slice(0, 7);
}
