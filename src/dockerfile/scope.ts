import type { Position } from "./dockerfile.ts";
import type { Scope } from "./expand-variables.ts";
import type { Instruction } from "./instruction.ts";
import { scopeAfter } from "./variables.ts";

const AUTOMATIC_ARG = /^(TARGET|BUILD)(PLATFORM|OS|OSVERSION|ARCH|VARIANT)$|^TARGETSTAGE$/;

/** The variables in force at a position. Only the builder knows `imageScope`, those that the base image sets. */
export function scopeAt(position: Position, imageScope: Scope = new Map()): Scope {
  return scopeAfter(instructionsBefore(position), imageScope, position.dockerfile);
}

/** The ARGs that have a value at a position. The legacy builder has no automatic ones, and its stages inherit none. */
export function argsAt(position: Position, legacy: boolean): string[] {
  const stages = instructionsBefore(position).slice(legacy ? -1 : 0);
  const scope = scopeAfter(stages, new Map(), position.dockerfile);
  const declared = stages.flat().flatMap(({ keyword, variables }) => (keyword === "ARG" ? variables : []));
  const hasValue = (name: string) => scope.has(name) || (!legacy && AUTOMATIC_ARG.test(name));
  return [...new Set(declared.map(({ name }) => name))].filter((name) => hasValue(name) && /^[a-z_]\w*$/i.test(name));
}

/** One list for each stage that leads to a position, from the one on an image down to its own. */
export function instructionsBefore({ dockerfile, stage, next }: Position): Instruction[][] {
  const own = stage.instructions.slice(0, next ? stage.instructions.indexOf(next) : undefined);
  return [...(stage.parent ? instructionsBefore({ dockerfile, stage: stage.parent, next: null }) : []), own];
}
