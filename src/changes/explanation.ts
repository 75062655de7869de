import type { Change } from "../core/change.ts";

/** A step at which a cache miss began. */
export interface CacheMiss {
  /** Its name in the log. */
  step: string;
  target: string | null;
  /** `unavailable`: the inputs are the same. `no-record`: they, or some of them, cannot be compared. */
  reason: "changed" | "no-cache" | "unavailable" | "no-record";
  changes: readonly Change[];
  /** Of that step and those that ran only because it did. */
  durationMs: number;
  steps: number;
  /** `Dockerfile:4, COPY . .` */
  place: string;
  /** The reason in words. */
  cause: string;
  help: string | null;
  /** The cache could have had the step, and we know why it did not. Other misses stay out of the log. */
  isNotable: boolean;
}

/** What a comparison with earlier builds says of a job, apart from its failures. All but the steps' names is redacted. */
export interface Explanation {
  /** The most costly first. */
  cacheMisses: readonly CacheMiss[];
  /** The names of the RUN steps that ran in this job, and have both failed and passed on the same inputs. */
  flakySteps: readonly string[];
}

export const noExplanation: Explanation = { cacheMisses: [], flakySteps: [] };
