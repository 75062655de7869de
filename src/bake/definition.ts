// Pure. A target as `bake --print` shows it, and the same as flags of `docker buildx build`.
import { formatAttributes, splitPair } from "../core/attributes.ts";
import { type BuildRequest, type Flag, type FlagName, flagValues, hasFlag } from "../request/request.ts";

/** Newer releases print the entries of some lists as objects. */
type Entry = string | Readonly<Record<string, unknown>>;
type Field = string | boolean | readonly Entry[] | Readonly<Record<string, unknown>>;

export interface TargetDefinition {
  context?: string;
  dockerfile?: string;
  "dockerfile-inline"?: string;
  [field: string]: Field | undefined;
}

export interface Definition {
  group?: Readonly<Record<string, { targets?: readonly string[] | null }>>;
  target: Readonly<Record<string, TargetDefinition>>;
}

type Shape = "text" | "switch" | "list" | "map";

// biome-ignore format: a table
const fields: readonly (readonly [field: string, flag: FlagName, shape: Shape])[] = [
  ["annotations", "annotation", "list"],
  ["args", "build-arg", "map"],
  ["attest", "attest", "list"],
  ["cache-from", "cache-from", "list"],
  ["cache-to", "cache-to", "list"],
  ["call", "call", "text"],
  ["contexts", "build-context", "map"],
  ["entitlements", "allow", "list"],
  ["extra-hosts", "add-host", "map"],
  ["labels", "label", "map"],
  ["network", "network", "text"],
  ["no-cache", "no-cache", "switch"],
  ["no-cache-filter", "no-cache-filter", "list"],
  ["output", "output", "list"],
  ["platforms", "platform", "list"],
  ["policy", "policy", "list"],
  ["pull", "pull", "switch"],
  ["resources", "resource", "map"],
  ["secret", "secret", "list"],
  ["shm-size", "shm-size", "text"],
  ["ssh", "ssh", "list"],
  ["tags", "tag", "list"],
  ["target", "target", "text"],
  ["ulimits", "ulimit", "list"],
];

/** Bake prints these so that they can be read again as templates. */
const ESCAPED_FIELDS = ["annotations", "args", "extra-hosts", "labels"];

export function withoutEscapes(text: string): string {
  return text.replace(/([$%])\1\{/g, "$1{");
}

/** All but the context and the Dockerfile, whose paths depend on where the definition is. */
export function flagsOf(target: TargetDefinition): Flag[] {
  return fields.flatMap(([field, name]): Flag[] => {
    const given = target[field];
    if (!given) return [];
    if (given === true) return [{ name }];
    const values = valuesOf(name, given).map((value) =>
      ESCAPED_FIELDS.includes(field) ? withoutEscapes(value) : value,
    );
    return values.map((value) => ({ name, value }));
  });
}

function valuesOf(name: FlagName, field: Exclude<Field, boolean>): string[] {
  if (typeof field === "string") return [field];
  if (Array.isArray(field))
    return field.map((entry: Entry) => (typeof entry === "string" ? entry : textOf(name, entry)));
  return Object.entries(field).flatMap(([key, value]) => (value === null ? [] : `${key}=${value}`));
}

function textOf(name: FlagName, entry: Exclude<Entry, string>): string {
  if (name === "ssh") return entry.paths ? `${entry.id}=${entry.paths}` : `${entry.id}`;
  if (name === "policy") return policyText(entry);
  const { type, ...others } = entry;
  return formatAttributes(textsOf({ type, ...others }));
}

/** A policy is printed with Go's field names. */
function policyText({ Files, Reset, Disabled, Strict, LogLevel }: Exclude<Entry, string>): string {
  const files = ((Files ?? []) as { Filename: string }[]).map(({ Filename }) => ({ filename: Filename }));
  const settings = { reset: Reset || null, disabled: Disabled || null, strict: Strict, "log-level": LogLevel };
  return [...files, textsOf(settings)].map(formatAttributes).filter(Boolean).join(",");
}

function textsOf(values: Readonly<Record<string, unknown>>): Record<string, string> {
  const given = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(given.map(([key, value]) => [key, `${value}`]));
}

/** The reverse of `flagsOf`. */
export function fieldsOf(request: BuildRequest): TargetDefinition {
  const given = fields.filter(([, name]) => hasFlag(request, name));
  return Object.fromEntries(
    given.map(([field, name, shape]) => {
      const values = flagValues(request, name);
      const byShape = {
        text: values.at(-1),
        switch: true,
        list: values,
        map: Object.fromEntries(values.map(splitPair)),
      };
      return [field, byShape[shape]];
    }),
  );
}

/** A JSON definition's strings are templates. */
export function formatDefinition(definition: Definition): string {
  const escaped = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/[$%](?=\{)/g, "$&$&") : value;
  return JSON.stringify(definition, escaped);
}

/** The targets that these names stand for. A group can have the name of one of its targets. */
export function membersOf({ group = {}, target }: Definition, names: readonly string[]): string[] {
  const reached = new Set(names);
  const members = new Set<string>();
  for (const name of reached) {
    const inGroup = group[name]?.targets;
    if (!inGroup) members.add(name);
    for (const member of inGroup ?? []) reached.has(member) ? members.add(member) : reached.add(member);
  }
  return [...members].filter((name) => Object.hasOwn(target, name));
}
