import { codeOf, type Failure } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { Builder } from "../docker/builder/builder.ts";
import type { Step } from "../log/transcript.ts";
import type { BuildRequest, Flag, FlagName } from "../request/request.ts";
import type { createClaims } from "./mounts/claims.ts";
import type { AskPlatforms } from "./platforms.ts";
import type { Access } from "./service/access.ts";
import type { CacheStore } from "./service/store.ts";

/** What one kind of cache gets for one target. */
export interface CacheContext {
  session: Session;
  request: BuildRequest;
  access: Access;
  isServiceDown(): boolean;
  /** With a mount's identity, the store has the entries of that mount alone. */
  openStore(mount?: string): CacheStore;
  /** These two ask Docker once for all targets. */
  builder(): Promise<Builder>;
  askPlatforms: AskPlatforms;
  claimMounts: ReturnType<typeof createClaims>;
}

/** The target's last attempt. */
export interface LastBuild {
  request: BuildRequest;
  steps: readonly Step[];
  /** Those of all targets. */
  stepsOfJob: readonly Step[];
  failure: Failure | null;
  /** What an earlier attempt ran shows as cached in this one. */
  wasRetried: boolean;
  /** Paths that the build's outputs have added to its context. */
  ignore?: readonly string[];
}

/** What one kind of cache did before the build, and how it goes on afterwards. */
export interface RestoredCache {
  /** For the summary. */
  note: string;
  /** To add to the build. */
  flags: Flag[];
  /** Which of those flags may have caused an attempt's failure. */
  suspects?(diagnosis: Diagnosis): FlagName[];
  /** Returns a few words for the summary. */
  save?(last: LastBuild): Promise<string>;
}

export const MAY_NOT_WRITE = "not saved: this workflow may not write to the cache";
export const NO_CACHE = "not restored, as no-cache is set";
export const UNCHANGED = "unchanged, nothing uploaded";
export const NOTHING_TO_SAVE = "nothing to save";

export function skipped(note: string): RestoredCache {
  return { note, flags: [] };
}

export function notSavedAfter(failure: Failure): string {
  return `not saved after ${codeOf(failure)}`;
}

/** After the others the builder may be damaged or stuck, or may have written half a file. */
export function isSafeToSaveAfter({ kind, reason }: Failure): boolean {
  return ["run", "test", "dockerfile", "config", "registry", "cache"].includes(kind) && reason !== "disk-full";
}
