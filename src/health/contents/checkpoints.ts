// Pure. Which stages and images a build's result or failed step rests on, and which of their layers were reused.
import { instructionOf } from "../../diagnose/locate/locate.ts";
import {
  type Dockerfile,
  type Position,
  parseDockerfile,
  type Stage,
  targetStage,
} from "../../dockerfile/dockerfile.ts";
import { type Instruction, makesLayer } from "../../dockerfile/instruction.ts";
import { sourcesAt, stageNamed } from "../../dockerfile/stage-graph.ts";
import { hasSucceeded, type Step, type Transcript } from "../../log/transcript.ts";

/** An instruction that makes a layer. `step` is null when the log shows it under another stage, or not at all. */
export interface LayerStep {
  stage: Stage;
  instruction: Instruction;
  step: Step | null;
}

/** A file system that the build has read or made. */
export interface Checkpoint {
  dockerfile: Dockerfile;
  /** The stage whose FROM names the image at the bottom. */
  root: Stage;
  /** What was built on that image, through all stages. */
  layers: readonly LayerStep[];
  /** Another stage copies from it or mounts it. */
  isSource: boolean;
}

/**
 * The stage of the result, or of the `failed` step up to that step, comes first. A source counts only where a step
 * read it in this build: a cached COPY has its own copy, and its source may be gone. `steps` are those of one platform,
 * and `contexts` says of each named context whether it is an image. A step that `lacksSource` has read only its sources.
 */
export function checkpointsOf(
  dockerfile: Dockerfile,
  { steps, legacy }: Pick<Transcript, "steps" | "legacy">,
  failed: Step | null,
  contexts: ReadonlyMap<string, boolean>,
  lacksSource = false,
): Checkpoint[] {
  const instructionBehind = (step: Step) =>
    (legacy ? dockerfile.instructions[Number(step.index) - 1] : instructionOf(dockerfile, steps, step)) ?? null;
  const stepOf = new Map(steps.filter(({ instruction }) => instruction).map((step) => [instructionBehind(step), step]));
  const last = failed && instructionBehind(failed);
  const stage = failed
    ? dockerfile.stages.find(({ from, instructions }) => last && [from, ...instructions].includes(last))
    : targetStage(dockerfile);
  if (!stage) throw new Error("the build's steps were not found in the Dockerfile");

  const layersOf = (each: Stage): LayerStep[] => [
    ...(each.parent ? layersOf(each.parent) : []),
    ...each.instructions
      .filter(makesLayer)
      .map((instruction) => ({ stage: each, instruction, step: stepOf.get(instruction) ?? null })),
  ];
  const isReached = ({ instruction }: LayerStep) => !last || instruction.firstLine <= last.firstLine;
  const reached = layersOf(stage).filter(isReached);
  // A COPY can fail before the steps above it have run, and a check must not run them.
  const finished = reached.findLastIndex(({ step }) => step && step !== failed && hasSucceeded(step)) + 1;
  const own = failed ? reached.slice(0, lacksSource ? 0 : finished) : reached;
  const checkpoints: Checkpoint[] = lacksSource
    ? []
    : [{ dockerfile, root: rootOf(stage), layers: own, isSource: false }];

  const visited = new Set<Stage | string>();
  const readers = [...own, ...reached.filter(({ instruction }) => instruction === last)];
  for (const { stage: reader, instruction, step } of readers) {
    if (step?.status === "cached") continue;
    for (const name of sourcesAt({ dockerfile, stage: reader, next: instruction })) {
      const source = (contexts.has(name) ? null : stageNamed(dockerfile, name)) ?? name;
      if (visited.has(source) || source === "scratch" || contexts.get(name) === false) continue;
      visited.add(source);
      if (typeof source === "string") checkpoints.push(imageCheckpoint(dockerfile, source));
      else {
        const layers = layersOf(source);
        if (layers.some((layer) => layer.step && !hasSucceeded(layer.step))) continue;
        checkpoints.push({ dockerfile, root: rootOf(source), layers, isSource: true });
        readers.push(...layers);
      }
    }
  }
  return checkpoints;
}

function rootOf(stage: Stage): Stage {
  return stage.parent ? rootOf(stage.parent) : stage;
}

export function imageCheckpoint(original: Dockerfile, image: string): Checkpoint {
  const text = [...original.lines, `FROM ${image}`].join("\n");
  const dockerfile = parseDockerfile({ ...original, text }, original.platforms);
  return { dockerfile, root: dockerfile.stages.at(-1) as Stage, layers: [], isSource: true };
}

/** The same with only its first `count` layers above the image. */
export function lowerPart(checkpoint: Checkpoint, count: number): Checkpoint {
  return { ...checkpoint, layers: checkpoint.layers.slice(0, count) };
}

/** Without the top layers that this build made. */
export function reusedPart(checkpoint: Checkpoint): Checkpoint {
  return lowerPart(checkpoint, checkpoint.layers.findLastIndex(mayBeReused) + 1);
}

/** A reused step also ends as done when BuildKit had to fetch its layer, or to merge that of a `--link`. */
function mayBeReused({ instruction, step }: LayerStep): boolean {
  return step?.status !== "done" || wasDownloaded(step) || instruction.flags.some(({ name }) => name === "link");
}

export function wasDownloaded({ progress }: Step): boolean {
  return /^(extracting|sha256:|downloaded)/.test(progress ?? "");
}

/** A `COPY --link` ends as done even when it is cached. */
export function madeLayer(step: Step): boolean {
  const isLinked = step.instruction?.link || step.instruction?.flags.some((flag) => flag.startsWith("--link"));
  return step.status === "done" && (step.phase === "run" || step.phase === "copy") && !isLinked && !wasDownloaded(step);
}

export function isEmpty({ root, layers }: Checkpoint): boolean {
  return root.base === "scratch" && layers.length === 0;
}

/** Where to cut the Dockerfile to build it. */
export function positionOf({ dockerfile, root, layers }: Checkpoint): Position {
  const { stage, instruction } = layers.at(-1) ?? { stage: root, instruction: root.from };
  return { dockerfile, stage, next: stage.instructions[stage.instructions.indexOf(instruction) + 1] ?? null };
}
