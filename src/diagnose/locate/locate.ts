import { only } from "../../core/only.ts";
import {
  type Dockerfile,
  type DockerfileSource,
  labelOf,
  parseDockerfile,
  targetStage,
} from "../../dockerfile/dockerfile.ts";
import { type Instruction, makesLayer } from "../../dockerfile/instruction.ts";
import type { Step, Transcript } from "../../log/transcript.ts";
import type { Diagnosis } from "../diagnosis.ts";
import { canRun, isPrintedAs } from "./instruction-text.ts";

const MAX_TRIGGERS = 50;

/** Finds the failing instruction in the Dockerfile's text. When in doubt it gives no line. */
export function locate(diagnosis: Diagnosis, transcript: Transcript, source: DockerfileSource): Diagnosis {
  const lines = source.text.replace(/^\ufeff/, "").split(/\r?\n/);
  const { failure, step, command } = diagnosis;
  const at = (line: number, endLine: number, onbuild: boolean): Diagnosis => ({
    ...diagnosis,
    failure: { ...failure, line, endLine },
    source: lines.slice(line - 1, endLine),
    onbuild,
  });

  const shown = diagnosis.source[0]?.trim().slice(0, 200);
  const written = failure.line === null ? undefined : lines[failure.line - 1];
  if (failure.line !== null && written?.trim().startsWith(shown ?? "")) {
    return at(failure.line, failure.endLine ?? failure.line, command !== null && /^\s*FROM\s/i.test(written));
  }

  const found = failedInstruction(parseDockerfile(source), transcript, diagnosis);
  if (!found) return { ...diagnosis, failure: { ...failure, line: null, endLine: null }, source: [] };
  const isTrigger = command !== null || (step?.legacy === false && step.phase !== "pull");
  return at(found.firstLine, found.lastLine, found.keyword === "FROM" && isTrigger);
}

function failedInstruction(dockerfile: Dockerfile, { steps, legacy }: Transcript, { step, command }: Diagnosis) {
  if (step?.instruction && !step.legacy) return instructionOf(dockerfile, steps, step, command);
  const { instructions, stages } = dockerfile;
  const image = step?.operation === "load-metadata" && step.image;
  if (image) return only(stages.filter(({ base }) => sameImage(base, image)))?.from ?? null;

  // The legacy builder goes from the top and stops after the target.
  const afterTarget = legacy && stages[(targetStage(dockerfile)?.index ?? Infinity) + 1];
  const reached = afterTarget ? instructions.slice(0, instructions.indexOf(afterTarget.from)) : instructions;
  // A RUN can print a step's header, so take the last one that agrees with the Dockerfile.
  const upToStep = step?.legacy ? steps.slice(0, steps.indexOf(step) + 1) : [];
  for (const header of upToStep.slice(command === null ? -1 : 0).reverse()) {
    const instruction = reached[(header.index ?? 0) - 1];
    if (instruction?.keyword === "FROM" && header !== step) continue;
    if (instruction && fits(instruction, header, command)) return instruction;
  }
  return command === null ? null : only(reached.filter((each) => each.keyword === "RUN" && canRun(each, command)));
}

/** The instruction behind one of BuildKit's numbered `steps`. `command` is what Docker's error says that it ran. */
export function instructionOf(
  { stages }: Dockerfile,
  steps: readonly Step[],
  step: Step,
  command: string | null = null,
) {
  // A lone stage may have no name.
  const stage = only(stages.filter((each) => !step.stage || step.stage === labelOf(each)));
  if (!stage) return null;
  if (step.phase === "pull" || step.instruction?.onbuild) return stage.from;
  const own = stage.instructions.filter(makesLayer);
  const first = stage.base !== "scratch" && !stage.parent ? 2 : 1;
  const offsetOf = ({ index }: Step) => Number(index) - first;
  const earlier = steps.filter(
    (other) => other.label === step.label && other.index !== null && offsetOf(other) < offsetOf(step),
  );

  // Old BuildKit numbers the base image's ONBUILD triggers as steps, unmarked, which shifts the stage's own.
  for (let triggers = 0; triggers <= Math.min(offsetOf(step), MAX_TRIGGERS); triggers++) {
    const candidate = own[offsetOf(step) - triggers];
    const agrees = (other: Step) => offsetOf(other) < triggers || fits(own[offsetOf(other) - triggers], other);
    if (candidate && fits(candidate, step, command) && earlier.every(agrees)) return candidate;
  }
  const alike = own.filter((instruction) => fits(instruction, step));
  if (alike.length > 0) return only(alike.filter((instruction) => fits(instruction, step, command)));
  const nothingOwnRan = !earlier.some((other) => fits(own[0], other));
  return nothingOwnRan && Number(step.total) >= own.length + first - 1 ? stage.from : null;
}

function fits(instruction: Instruction | undefined, { title }: Step, command: string | null = null): boolean {
  if (!instruction || !isPrintedAs(instruction, title)) return false;
  return command === null || instruction.keyword === "FROM" || canRun(instruction, command);
}

function sameImage(written: string, printed: string): boolean {
  const short = (name: string) =>
    name
      .replace(/^docker\.io\//, "")
      .replace(/^library\//, "")
      .replace(/:latest$/, "");
  return short(written) === short(printed);
}
