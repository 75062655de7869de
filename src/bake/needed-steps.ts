// Pure. The instructions that a target has to build, and the step that BuildKit prints for each.
import { isPrintedAs } from "../diagnose/locate/instruction-text.ts";
import { isSameImage } from "../docker/reference.ts";
import { type Dockerfile, labelOf, type Stage, targetStage } from "../dockerfile/dockerfile.ts";
import { type Instruction, makesLayer } from "../dockerfile/instruction.ts";
import { sourcesAt, stageNamed } from "../dockerfile/stage-graph.ts";
import type { Step } from "../log/transcript.ts";

export interface NeededStep {
  stage: Stage;
  instruction: Instruction;
  /** Its number in its stage, as BuildKit counts. */
  index: number;
  /** Those that must have finished before it can start. */
  inputs: NeededStep[];
}

/** Inputs come first. A stage that one of the named `contexts` replaces is not built. */
export function neededSteps(dockerfile: Dockerfile, contexts: ReadonlySet<string>): NeededStep[] {
  const needed: NeededStep[] = [];
  const lastSteps = new Map<Stage, NeededStep[]>();

  function lastStepOf(stage: Stage | null | undefined): NeededStep[] {
    if (!stage || contexts.has(stage.name ?? "")) return [];
    if (lastSteps.has(stage)) return lastSteps.get(stage) ?? [];
    // Docker refuses a circle of stages, and we must not hang on one.
    lastSteps.set(stage, []);
    let last = lastStepOf(stage.parent);
    const pulls = !stage.parent && stage.base !== "scratch" && !contexts.has(stage.base);
    const numbered = stage.instructions.filter(makesLayer);
    for (const [offset, instruction] of [...(pulls ? [stage.from] : []), ...numbered].entries()) {
      const sources = instruction === stage.from ? [] : sourcesAt({ dockerfile, stage, next: instruction });
      const inputs = [...last, ...sources.flatMap((name) => lastStepOf(stageNamed(dockerfile, name)))];
      last = [{ stage, instruction, index: offset + 1, inputs }];
      needed.push(...last);
    }
    lastSteps.set(stage, last);
    return last;
  }

  lastStepOf(targetStage(dockerfile));
  return needed;
}

/** Whether the step has this instruction's text, whichever target and stage it is shown under. */
export function hasTextOf({ stage, instruction }: NeededStep, step: Step): boolean {
  if (!step.instruction) return false;
  if (instruction !== stage.from) return isPrintedAs(instruction, step.title);
  return step.phase === "pull" && isSameImage(stage.base, step.image ?? "");
}

/** The needed step that the log shows as this one. A lone stage is shown without its name. */
export function neededAs(needed: readonly NeededStep[], step: Step): NeededStep | undefined {
  const alike = needed.filter((each) => (!step.stage || step.stage === labelOf(each.stage)) && hasTextOf(each, step));
  return alike.find(({ index }) => index === step.index) ?? alike[0];
}
