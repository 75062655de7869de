// Pure. Several targets, as those of a matrix, often fail in one way.
import { codeOf } from "../core/failure.ts";
import type { Diagnosis } from "./diagnosis.ts";

export interface AlikeFailures {
  first: Diagnosis;
  others: readonly Diagnosis[];
  /** The names of all that failed so. */
  targets: readonly string[];
}

/** In the order in which they first appear. Without a cause, only the output can tell two failures apart. */
export function alikeFailures(diagnoses: readonly Diagnosis[]): AlikeFailures[] {
  const groups = new Map<string, [Diagnosis, ...Diagnosis[]]>();
  for (const diagnosis of diagnoses) {
    const { failure, source, output } = diagnosis;
    const { message, cause, file, line } = failure;
    const key = JSON.stringify([codeOf(failure), message, cause ?? output, file, line, source]);
    const group = groups.get(key);
    if (group) group.push(diagnosis);
    else groups.set(key, [diagnosis]);
  }
  return Array.from(groups.values(), ([first, ...others]) => ({
    first,
    others,
    targets: [...new Set([first, ...others].flatMap(({ failure }) => failure.target ?? []))],
  }));
}
