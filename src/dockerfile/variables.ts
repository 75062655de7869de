import { expandVariables, type Scope } from "./expand-variables.ts";
import type { Instruction } from "./instruction.ts";

export interface Platforms {
  target: string;
  build: string;
}

interface Arguments {
  buildArgs: Readonly<Record<string, string>>;
  global: Scope;
}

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

export function scopeAfter(stages: readonly Instruction[][], start: Scope, { buildArgs, global }: Arguments): Scope {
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
