// Pure. The stages that a target builds, and what goes into each step's cache key.
import { placesOf } from "../context/local-contexts.ts";
import { canonicalPlatform } from "../docker/platform.ts";
import { fullReference } from "../docker/reference.ts";
import { copiesAt, isInline } from "../dockerfile/copies.ts";
import { type Dockerfile, labelOf, parseDockerfile, type Stage, targetStage } from "../dockerfile/dockerfile.ts";
import { expandVariables } from "../dockerfile/expand-variables.ts";
import { flagsNamed, type Instruction, makesLayer, partsOf } from "../dockerfile/instruction.ts";
import { stageNamed } from "../dockerfile/stage-graph.ts";
import { type BuildRequest, type Builds, buildArgsOf, flagValue } from "../request/request.ts";
import {
  type Environment,
  emptyEnvironment,
  globalsOf,
  type Inputs,
  inherited,
  inputsOf,
  withSetting,
} from "./environment.ts";
import type { Selection } from "./select-files.ts";

export interface PlannedStep {
  instruction: Instruction;
  /** The 3 of `[3/5]`. Null for a step that BuildKit does not show so. */
  number: number | null;
  /** The instruction without what BuildKit ignores, such as comments. */
  text: string;
  inputs: Inputs;
  /** By the context's name. The main context's is null. */
  reads: Map<string | null, Selection[]>;
  /** The base of a FROM, or the images that the step copies from or mounts. */
  images: string[];
  /** The stages that it copies from or mounts. */
  sources: PlannedStage[];
  /** It has an input that we cannot see, such as a URL. */
  isPartial: boolean;
  usesSecrets: boolean;
  /** A variable may choose the paths that it reads. */
  expandsPaths: boolean;
}

export interface PlannedStage {
  /** The same from build to build. */
  id: string;
  /** What BuildKit calls it. */
  label: string;
  /** The key in `Builds` of the target whose Dockerfile has it. */
  owner: string;
  request: BuildRequest;
  /** The platform that its steps run on, and the one that the build is for. */
  runsOn: string;
  platform: string;
  parent: PlannedStage | null;
  /** The FROM, and then the instructions that make a layer. */
  steps: PlannedStep[];
  environment: Environment;
}

export interface Planning {
  builds: Builds;
  /** The text of each target's Dockerfile. */
  dockerfiles: ReadonlyMap<string, string>;
  /** A guess. Where it is wrong, the log's steps do not match the planned ones, and nothing is said about them. */
  buildPlatform: string;
}

