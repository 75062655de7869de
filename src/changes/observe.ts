// Joins the inputs of one run of Docker with its log, into the builds that a record holds.
import { hash } from "node:crypto";
import { isSameImage, splitReference } from "../docker/reference.ts";
import type { PrintedPackage } from "../log/packages.ts";
import type { Step } from "../log/transcript.ts";
import type { BuildRequest } from "../request/request.ts";
import type { Position } from "./compare.ts";
import type { FileList } from "./file-lists.ts";
import { matchSteps, readsAsPlanned } from "./match-steps.ts";
import type { PlannedStage, PlannedStep } from "./plan.ts";
import type { RunInputs } from "./read-inputs.ts";
import type { RecordedImage, RecordedStage, RecordedStep } from "./record.ts";
import type { Unsettled } from "./unsettled.ts";

/** A step of this job. It has what a record must not hold. */
export interface ObservedStep extends Position {
  recorded: RecordedStep;
  planned: PlannedStep;
  /** Of the target whose Dockerfile has the step. */
  request: BuildRequest;
  stageLabel: string;
  /** The same for steps that BuildKit runs only once, in whichever target, platform or run. */
  key: string;
  /** The step that it runs on, and the last steps of the stages that it copies from. */
  needs: ObservedStep[];
  /** Null when the log shows it elsewhere, or not at all. */
  printed: Step | null;
}

/** What is known of a run once it has ended. */
export interface RunFacts {
  inputs: RunInputs;
  unsettled: Unsettled;
  /** All of the log's. */
  steps: readonly Step[];
  packagesOf(step: Step): readonly PrintedPackage[];
  builder: RecordedStep["builder"];
  requestOf(owner: string): BuildRequest;
  /** The daemon's copy of an image. */
  lookUp(image: string): Promise<Omit<RecordedImage, "name"> | null>;
}

/** `shown` are the steps that the log shows under this target. The steps have no result yet. */
export async function observeTarget(
  name: string,
  shown: readonly Step[],
  facts: RunFacts,
  digests: Map<FileList, string>,
) {
  const planned = facts.inputs.plans.get(name) ?? [];
  const matches = matchSteps(planned, shown);
  const matched = new Set(Array.from(matches.values(), (step) => step.name));
  const [stages, steps]: [RecordedStage[], ObservedStep[]] = [[], []];
  const lastOf = new Map<PlannedStage | null, ObservedStep>();
  const digestOf = (list: FileList) =>
    digests.get(list) ?? digests.set(list, hash("sha256", list.join("\0"))).get(list);

  for (const plan of planned) {
    const own: RecordedStep[] = [];
    const stage = { id: plan.id, parent: plan.parent?.id ?? null, steps: own };
    const request = facts.requestOf(plan.owner);
    let previous = lastOf.get(plan.parent);
    for (const [index, step] of plan.steps.entries()) {
      const printed = matches.get(step) ?? null;
      const recorded = await recordStep(plan, step, printed, facts);
      // Such as the base image's ONBUILD triggers, whose inputs we do not know.
      if (index === 0)
        recorded.isPartial ||= shown.some(
          (other) => !matched.has(other.name) && (other.stage ?? plan.label) === plan.label,
        );
      const needs = [previous, ...step.sources.map((source) => lastOf.get(source))].filter(
        (each) => each !== undefined,
      );
      const { text, inputs, files, images, isPartial } = recorded;
      const unseen = isPartial && index > 0 ? [request.context, request.flags] : [];
      const parts = [needs.map(({ key }) => key), plan.runsOn, index > 0 && [text, inputs], images, unseen];
      const key = hash("sha256", JSON.stringify([parts, files.map(([, list]) => digestOf(list))]));
      previous = { stage, index, recorded, planned: step, request, stageLabel: plan.label, key, needs, printed };
      own.push(recorded);
      steps.push(previous);
      lastOf.set(plan, previous);
    }
    stages.push(stage);
  }
  return { stages, steps };
}

async function recordStep(
  stage: PlannedStage,
  step: PlannedStep,
  printed: Step | null,
  facts: RunFacts,
): Promise<RecordedStep> {
  const files: [string, FileList][] = [];
  let isPartial = step.isPartial;
  for (const [name, selections] of step.reads) {
    const context = await facts.inputs.contextOf(stage.owner, name);
    const unsettled = context?.local ? facts.unsettled.get(context.local.files) : [];
    const isKnown = context && unsettled && (!printed || readsAsPlanned(step, printed));
    const found = isKnown ? await context.filesFor(selections, unsettled) : null;
    if (found) files.push([name ?? "", found.list]);
    isPartial ||= !found?.isWhole;
  }
  const images = await Promise.all(
    step.images.map(async (name) => ({ name: facts.inputs.markOfImage(name), ...(await imageNamed(name, facts)) })),
  );
  const isRun = step.instruction.keyword === "RUN" && printed !== null && printed.status !== "cached";
  return {
    keyword: step.instruction.keyword,
    line: step.instruction.firstLine,
    ...facts.inputs.marksOf(stage, step),
    files,
    images,
    sources: step.sources.map(({ id }) => id),
    isPartial,
    ranIn: null,
    result: null,
    packages: isRun ? byName(facts.packagesOf(printed)) : [],
    builder: isRun ? facts.builder : [],
  };
}

/** The log has a digest, unless the builder took the image from the daemon or it is a named context. */
async function imageNamed(name: string, { steps, lookUp }: RunFacts) {
  const printed = steps.flatMap(({ phase, image }) =>
    phase === "pull" && image && isSameImage(image, name) ? image : [],
  );
  const digests = [name, ...printed].flatMap((each) => splitReference(each).digest ?? []);
  const [digest, ...others] = new Set(digests.filter((each) => /^sha256:[\da-f]{64}$/.test(each)));
  if (digest) return { digest: others.length === 0 ? digest : null, id: null };
  return (await lookUp(name)) ?? { digest: null, id: null };
}

function byName(packages: readonly PrintedPackage[]): RecordedStep["packages"] {
  const versions = new Map<string, Set<string>>();
  for (const { registry, name, version } of packages) {
    const key = `${registry} ${name}`;
    versions.set(key, (versions.get(key) ?? new Set<string>()).add(version));
  }
  // Installers work in parallel, and another order is no change.
  return [...versions.keys()].sort().map((key) => [key, [...(versions.get(key) ?? [])].sort()]);
}
