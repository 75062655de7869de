// What the content checks of one attempt share.
import type { Session } from "../core/session.ts";
import { type CacheAge, listCacheAges } from "../docker/builder/cache-ages.ts";
import type { CheckedStages } from "../health/contents/check-build.ts";
import { type Memory, openMemory } from "../health/contents/memory.ts";
import type { Reader } from "../health/contents/reader.ts";
import { type Contents, together } from "../health/contents/result.ts";
import { type BuildRequest, flagValue } from "../request/request.ts";
import { allowanceFor, type ContentCheckTime } from "./when-to-check.ts";

export interface Checks {
  readonly when: ContentCheckTime;
  /** Every layer is read, whatever its size and its use: with `always`, and once the job has met damage. */
  readonly isThorough: boolean;
  /** When `auto` gives up, so that a check never costs a build its `attempt-timeout`. */
  readonly deadline: () => number | null;
  readonly memory: Memory;
  /** One for work that nobody has asked for, which all targets share. */
  quickReader(): Reader;
  /** Asked once, unless the builder does not answer. */
  listCache(session: Session, request: BuildRequest): Promise<readonly CacheAge[] | null>;
  /** Each target's latest check, by its name. */
  readonly found: Map<string, CheckedStages>;
  /** What was read of each target's layers, and of the daemon's copy of its image. */
  readonly contents: Map<string, Contents>;
  readonly loadedContents: Map<string, Contents>;
}

export function openChecks(when: ContentCheckTime, isThorough: boolean, attemptSeconds: number | null): Checks {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const memory = openMemory(when === "auto");
  let quick: Reader | undefined;
  let cache: readonly CacheAge[] | null = null;
  return {
    when,
    isThorough,
    deadline: () => (when === "auto" && attemptSeconds !== null ? (attemptSeconds - elapsed()) / 2 : null),
    memory,
    quickReader() {
      quick ??= { memory, allowance: { seconds: allowanceFor(elapsed()) } };
      return quick;
    },
    async listCache(session, request) {
      cache ??= await listCacheAges(session, flagValue(request, "builder")).catch(() => null);
      return cache;
    },
    found: new Map(),
    contents: new Map(),
    loadedContents: new Map(),
  };
}

/** For work whose size does not count. */
export function patientReader({ memory }: Checks): Reader {
  return { memory, allowance: { seconds: Infinity } };
}

/** A target without a check had nothing to read, unless the setting is one that does not look. */
export function contentsOf({ when, contents, loadedContents }: Checks, target: string): Contents {
  const own = contents.get(target) ?? (when === "auto" || when === "always" ? "not-needed" : "skipped");
  return together(own, loadedContents.get(target) ?? "not-needed");
}