const HEREDOC = /<<-?(["']?)\w/;

/** For each platform, with the stages of linked targets. A stage comes after those that it needs. */
export function planTarget(name: string, platforms: readonly string[], planning: Planning): PlannedStage[] {
  const { builds, dockerfiles, buildPlatform } = planning;
  const planned: PlannedStage[] = [];
  const known = new Map<string, PlannedStage | null>();
  const once = (key: string, plan: () => PlannedStage | null) => {
    // Docker refuses a circle, and we must not hang on one.
    if (!known.has(key)) known.set(key, null).set(key, plan());
    return known.get(key) ?? null;
  };

  function lastStageOf(owner: string, platform: string): PlannedStage | null {
    const [request, text] = [builds.get(owner), dockerfiles.get(owner)];
    if (!request || text === undefined) return null;
    return once(`${owner} ${platform}`, () => {
      const source = { text, target: flagValue(request, "target"), buildArgs: buildArgsOf(request) };
      const dockerfile = parseDockerfile(source, { target: platform, build: buildPlatform });
      const stage = targetStage(dockerfile);
      return stage && !namedContext(request, stage.name ?? "")
        ? planStage({ owner, request, dockerfile, platform }, stage)
        : null;
    });
  }

  /** Adds to `step` what a FROM or a `from` names. It returns the stage, if that is what it is. */
  function resolve(file: File, step: PlannedStep, source: string, stage: Stage | null, selection?: Selection) {
    const named = namedContext(file.request, stage?.name ?? source);
    const [context, place = `docker-image://${source}`] = named ?? [];
    const [, scheme, rest = ""] = /^(target:|docker-image:\/\/)(.*)/.exec(place) ?? [];
    if (scheme === "target:" || (stage && !named)) {
      const found = stage && !named ? planStage(file, stage) : lastStageOf(rest, file.platform);
      step.isPartial ||= !found;
      return found;
    }
    if (scheme) step.images.push(...(rest === "scratch" ? [] : [rest]));
    else if (context && selection) addRead(step, context, selection);
    else step.isPartial = true;
    return null;
  }

  function planStage(file: File, stage: Stage): PlannedStage | null {
    const { owner, request, dockerfile, platform } = file;
    // An unnamed stage's number changes when one is added above it.
    const { length } = dockerfile.stages;
    const own = stage.name ?? (stage.index === length - 1 ? "(last)" : `(${stage.index + 1} of ${length})`);
    const [chosen] = flagsNamed(stage.from, "platform").map((value) => expandVariables(value, dockerfile.global));
    // Such a stage has the same digest for its base, and still other layers.
    const both = new Set([platform, chosen ? normalPlatform(chosen) : platform]);
    const id = [...both, ...(owner === name ? [] : [owner]), own].join(" ");
    return once(`stage ${id}`, () => {
      const globals = globalsOf(dockerfile);
      const from = newStep(stage.from, [...flagsNamed(stage.from, "platform"), stage.from.opens?.base].join(" "));
      from.inputs = inputsOf(from, globals, request);
      const parent = resolve(file, from, stage.base, stage.parent);

      let environment = parent ? inherited(parent.environment, parent.owner === owner) : emptyEnvironment;
      const steps = [from];
      for (const next of stage.instructions) {
        if (makesLayer(next)) steps.push(planStep(file, stage, next, environment));
        else environment = withSetting(environment, next, dockerfile.buildArgs, globals);
      }
      const isPulled = from.images.length > 0 && !namedContext(request, stage.base);
      const shown = steps.filter((step) => (step === from ? isPulled : step.text !== "WORKDIR /"));
      for (const [index, step] of shown.entries()) step.number = index + 1;
      const runsOn = parent?.runsOn ?? (chosen || platform);
      planned.push({ id, label: labelOf(stage), owner, request, runsOn, platform, parent, steps, environment });
      return planned.at(-1) ?? null;
    });
  }

  function planStep(file: File, stage: Stage, next: Instruction, environment: Environment): PlannedStep {
    const { dockerfile, request } = file;
    const step = newStep(next, textOf(next));
    step.inputs = inputsOf(step, environment, request);
    const copies = copiesAt({ dockerfile, stage, next });
    // A mount is left out if only the base image knows its target.
    const binds = flagsNamed(next, "mount").filter((mount) => !/\btype=(cache|secret|ssh|tmpfs)\b/i.test(mount));
    step.isPartial = binds.length > copies.filter(({ sources }) => sources.length > 0).length;
    for (const copy of copies) {
      const { keepsParents, excluded } = copy;
      const selection = { keepsParents, excluded, sources: copy.sources.filter((source) => !isInline(source)) };
      const isDownload = copy.sources.some((source) => isInline(source) && !HEREDOC.test(source));
      step.isPartial ||= isDownload && flagsNamed(next, "checksum").length === 0;
      const source = copy.from && resolve(file, step, copy.from, stageNamed(dockerfile, copy.from), selection);
      if (source) step.sources.push(source);
      if (!copy.from) addRead(step, null, selection);
    }
    return step;
  }

  for (const platform of platforms.length > 0 ? platforms : [buildPlatform])
    lastStageOf(name, normalPlatform(platform));
  return planned;
}

/** One target's Dockerfile, as it reads for one platform. */
interface File {
  owner: string;
  request: BuildRequest;
  dockerfile: Dockerfile;
  platform: string;
}

function namedContext(request: BuildRequest, name: string) {
  return [...placesOf(request)].findLast(([context]) => context && fullReference(context) === fullReference(name));
}

function newStep(instruction: Instruction, text: string): PlannedStep {
  const nothing = { inputs: new Map(), reads: new Map(), images: [], sources: [] };
  const mounts = flagsNamed(instruction, "mount").join();
  const usesSecrets = /\btype=(secret|ssh)\b/i.test(mounts);
  const expandsPaths = (instruction.keyword === "RUN" ? mounts : instruction.text).includes("$");
  return { instruction, number: null, text, ...nothing, isPartial: false, usesSecrets, expandsPaths };
}

function addRead({ reads }: PlannedStep, context: string | null, selection: Selection): void {
  if (selection.sources.length > 0) reads.set(context, [...(reads.get(context) ?? []), selection]);
}

/** Spaces count in a shell's command, and everything counts in a heredoc. */
function textOf(instruction: Instruction): string {
  const { keyword, text, written } = instruction;
  const { flags, body, argv } = partsOf(instruction);
  const words = argv ? JSON.stringify(argv) : keyword === "RUN" ? body : body.replace(/\s+/g, " ");
  const heredoc = HEREDOC.test(text) ? written.replace(/^(?:.*[\\`][ \t]*\r?\n)*.*\r?\n?/, "") : "";
  return `${keyword} ${flags.replace(/\s+/g, " ")}${words}${heredoc && `\n${heredoc}`}`;
}

/** As BuildKit spells it. */
export function normalPlatform(platform: string): string {
  return canonicalPlatform(platform.includes("/") ? platform : `linux/${platform.trim()}`).replace(/\/arm$/, "/arm/v7");
}
