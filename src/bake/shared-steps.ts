// Pure. Bake shows a step that several targets need only once, under any one of them, and a linked target's steps also
// under the target that uses it. Each target's Dockerfile says which steps are really its own.
import { labelOf } from "../dockerfile/dockerfile.ts";
import { hasSucceeded, type Step } from "../log/transcript.ts";
import { hasTextOf, type NeededStep, neededAs } from "./needed-steps.ts";

export interface TargetPlan {
  name: string;
  /** Empty when its Dockerfile could not be read. */
  needed: readonly NeededStep[];
  /** The targets that it is built on, at any depth. */
  links: readonly string[];
}

/** The same steps, with those of a linked target moved to it. */
export function withLinksApart(steps: readonly Step[], plans: readonly TargetPlan[]): Step[] {
  const byName = new Map(plans.map((plan) => [plan.name, plan]));
  return steps.map((step) => {
    const shown = byName.get(step.target ?? "");
    if (!shown || shown.links.length === 0 || !step.instruction) return step;
    const candidates = [shown.name, ...shown.links].flatMap((name) => {
      const found = neededAs(byName.get(name)?.needed ?? [], step);
      return found ? [{ name, isExact: found.index === step.index }] : [];
    });
    const owner = candidates.find(({ isExact }) => isExact) ?? candidates[0];
    if (!owner || owner.name === shown.name) return step;
    return { ...step, target: owner.name, label: `${owner.name} ${step.label}` };
  });
}

/** Gives `borrowedSteps` for any target. Targets repeat each other's instructions, so each text is looked up once. */
export function sharedStepsIn(steps: readonly Step[]): (plan: TargetPlan, isBuilt: boolean) => Step[] {
  const byText = new Map<string, Step[]>();
  const withTextOf = (wanted: NeededStep) => {
    const { instruction, stage } = wanted;
    const text = instruction === stage.from ? `FROM ${stage.base}` : instruction.text;
    const found = byText.get(text) ?? steps.filter((step) => hasTextOf(wanted, step));
    byText.set(text, found);
    return found;
  };
  return (plan, isBuilt) => borrowedSteps(plan, steps, withTextOf, isBuilt);
}

/**
 * The steps that a target needed and that are shown only under others, as if they were its own. A step counts only
 * where a later one of the target has started, or the target `isBuilt`: the same text may be another step.
 */
function borrowedSteps(
  { name, needed }: TargetPlan,
  steps: readonly Step[],
  withTextOf: (wanted: NeededStep) => Step[],
  isBuilt: boolean,
): Step[] {
  const own = new Map<NeededStep, Step[]>();
  for (const step of steps.filter(({ target }) => target === name)) {
    const found = neededAs(needed, step);
    if (found) own.set(found, [...(own.get(found) ?? []), step]);
  }
  const reached = new Set(isBuilt ? needed : own.keys());
  for (const { inputs } of reached) for (const input of inputs) reached.add(input);

  return needed.flatMap((wanted) => {
    // A base image is the same whoever pulls it, and its failure stops every target on it.
    if (own.has(wanted) || (!reached.has(wanted) && wanted.instruction !== wanted.stage.from)) return [];
    const stage = labelOf(wanted.stage);
    const inStage = [...own].flatMap(([other, shown]) => (other.stage === wanted.stage ? shown : []));
    const alike = withTextOf(wanted).filter(
      (step) => step.target !== name && (step.phase === "pull" || hasSucceeded(step)),
    );
    // The last one of a platform wins. Taking a step for reused costs at most a needless check of its layer.
    const rank = (step: Step) => 2 * Number(step.index === wanted.index) + Number(step.status === "cached");
    const byPlatform = new Map(alike.toSorted((a, b) => rank(a) - rank(b)).map((step) => [step.platform, step]));
    return Array.from(byPlatform, ([platform, step]) => {
      const label = inStage.find((each) => each.platform === platform)?.label ?? `${name} ${platform ?? ""} ${stage}`;
      return { ...step, target: name, stage, index: wanted.index, label };
    });
  });
}
