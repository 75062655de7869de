import type { Recording } from "../build/run-build.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { Target } from "./target.ts";

/** A Docker command that failed, an error, or what a check of ours has found. */
export type Trouble = Recording | Error | { diagnosis: Diagnosis };

/** A target after one piece of work. What the work achieved counts even when it ran into trouble. */
export interface Update<T extends Trouble = Trouble> {
  target: Target;
  trouble?: T;
}

/** Work that throws leaves the target as it was, and does not cost the other targets their results. */
export function tryOn<U extends Update>(
  target: Target,
  work: (target: Target) => Promise<U>,
): Promise<U | Update<Error>> {
  return work(target).catch((thrown) => ({ target, trouble: errorOf(thrown) }));
}

export function errorOf(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
