import type { Dockerfile, Platforms, Position } from "./dockerfile.ts";
import { expandVariables, type Scope } from "./expand-variables.ts";
import type { Instruction } from "./instruction.ts";

type Arguments = Pick<Dockerfile, "buildArgs" | "global">;

const AUTOMATIC_ARG = /^(TARGET|BUILD)(PLATFORM|OS|OSVERSION|ARCH|VARIANT)$|^TARGETSTAGE$/;

/** The ARGs before the first FROM, on top of the automatic ones. */
export function globalScope(
  all: readonly Instruction[],
  buildArgs: Arguments["buildArgs"],
  platforms: Platforms | null,
): Scope {
  const automatic = new Map(
    platforms && [...platformArgs("TARGET", platforms.target), ...platformArgs("BUILD", platforms.build)],
  );
  const firstFrom = all.find(({ opens }) => opens)?.firstLine ?? Infinity;
  const args = all.filter(({ keyword, firstLine }) => keyword === "ARG" && firstLine < firstFrom);
  return scopeAfter([args], automatic, { buildArgs, global: automatic });
}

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

function scopeAfter(stages: readonly Instruction[][], start: Scope, { buildArgs, global }: Arguments): Scope {
  const scope = new Map(start);
  for (const instructions of stages) {
    const fromEnv = new Set<string>();
    for (const { keyword, variables } of instructions) {
      // The pairs of one ENV do not see each other.
      const visible = keyword === "ENV" && variables.length > 1 ? new Map(scope) : scope;
      for (const { name, value: written, isLiteral } of variables) {
        const own = written === null ? undefined : isLiteral ? written : expandVariables(written, visible);
        const given = Object.hasOwn(buildArgs, name) ? buildArgs[name] : undefined;
        const value = keyword === "ENV" ? own : (given ?? own ?? global.get(name));
        if (keyword === "ENV") fromEnv.add(name);
        else if (fromEnv.has(name)) continue;
        if (value !== undefined) scope.set(name, value);
      }
    }
  }
  return scope;
}

function platformArgs(side: string, platform: string): [string, string][] {
  const [OS = "", ARCH = "", VARIANT = ""] = platform.split("/");
  return Object.entries({ PLATFORM: platform, OS, ARCH, VARIANT }).map(([name, value]) => [side + name, value]);
}
