import { expandVariables, type Scope } from "./expand-variables.ts";
import { type Instruction, parseInstructions } from "./instruction.ts";
import { globalScope, type Platforms } from "./variables.ts";

/** A Dockerfile's text, and what the build says about reading it. */
export interface DockerfileSource {
  text: string;
  target: string | null;
  buildArgs: Readonly<Record<string, string>>;
}

export interface Dockerfile extends Omit<DockerfileSource, "text"> {
  /** With their carriage returns, which are part of a heredoc and so of its cache key. */
  lines: readonly string[];
  instructions: readonly Instruction[];
  stages: readonly Stage[];
  /** The variables that a FROM can use. */
  global: Scope;
  platforms: Platforms | null;
  /** Null for the builder's own. */
  frontend: string | null;
}

export interface Stage {
  index: number;
  /** Lower-cased, as Docker compares it. */
  name: string | null;
  from: Instruction;
  /** What the FROM names, with ARGs expanded: an image, an earlier stage or `scratch`. */
  base: string;
  /** The earlier stage that it is built on. */
  parent: Stage | null;
  /** Those after the FROM. */
  instructions: Instruction[];
}

/** A point between two instructions of a stage. */
export interface Position {
  dockerfile: Dockerfile;
  stage: Stage;
  /** Null at the end of the stage. */
  next: Instruction | null;
}

/** Without `platforms`, TARGETARCH and its like are unset. */
export function parseDockerfile(source: DockerfileSource, platforms: Platforms | null = null): Dockerfile {
  const { target, buildArgs } = source;
  const text = source.text.replace(/^\ufeff/, "");
  const { instructions, syntax } = parseInstructions(text);
  const global = globalScope(instructions, buildArgs, platforms);
  const stages: Stage[] = [];
  for (const instruction of instructions) {
    if (instruction.opens) {
      const name = instruction.opens.name?.toLowerCase() ?? null;
      const base = expandVariables(instruction.opens.base, global).replace(/["']/g, "");
      const parent = stages.findLast((stage) => stage.name === base.toLowerCase()) ?? null;
      stages.push({ index: stages.length, name, from: instruction, base, parent, instructions: [] });
    } else stages.at(-1)?.instructions.push(instruction);
  }
  const frontend = (buildArgs.BUILDKIT_SYNTAX || syntax)?.trim() || null;
  return { lines: text.split("\n"), instructions, stages, global, platforms, frontend, target, buildArgs };
}

/** The stage that the build ends with. */
export function targetStage({ stages, target }: Dockerfile): Stage | undefined {
  return stages.findLast(({ name }) => target === null || name === target.toLowerCase());
}

/** What BuildKit calls a stage. */
export function labelOf({ name, index }: Stage): string {
  return name ?? `stage-${index}`;
}
