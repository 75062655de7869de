import { instructionOf } from "../../diagnose/locate/locate.ts";
import type { Dockerfile, Stage } from "../../dockerfile/dockerfile.ts";
import { withCopiesOf } from "../../dockerfile/rewrite.ts";
import { stagesNeededBy } from "../../dockerfile/stage-graph.ts";
import { hasSucceeded, type Step } from "../../log/transcript.ts";

/**
 * The Dockerfile with new last stages that repeat the steps which finished in a failed build, and no others.
 * Null when none did. `steps` are those of one platform.
 */
export function finishedPart(dockerfile: Dockerfile, steps: readonly Step[]): string | null {
  const ends = lastFinished(steps).map((step) => instructionOf(dockerfile, steps, step));
  const parts = dockerfile.stages.flatMap((stage): Stage[] => {
    const last = stage.instructions.findLastIndex((instruction) => ends.includes(instruction));
    return last < 0 ? [] : [{ ...stage, instructions: stage.instructions.slice(0, last + 1) }];
  });
  // These are exported anyway. Asking for one would build it where only the step that uses it was cached.
  const needed = new Set(parts.flatMap((part) => [...stagesNeededBy(dockerfile, part)].map(({ index }) => index)));
  const wanted = parts.filter(({ index }) => !needed.has(index));
  return wanted.length > 0 ? withCopiesOf(dockerfile, wanted) : null;
}

/** The steps that build for `platform`, and those that serve all. */
export function stepsFor(steps: readonly Step[], platform: string, all: readonly string[]): Step[] {
  return steps.filter(({ platform: runsOn, targetPlatform }) =>
    targetPlatform ? targetPlatform === platform : runsOn === null || runsOn === platform || !all.includes(runsOn),
  );
}

/** One for each stage. All steps before a finished one have finished, unless it has `--link`, which does not wait. */
function lastFinished(steps: readonly Step[]): Step[] {
  const isLinked = ({ instruction }: Step) => instruction?.flags.some((flag) => /^--link\b/i.test(flag));
  const finished = steps.filter((step) => step.instruction && !step.legacy && hasSucceeded(step) && !isLinked(step));
  return [
    ...new Map(finished.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map((step) => [step.label, step])).values(),
  ];
}
