import { exportsOf, type Transcript } from "./transcript.ts";

/** What a Bake's log shows of one target, with the steps that name none. It has no errors: those are for whoever is blamed. */
export function partOf(whole: Transcript, target: string): Transcript {
  const steps = whole.steps.filter((step) => step.target === target || step.target === null);
  return { ...whole, ...exportsOf(steps), steps, errors: [], failedStep: null, frame: null };
}
