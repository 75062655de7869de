// Joins the inputs of one run of Docker with its log, into the builds that a record holds.
import { hash } from "node:crypto";
import { hostname } from "node:os";
import { relative } from "node:path";
import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import { onceEach } from "../docker/once-each.ts";
import type { JobRun } from "../job/job.ts";
import type { Target } from "../job/target.ts";
import type { PrintedPackage } from "../log/packages.ts";
import type { Step, Transcript } from "../log/transcript.ts";
import { onlyEvaluates, tagsOf } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";
import { builderVersion, imageIn } from "./ask-engine.ts";
import type { Position } from "./compare.ts";
import type { FileList } from "./file-lists.ts";
import type { FollowedRun, Following } from "./follow-run.ts";
import { shortHash } from "./job-place.ts";
import { instructionSteps, matchSteps, readsAsPlanned } from "./match-steps.ts";
import type { PlannedStage, PlannedStep } from "./plan.ts";
import type { RecordedBuild, RecordedStage, RecordedStep } from "./record.ts";
import { plainName } from "./wording.ts";

/** A step of this job. It has what a record must not hold. */
export interface ObservedStep extends Position {
  recorded: RecordedStep;
  planned: PlannedStep;
  /** Its instruction and its Dockerfile, fit for a message. */
  name: string;
  file: string;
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

export interface ObservedTarget {
  build: RecordedBuild;
  steps: readonly ObservedStep[];
  isBuilt: boolean;
}

export interface EndedRun extends Pick<JobRun, "builds"> {
  followed: FollowedRun;
  targets: readonly Target[];
  transcript: Transcript;
  /** Its place among the job's runs. */
  number: number;
}

/** Empty when its inputs are not known. The steps have no result yet. */
export async function observeRun(
  { background, place, store, job }: Following,
  run: EndedRun,
): Promise<ObservedTarget[]> {
  const { followed, targets, transcript } = run;
  const { redact } = background;
  if (transcript.legacy) return [];
  const [known, version] = await Promise.all([followed.inputs(), builderVersion(background, transcript)]);
  if (!known) return [];
  const { builds, plans, marksOf, markOfImage, unsettled, time, contextOf: openContext } = known;
  const tags = targets.flatMap(({ request }) => tagsOf(request));
  const imageNamed = onceEach((name: string) => imageIn(background, transcript, tags, name));
  const digestOf = onceEach((list: FileList) => hash("sha256", list.join("\0")));
  // A RUN can print a secret in the shape of a package.
  const hasNoSecret = ({ name, version }: PrintedPackage) =>
    [name, version, `${name}@${version}`].every((text) => redact(text) === text);

  /** BuildKit prints the commit that a branch or tag led it to. */
  async function contextOf(owner: string, name: string | null) {
    const context = await openContext(owner, name);
    const names = (line: string) => line.startsWith(context?.commit ?? "");
    const isShown = () => transcript.steps.some(({ instruction, output }) => !instruction && output.some(names));
    return !context?.isFloating || isShown() ? context : null;
  }

  async function recordStep({ owner }: PlannedStage, step: PlannedStep, printed: Step | null): Promise<RecordedStep> {
    const files: [string, FileList][] = [];
    let isPartial = step.isPartial;
    for (const [name, selections] of step.reads) {
      const context = await contextOf(owner, name);
      const moved = context?.local ? unsettled.get(context.local.files) : [];
      const isKnown = context && moved && (!printed || readsAsPlanned(step, printed));
      const found = isKnown ? await context.filesFor(selections, moved) : null;
      if (found) files.push([name ?? "", found.list]);
      isPartial ||= !found?.isWhole;
    }
    const images = step.images.map(async (name) => ({ name: markOfImage(name), ...(await imageNamed(name)) }));
    const isRun = step.instruction.keyword === "RUN" && printed !== null && printed.status !== "cached";
    return {
      keyword: step.instruction.keyword,
      line: step.instruction.firstLine,
      ...marksOf(owner, step),
      files,
      images: await Promise.all(images),
      sources: step.sources.map(({ id }) => id),
      isPartial,
      ranIn: null,
      result: null,
      packages: isRun ? byName(followed.printed.packages.get(printed.id)?.filter(hasNoSecret) ?? []) : [],
      builder: isRun ? [...version, ...followed.printed.frontends] : [],
    };
  }

  /** `shown` are the steps that the log shows under the target. */
  async function observeStages(planned: readonly PlannedStage[], shown: readonly Step[]) {
    const matches = matchSteps(planned, shown);
    const matched = new Set(Array.from(matches.values(), (step) => step.name));
    const [stages, steps]: [RecordedStage[], ObservedStep[]] = [[], []];
    const lastOf = new Map<PlannedStage | null, ObservedStep>();
    for (const plan of planned) {
      const { request, label: stageLabel } = plan;
      const stage: RecordedStage = { id: plan.id, parent: plan.parent?.id ?? null, steps: [] };
      const file = plainName(redact(dockerfileNameOf(request)));
      // Such as the base image's ONBUILD triggers, whose inputs we do not know.
      const hasOthers = shown.some((other) => !matched.has(other.name) && (other.stage ?? stageLabel) === stageLabel);
      for (const [index, step] of plan.steps.entries()) {
        const printed = matches.get(step) ?? null;
        const recorded = await recordStep(plan, step, printed);
        recorded.isPartial ||= index === 0 && hasOthers;
        const needs = [index === 0 ? plan.parent : plan, ...step.sources].flatMap((each) => lastOf.get(each) ?? []);
        const { text, inputs, files, images, isPartial } = recorded;
        const unseen = isPartial && index > 0 ? [request.context, request.flags] : [];
        const parts = [needs.map(({ key }) => key), plan.runsOn, index > 0 && [text, inputs], images, unseen];
        const key = hash("sha256", JSON.stringify([parts, files.map(([, list]) => digestOf(list))]));
        const name = plainName(redact(step.instruction.text.replace(/\s+/g, " ").trim()));
        const observed = {
          stage,
          index,
          recorded,
          planned: step,
          name,
          file,
          request,
          stageLabel,
          key,
          needs,
          printed,
        };
        stage.steps.push(recorded);
        steps.push(observed);
        lastOf.set(plan, observed);
      }
      stages.push(stage);
    }
    return { stages, steps };
  }

  const shown = instructionSteps(transcript.steps);
  const observed: ObservedTarget[] = [];
  for (const [name, request] of builds) {
    const [target, planned] = [targets.find((each) => each.request.bake?.name === request.bake?.name), plans.get(name)];
    if (!target || onlyEvaluates(request) || !planned?.length) continue;
    const main = await contextOf(name, null);
    // The Dockerfile is of another commit than the builder's.
    if (!main && dockerfileOrigin(request).from === "git") continue;
    const own = shown.filter((step) => (step.target ?? target.name) === target.name);
    const { stages, steps } = await observeStages(planned, own);
    const commit = main?.commit ?? place.commit;
    const build = {
      job,
      run: run.number,
      time,
      commit: commit && /^[\da-f]+$/.test(commit) ? commit : null,
      branch: place.branch,
      image: place.imageOf(target),
      variant: place.variantOf(target),
      machine: store.machine,
      builder: shortHash(store.machine, hostname(), transcript.builder?.name),
      stages,
    };
    observed.push({ build, steps, isBuilt: run.builds.get(target.name)?.exitCode === 0 });
  }
  return observed;
}

/** From the working directory, or from the root of its repository. */
function dockerfileNameOf(request: BuildRequest): string {
  const origin = dockerfileOrigin(request);
  if (origin.from === "disk") return relative(".", origin.path);
  return origin.from === "git" ? origin.path : "Dockerfile";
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
