// Pure. What a step's cache key takes from the instructions above it that make no layer, and from the build's flags.
import type { Dockerfile } from "../dockerfile/dockerfile.ts";
import { type Instruction, partsOf } from "../dockerfile/instruction.ts";
import { type BuildRequest, buildArgsOf, type FlagName } from "../request/request.ts";

export interface Input {
  value: string;
  /** Who chose the value: the build's arguments, the Dockerfile's text, or a flag or BuildKit itself. */
  origin: "argument" | "dockerfile" | "build";
}

/** By names such as `ARG VERSION`, `ENV PATH`, `USER` and `--network`. */
export type Inputs = ReadonlyMap<string, Input>;

export interface Environment {
  /** A variable is kept as what it was made from, so that a change is traced to the argument behind an ENV. */
  variables: ReadonlyMap<string, { isArg: boolean; inputs: Inputs }>;
  /** USER and SHELL. */
  settings: ReadonlyMap<string, Inputs>;
}

/** The input with all that may or may not be in a key. When it differs, nothing is sure, and nothing is blamed. */
export const DOUBTFUL = "other";
export const emptyEnvironment: Environment = { variables: new Map(), settings: new Map() };

const FLAGS_OF_RUN: readonly FlagName[] = ["network", "add-host", "shm-size", "ulimit", "cgroup-parent"];
const LIMITS = /^(memory|cpu|resource)/;
const BUILTIN_ARG = /^(BUILDKIT_(SANDBOX_HOSTNAME|CACHE_MOUNT_NS|SYNTAX)|SOURCE_DATE_EPOCH)$/;
const AUTOMATIC_ARG = /^(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)$/;

/** The ARGs before the first FROM, and the automatic ones. */
export function globalsOf({ instructions, global, buildArgs }: Dockerfile): Environment {
  const automatic = [...global].filter(([name]) => AUTOMATIC_ARG.test(name));
  const variables = new Map(
    automatic.map(([name, value]) => [name, { isArg: true, inputs: single(`ARG ${name}`, value, "build") }]),
  );
  const first = instructions.slice(
    0,
    instructions.findIndex(({ opens }) => opens),
  );
  return first.reduce<Environment>((soFar, each) => withSetting(soFar, each, buildArgs, soFar), {
    ...emptyEnvironment,
    variables,
  });
}

/** A stage has its parent's ARGs too. A linked target is an image, which has none. */
export function inherited({ variables, settings }: Environment, hasArgs: boolean): Environment {
  return { variables: new Map([...variables].filter(([, { isArg }]) => hasArgs || !isArg)), settings };
}

export function withSetting(
  before: Environment,
  instruction: Instruction,
  buildArgs: Dockerfile["buildArgs"],
  globals: Environment,
): Environment {
  const { keyword } = instruction;
  const variables = new Map(before.variables);
  const written = (name: string, text: string, scope: Environment["variables"]) =>
    merged([single(name, text, "dockerfile"), ...usedIn(text, scope)]);
  if (keyword === "USER" || keyword === "SHELL") {
    const inputs = written(keyword, partsOf(instruction).body, variables);
    return { variables, settings: new Map(before.settings).set(keyword, inputs) };
  }
  for (const { name, value, isLiteral } of instruction.variables) {
    const [isArg, label] = [keyword === "ARG", `${keyword} ${name}`];
    const given = isArg && Object.hasOwn(buildArgs, name) ? buildArgs[name] : undefined;
    // The pairs of one ENV do not see each other.
    const scope = isLiteral ? new Map() : isArg ? variables : before.variables;
    const own = value === null ? globals.variables.get(name)?.inputs : written(label, value, scope);
    const inputs = given === undefined ? own : single(label, given, "argument");
    if (!inputs) continue;
    // As in BuildKit, a variable that is set again moves to the end.
    variables.delete(name);
    variables.set(name, { isArg, inputs });
  }
  return { ...before, variables };
}

/** A RUN has every variable in its key. Other steps have those that they expand. */
export function inputsOf(
  { instruction, text }: { instruction: Instruction; text: string },
  { variables, settings }: Environment,
  request: BuildRequest,
): Inputs {
  const { keyword } = instruction;
  const setting = (name: string) => settings.get(name) ?? new Map();
  const own = { ...request, flags: request.flags.filter(({ optional }) => !optional) };
  const builtins = Object.entries(buildArgsOf(own)).filter(([name]) => BUILTIN_ARG.test(name));
  const doubtful = (...facts: unknown[][]) =>
    facts.flat().length > 0 ? single(DOUBTFUL, JSON.stringify(facts), "build") : new Map();
  if (keyword === "WORKDIR") return merged([...usedIn(text, variables), setting("USER"), doubtful(builtins)]);
  // A heredoc with a quoted name is not expanded.
  if (keyword !== "RUN") return merged(usedIn(/<<-?["']/.test(text) ? instruction.text : text, variables));

  const flags = FLAGS_OF_RUN.filter((name) => !instruction.flags.some((flag) => flag.name === name)).flatMap((name) => {
    const values = own.flags.flatMap((flag) =>
      flag.name === name && flag.value !== "default" ? (flag.value ?? []) : [],
    );
    // Of a host, only the name counts.
    const counted = name === "add-host" ? values.map((value) => value.split(/[=:]/, 1)[0]).sort() : values;
    return counted.length > 0 ? single(`--${name}`, counted.join(), "build") : [];
  });
  const limits = own.flags.filter(({ name }) => LIMITS.test(name)).map(({ name, value }) => [name, value]);
  return merged([
    ...Array.from(variables.values(), ({ inputs }) => inputs),
    setting("USER"),
    partsOf(instruction).argv ? new Map() : setting("SHELL"),
    ...flags,
    doubtful([...variables.keys()], builtins, limits),
  ]);
}

function usedIn(text: string, variables: Environment["variables"]): Inputs[] {
  const names = Array.from(text.matchAll(/(?<!\\)\$\{?(\w+)/g), ([, name = ""]) => name);
  return names.flatMap((name) => variables.get(name)?.inputs ?? []);
}

function single(name: string, value: string, origin: Input["origin"]): Inputs {
  return new Map([[name, { value, origin }]]);
}

/** A name can have several values, as when one `ENV PATH` extends another. */
function merged(all: readonly Inputs[]): Inputs {
  const inputs = new Map<string, Input>();
  for (const [name, input] of all.flatMap((each) => [...each])) {
    const earlier = inputs.get(name) ?? input;
    const value = [...new Set([earlier.value, input.value].flatMap((text) => text.split("\0")))].join("\0");
    inputs.set(name, { value, origin: earlier.origin === "argument" ? "argument" : input.origin });
  }
  return inputs;
}
