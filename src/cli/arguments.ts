import { type ParseArgsConfig, parseArgs } from "node:util";
import { Refusal } from "../core/failure.ts";
import { messageOf } from "../core/session.ts";
import { parseBoolean } from "../docker/boolean.ts";
import { refuseMistakenOption } from "./mistaken-options.ts";

/** Long names, by whether they take a value. */
export interface OptionNames {
  valued: readonly string[];
  switches: readonly string[];
}

/** The options of the Docker command that one of ours stands in for. */
export interface DockerCommand extends OptionNames {
  name: string;
  /** By long name. */
  shortNames: Readonly<Record<string, string>>;
  /** What to do instead of an option that this command lacks, by that option's name. */
  instead?: ReadonlyMap<string, string>;
}

export interface TypedOption {
  /** The long name. */
  name: string;
  value: string | undefined;
  /** As it was typed, for messages. */
  rawName: string;
  /** No positional argument comes before it. */
  isLeading: boolean;
}

export interface Arguments {
  /** Our own options by name. A switch is `true`, or whatever follows its `=`. */
  own: ReadonlyMap<string, string>;
  options: TypedOption[];
  positionals: string[];
}

/** Those before `--`, after which none is an option. */
export function optionsAmong(args: readonly string[]): string[] {
  return args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
}

/** Each use adds a line, as the input of that name has one item a line. */
const listOptions: readonly string[] = ["debug-files", "retry-on-output", "test"];

/** Separates our own options from those of a Docker command. Options that we do not know count as Docker's. */
export function readArguments(args: string[], own: OptionNames, command: DockerCommand): Arguments {
  const option = (type: "string" | "boolean") => (name: string) => {
    const short = command.shortNames[name];
    return [name, short ? { type, short } : { type }] as const;
  };
  const takesValue = [...command.valued, ...own.valued];
  const types = Object.fromEntries([
    ...takesValue.map(option("string")),
    ...[...command.switches, ...own.switches].map(option("boolean")),
  ]);
  const { tokens, positionals } = parseArgs({ args, options: types, strict: false, tokens: true });

  const known = Object.keys(types);
  const ownValues = new Map<string, string>();
  const options: TypedOption[] = [];
  let isLeading = true;
  for (const token of tokens) {
    isLeading &&= token.kind === "option";
    if (token.kind !== "option") continue;
    const { name, rawName } = token;
    // Docker also reads `-t=app` as `-t app`.
    const value = token.inlineValue && !rawName.startsWith("--") ? token.value.replace(/^=/, "") : token.value;
    if (value === undefined && takesValue.includes(name)) throw usage(`${rawName} needs a value`);
    if (name.length === 1) throw usage(`${command.name} has no option ${rawName}`);
    const instead = command.instead?.get(name);
    if (instead && !known.includes(name)) throw usage(`${command.name} has no option ${rawName}`, instead);
    if (!known.includes(name)) refuseMistakenOption(name, known);

    if (listOptions.includes(name) && ownValues.has(name)) ownValues.set(name, `${ownValues.get(name)}\n${value}`);
    else if (own.valued.includes(name) || own.switches.includes(name)) ownValues.set(name, value ?? "true");
    else options.push({ name, value, rawName, isLeading });
  }
  return { own: ownValues, options, positionals };
}

/** For a command that hands nothing on to Docker, and so knows all its options. */
export function parseStrictly<T extends ParseArgsConfig>(command: string, config: T) {
  const known = Object.keys(config.options ?? {});
  for (const token of parseArgs({ args: config.args, options: config.options, strict: false, tokens: true }).tokens) {
    if (token.kind === "option" && !known.includes(token.name)) refuseMistakenOption(token.name, known);
  }
  try {
    return parseArgs(config);
  } catch (error) {
    throw usage(messageOf(error).split(". ", 1).join(""), `see buildmedic ${command} --help`);
  }
}

/** Whether one use of a switch turns it on. */
export function turnsOn({ rawName, value }: Pick<TypedOption, "rawName" | "value">): boolean {
  const isOn = parseBoolean(value ?? "true");
  if (isOn === null) throw usage(`${rawName} is true or false, not ${JSON.stringify(value)}`);
  return isOn;
}

/** As in Docker, the last use counts. */
export function lastUse(options: readonly TypedOption[], name: string): TypedOption | undefined {
  return options.findLast((option) => option.name === name);
}

export function isOn(options: readonly TypedOption[], name: string): boolean {
  const last = lastUse(options, name);
  return last !== undefined && turnsOn(last);
}

export function namesStdin(options: readonly TypedOption[]): boolean {
  return options.some(({ name, value }) => name === "file" && value === "-");
}

export function usage(message: string, hint = "add --help to see the command's options"): Refusal {
  return new Refusal("config/invalid", message, hint);
}
