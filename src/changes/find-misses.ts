// Pure. Where each cache miss began, and what it cost.
import { hasRun } from "../log/cache-status.ts";
import type { Step } from "../log/transcript.ts";
import { instructionSteps } from "./match-steps.ts";
import type { ObservedStep } from "./observe.ts";
import { shownByKey } from "./results.ts";

export interface Miss {
  step: Step;
  /** That step and those that ran only because it did. */
  steps: number;
  seconds: number;
}

/**
 * The most costly first. `logs` has the steps of each run of Docker. Without the Dockerfile's `observed` steps, all that
 * the log shows is that a miss began in each stage in which a step ran.
 */
export function findMisses(logs: readonly (readonly Step[])[], observed: readonly ObservedStep[] = []): Miss[] {
  const located = new Map(observed.flatMap((step) => (step.printed ? [[step.printed, step]] : [])));
  const shown = shownByKey(observed);
  const [origins, byName, above] = [new Map<Step, Step>(), new Map<string, Step>(), new Map<Step, Step>()];
  const ran = logs.flatMap((steps) => {
    const latest = new Map<string, Step>();
    const stageOf = (step: Step) => (step.legacy ? `${legacyStage(steps, step)}` : step.label);
    // A COPY that was cancelled may only have been comparing its files.
    const own = instructionSteps(steps).filter(
      (step) => hasRun(step) && (step.status !== "cancelled" || step.phase === "run"),
    );
    for (const step of own.sort((a, b) => (a.index ?? 0) - (b.index ?? 0))) {
      const earlier = latest.get(stageOf(step));
      if (earlier && !(located.has(step) && located.has(earlier))) above.set(step, earlier);
      latest.set(stageOf(step), step);
      if (!byName.has(step.name)) byName.set(step.name, step);
    }
    return own;
  });

  /** A FROM is never shown as a step that ran, so what counts is the stage above it. */
  function ranAt({ key, needs: [parent] }: ObservedStep): Step | undefined {
    const printed = shown.get(key)?.printed;
    return printed ? (hasRun(printed) ? printed : undefined) : parent && ranAt(parent);
  }
  const firstOf = (step: Step) => shown.get(located.get(step)?.key ?? "")?.printed ?? byName.get(step.name) ?? step;

  function originOf(step: Step): Step {
    const known = origins.get(step);
    if (known) return known;
    origins.set(step, step);
    const cause = [firstOf(step), ...(located.get(step)?.needs.map(ranAt) ?? []), above.get(step)].find(
      (each) => each && each !== step,
    );
    origins.set(step, cause ? originOf(cause) : step);
    return origins.get(step) ?? step;
  }

  const misses = new Map<Step, Miss>();
  for (const step of ran) {
    const origin = originOf(step);
    const { steps = 0, seconds = 0 } = misses.get(origin) ?? {};
    misses.set(origin, {
      step: origin,
      steps: steps + Number(firstOf(step) === step),
      seconds: seconds + (step.seconds ?? 0),
    });
  }
  return [...misses.values()].sort((a, b) => b.seconds - a.seconds);
}

/** The legacy builder numbers its steps through all stages, and does not name those. */
function legacyStage(steps: readonly Step[], step: Step): number {
  return (
    steps.findLast(({ instruction, index }) => instruction?.keyword === "FROM" && (index ?? 0) < (step.index ?? 0))
      ?.index ?? 0
  );
}
