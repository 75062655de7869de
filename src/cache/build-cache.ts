import type { Watchdog } from "../build/watch-silence.ts";
import type { Failure } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { Target } from "../job/target.ts";
import type { Transcript } from "../log/transcript.ts";
import type { BuildRequest, Flag } from "../request/request.ts";

export type CachedTarget = Pick<Target, "name" | "request">;

/** What a cache needs to know of the job's outcome. */
export interface JobEnd {
  diagnosis: { failure: Failure } | null;
  attempts: { length: number };
  transcript: Transcript | null;
}

/**
 * Carries each target's build cache between runs. Call `restore` and `save` for all targets at once: the cache limits
 * how much it does in parallel. No method throws, because trouble with a cache costs only a warning.
 */
export interface BuildCache {
  /** Returns the target's request with whatever makes it use the cache, as optional flags. */
  restore(session: Session, target: Target): Promise<BuildRequest>;
  /** For one attempt. Null when the builder does not talk to the service in it. */
  watchdog(session: Session, targets: readonly Target[]): Watchdog | null;
  /** Those of the added flags that may have caused this failure. The cache expects the next build to go without them. */
  suspects(target: CachedTarget, diagnosis: Diagnosis): Flag[];
  save(session: Session, target: Target, end: JobEnd): Promise<void>;
  /** Plain-text lines for the summary. */
  notes(): string[];
}
