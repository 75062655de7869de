// Pure. Completes the steps of a run: how each ended, and what a cached one printed when it last ran.
import { hasRun } from "../log/cache-status.ts";
import type { Step } from "../log/transcript.ts";
import { type Comparison, isNone } from "./compare.ts";
import type { ObservedStep, ObservedTarget } from "./observe.ts";
import type { RecordedStep } from "./record.ts";

/** For each key, the step that shows most of it. Of steps with one key only one runs, and the others look cached. */
export function shownByKey(steps: readonly ObservedStep[]): Map<string, ObservedStep> {
  const shown = new Map<string, ObservedStep>();
  for (const step of steps) {
    const earlier = shown.get(step.key)?.printed;
    if (step.printed && !(earlier && hasRun(earlier))) shown.set(step.key, step);
  }
  return shown;
}

/** The keys of the steps that are sure to have passed. `failed` are the RUN steps that failed by themselves. */
export function passedKeys(targets: readonly ObservedTarget[], failed: readonly Step[]): Set<string> {
  const passed = new Set(targets.flatMap(({ isBuilt, steps }) => (isBuilt ? steps : [])));
  for (const step of targets.flatMap(({ steps }) => steps)) {
    const { printed, needs } = step;
    // After a missing file BuildKit calls steps cached that never ran. So only a step that ran is a proof.
    if (!printed || !hasRun(printed) || printed.instruction?.flags.some((flag) => /^--link\b/i.test(flag))) continue;
    if (printed.status === "done") passed.add(step);
    else if (failed.includes(printed)) for (const need of needs) passed.add(need);
  }
  for (const { needs } of passed) for (const need of needs) passed.add(need);
  return new Set(Array.from(passed, ({ key }) => key));
}

type Printed = Pick<RecordedStep, "packages" | "builder" | "ranIn">;

/** What the run that made a cached step left in the record. Null when that is not known. */
export function carriedForward(step: ObservedStep, comparisons: readonly Comparison[]): Printed | null {
  const passes = comparisons.flatMap((comparison) => {
    const was = comparison.counterpart(step);
    return was?.result === "passed" && comparison.at(step).changes.length === 0 ? { comparison, was } : [];
  });
  const same = passes.find(({ comparison }) => isNone(comparison.upTo(step, "key", true)));
  // The stage that it copies from may have changed and still given the same files. Then any of these may be the one.
  const possible = same
    ? [same]
    : passes.filter(({ comparison }) => comparison.upTo(step, "key", false).changes.length === 0);
  const found = possible.map(({ was: { packages, builder, ranIn } }) => ({ packages, builder, ranIn }));
  const printed = new Set(found.map(({ packages, builder }) => JSON.stringify([packages, builder])));
  return printed.size === 1 ? (found[0] ?? null) : null;
}
