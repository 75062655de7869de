// Pure. Bake always runs with the user's own arguments. What remedies, the cache and defaults change in a target's
// request is added to them as `--set`.
import { splitPair } from "../core/attributes.ts";
import { withLoadLast } from "../request/exports.ts";
import type { BakeOption } from "../request/request.ts";
import { type BuildRequest, type FlagName, flagValues, hasFlag } from "../request/request.ts";

export interface Change {
  /** The target's name in the definition. */
  name: string;
  printed: BuildRequest;
  wanted: BuildRequest;
}

/**
 * `--set` replaces these whole. `shorthands` are the options that also set them. `always` is for tags, because one
 * made with `timestamp()` or `uuidv4()` would be another in each run than the one that was printed.
 */
const replaced: readonly { key: string; flag: FlagName; shorthands?: readonly string[]; always?: boolean }[] = [
  { key: "output", flag: "output", shorthands: ["load", "push"] },
  { key: "tags", flag: "tag", always: true },
  { key: "cache-from", flag: "cache-from" },
  { key: "cache-to", flag: "cache-to" },
  { key: "no-cache", flag: "no-cache", shorthands: ["no-cache"] },
];

export function withOverrides(options: readonly BakeOption[], changes: readonly Change[]): BakeOption[] {
  let kept = options;
  const overrides: string[] = [];
  for (const { key, flag, shorthands = [], always } of replaced) {
    const needsOverride = ({ printed, wanted }: Change) =>
      (always && hasFlag(wanted, flag)) ||
      valuesOf(printed, flag).join("\n") !== valuesOf(withLoadLast(wanted), flag).join("\n");
    if (!changes.some(needsOverride)) continue;
    // Every target's value is spelled out, because one that `inherits` would also inherit an override.
    for (const { name, wanted } of changes)
      overrides.push(...valuesOf(withLoadLast(wanted), flag).map((value) => `${name}.${key}=${value}`));
    // Bake would join the user's values to ours, or let theirs win.
    kept = kept.filter(({ name, value = "" }) =>
      name === "set" ? ![key, ...shorthands].includes(keyOf(value)) : !shorthands.includes(name),
    );
  }
  for (const { name, printed, wanted } of changes) {
    const added = (flag: FlagName) =>
      flagValues(wanted, flag).filter((value) => !flagValues(printed, flag).includes(value));
    overrides.push(...added("attest").map((value) => `${name}.attest=${value}`));
    overrides.push(...added("build-arg").map((pair) => `${name}.args.${pair}`));
    // Bake empties this list, whatever value it is given.
    if (hasFlag(printed, "no-cache-filter") && !hasFlag(wanted, "no-cache-filter"))
      overrides.push(`${name}.no-cache-filter=`);
  }
  return [...kept, ...overrides.map((value) => ({ name: "set", value }))];
}

/** An empty value empties a list. */
function valuesOf(request: BuildRequest, flag: FlagName): string[] {
  if (flag === "no-cache") return [`${hasFlag(request, flag)}`];
  const shorthand = flag === "output" && hasFlag(request, "load") ? ["type=docker"] : [];
  const values = [...flagValues(request, flag), ...shorthand];
  return values.length > 0 ? values : [""];
}

/** Of `PATTERN.KEY=VALUE` or `PATTERN.KEY+=VALUE`. */
function keyOf(override: string): string {
  return splitPair(override)[0].replace(/\+$/, "").split(".")[1] ?? "";
}
