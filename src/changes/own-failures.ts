// Pure. Which failures say something about their steps. Only they can make a step flaky.
import { codeOf, type Failure } from "../core/failure.ts";

/** A full disk or a wrong architecture is the machine's state, and not the step's whim. */
const OWN_FAILURES = ["run/exit", "run/network", "run/out-of-memory"];
const DAMAGE = ["cache-corrupt", "disk-full", "internal"];

/** `failures` are all of one job's. */
export function ownFailures(failures: readonly Failure[]): Failure[] {
  return metDamage(failures)
    ? []
    : failures.filter((each) => each.owner === "app" && OWN_FAILURES.includes(codeOf(each)));
}

/** What failed on a damaged engine says nothing about the step, neither in this job nor before it. */
export function metDamage(failures: readonly Failure[]): boolean {
  return failures.some(({ reason }) => DAMAGE.includes(reason ?? ""));
}
