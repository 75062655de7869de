import { posix } from "node:path";
import { attributesOf } from "../core/attributes.ts";
import type { Position } from "./dockerfile.ts";
import { expandVariables } from "./expand-variables.ts";
import { flagsNamed, type Instruction, partsOf } from "./instruction.ts";
import { scopeAt } from "./scope.ts";

/** Files that a COPY, an ADD or a mount puts into a stage. Variables are expanded. */
export interface Copy {
  /** A stage, an image or a named context. Null for the build's own context. */
  from: string | null;
  /** Paths or patterns, as written. A cache, secret or tmpfs mount has none. */
  sources: readonly string[];
  /** Absolute. */
  destination: string;
  /** From `--parents` and `--exclude`. */
  keepsParents: boolean;
  excluded: readonly string[];
}

/** The position before an instruction. */
export type AtInstruction = Position & { next: Instruction };

/** Only the builder knows the base image's WORKDIR. It is taken to be the root. */
export function workdirAt(position: Position): string {
  const { dockerfile, stage, next } = position;
  const before = stage.instructions.slice(0, next ? stage.instructions.indexOf(next) : undefined);
  const inherited = stage.parent ? workdirAt({ dockerfile, stage: stage.parent, next: null }) : "/";
  const changes = before.filter(({ keyword }) => keyword === "WORKDIR");
  return posix.resolve(inherited, ...changes.map((each) => wordAt({ ...position, next: each }, partsOf(each).body)));
}

/** That of a COPY or an ADD, or one for each mount of a RUN. */
export function copiesAt(position: AtInstruction): Copy[] {
  const { next } = position;
  if (next.keyword === "RUN") return flagsNamed(next, "mount").flatMap((options) => mountAt(position, options));
  if (next.keyword !== "COPY" && next.keyword !== "ADD") return [];
  const { body, argv } = partsOf(next);
  const expand = (word: string) => wordAt(position, word);
  const words = (argv ?? body.trim().split(/\s+/)).map(expand);
  return [
    {
      from: flagsNamed(next, "from").map(expand)[0] || null,
      sources: words.slice(0, -1),
      destination: posix.resolve(workdirAt(position), words.at(-1) ?? ""),
      keepsParents: flagsNamed(next, "parents").some((value) => value.toLowerCase() !== "false"),
      excluded: flagsNamed(next, "exclude").map(expand),
    },
  ];
}

function mountAt(position: AtInstruction, options: string): Copy[] {
  const attributes = attributesOf(options);
  const option = (...names: string[]) =>
    wordAt(position, names.map((name) => attributes.get(name)).find(Boolean) ?? "");
  const target = option("target", "dst", "destination");
  if (!target) return [];
  const isBind = /^(?:bind)?$/i.test(option("type"));
  return [
    {
      from: option("from") || null,
      sources: isBind ? [option("source", "src") || "/"] : [],
      destination: posix.resolve(workdirAt(position), target),
      keepsParents: false,
      excluded: [],
    },
  ];
}

function wordAt(position: Position, word: string): string {
  const expanded = word.includes("$") ? expandVariables(word, scopeAt(position)) : word;
  return expanded.trim().replace(/(["'])(.*?)\1/g, "$2");
}

/** A heredoc or a URL, which is in no context. */
export function isInline(source: string): boolean {
  return /^(?:<<|\w+:\/\/|git@)/.test(source);
}
