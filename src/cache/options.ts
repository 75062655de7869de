import { Refusal } from "../core/failure.ts";

export const kinds = ["layers", "mounts"] as const;
export type CacheKind = (typeof kinds)[number];

export interface CacheOptions {
  kinds: readonly CacheKind[];
  /** Null when it is to be derived from the build. */
  prefix: string | null;
}

/** The service takes 512 characters, and we append about 80. */
const LONGEST_PREFIX = 400;
const LONGEST_TIMEOUT_SECONDS = 86_400;

export function parseCacheOptions(cache: string, cacheKey: string): CacheOptions {
  return { kinds: parseKinds(cache), prefix: parsePrefix(cacheKey.trim()) };
}

function parseKinds(text: string): CacheKind[] {
  const names = new Set(text.toLowerCase().match(/[^\s,]+/g));
  if (names.size === 1 && names.has("none")) return [];
  const unknown = [...names].find((name) => !kinds.some((kind) => kind === name));
  if (unknown) {
    const hint = 'use "layers", "mounts", both, or "none" alone';
    throw new Refusal("config/invalid", `cache cannot be ${JSON.stringify(unknown)}`, hint);
  }
  return kinds.filter((kind) => names.has(kind));
}

function parsePrefix(text: string): string | null {
  if (/[,\p{Cc}]/u.test(text)) {
    const hint = "remove it; the Actions cache takes neither in a key";
    throw new Refusal("config/invalid", "cache-key contains a comma or a line break", hint);
  }
  if (text.length > LONGEST_PREFIX) {
    const hint = `shorten it to ${LONGEST_PREFIX} characters`;
    throw new Refusal("config/invalid", `cache-key is ${text.length} characters long`, hint);
  }
  return text || null;
}

/** Null when it is unset. */
export function parseTimeout(text: string): number | null {
  if (text.trim() === "") return null;
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT_SECONDS) return seconds;
  const hint = `use a number of seconds up to ${LONGEST_TIMEOUT_SECONDS}, or unset it`;
  throw new Refusal("config/invalid", `BUILDMEDIC_CACHE_TIMEOUT cannot be ${JSON.stringify(text)}`, hint, {
    owner: "platform",
  });
}
