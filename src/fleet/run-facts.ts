// Pure. What one logged run says about its machines and its retries.
import { featuresOf } from "../docker/builder/drivers.ts";
import type { LoggedAttempt, LoggedFailure, LoggedRun } from "./logged-run.ts";

/** A registry or a cache service fails on every machine alike, and `unknown` is no evidence. */
const NOT_OF_A_MACHINE = ["registry", "push", "cache", "unknown"];

export function isFaultOfMachine({ owner, kind }: LoggedFailure): boolean {
  return owner === "platform" && !NOT_OF_A_MACHINE.includes(kind);
}

/** Null for a builder of the runner's own. Release 1.0 logged only the driver. */
export function sharedBuilderOf({ context: { driver } }: LoggedRun, { sharedBuilder }: LoggedAttempt): string | null {
  if (sharedBuilder !== undefined) return sharedBuilder;
  return driver && featuresOf({ driver }).isShared ? `an unnamed ${driver} builder` : null;
}

/** Null when the attempt's fault counts for the runner. A load is the work of the runner's daemon. */
export function builderAtFault(run: LoggedRun, attempt: LoggedAttempt): string | null {
  return attempt.failure?.kind === "load" ? null : sharedBuilderOf(run, attempt);
}

/** What the run ended with: one failure, or one for each failed target. */
export function lastFailuresOf({ failure, targets }: LoggedRun): LoggedFailure[] {
  const ofTargets = targets.flatMap((target) => target.failure ?? []);
  return failure && (failure.target === null || ofTargets.length === 0) ? [failure, ...ofTargets] : ofTargets;
}

/** With `keep-going`, a later attempt may only be for the other targets. Release 1.0 did not log which were. */
export function wasRetried({ attempts, targets }: LoggedRun, attempt: LoggedAttempt): boolean {
  const later = attempts.slice(attempts.indexOf(attempt) + 1);
  if (attempt.keptGoing !== null) return attempt.failure !== null && !attempt.keptGoing && later.length > 0;
  const name = attempt.failure?.target;
  const endsFailed = targets.some((target) => target.name === name && target.status === "failed");
  return attempt.failure !== null && later.some(({ failure }) => !endsFailed || failure?.target === name);
}

/** The build got past this failure: it passed, or went on to a fault of the application. */
export function wasHealed(run: LoggedRun, failure: LoggedFailure): boolean {
  const ends = lastFailuresOf(run).filter(({ target }) => !target || !failure.target || target === failure.target);
  const wasStopped = run.targets.some(({ name, status }) => name === failure.target && status === "interrupted");
  return !wasStopped && ends.every(({ owner }) => owner === "app" && failure.owner === "platform");
}
