import { codeOf } from "../core/failure.ts";
import { type Diagnosis, isInCacheExport } from "./diagnosis.ts";
import { KILLED } from "./failed-process.ts";

const STOPPED = /context canceled|code = Canceled|no active session/;

/**
 * For a target's error beside the `first` one, which ended the Bake. Bake then stops the other targets, and the errors
 * that come of that are nobody's failure. When in doubt, a target counts as stopped.
 */
export function failedByItself(diagnosis: Diagnosis, first: Diagnosis): boolean {
  const { failure, cause } = diagnosis;
  const hasEnded = (each: Diagnosis) => ["cancelled", "engine/unavailable"].includes(codeOf(each.failure));
  if (hasEnded(first) || hasEnded(diagnosis) || isInCacheExport(diagnosis)) return false;
  return failure.kind !== "unknown" && failure.runExitCode !== KILLED && !STOPPED.test(cause);
}
