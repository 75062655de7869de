import { Refusal, reasonsByKind } from "../core/failure.ts";
import type { Environment } from "../docker/process.ts";
import { pruneLevels, removalLevels } from "../health/plan/limits.ts";
import type { Policy } from "../recover/policy.ts";
import { parseBuilders } from "../request/builder.ts";
import { type ContentCheckTime, contentCheckTimes } from "../verify/when-to-check.ts";

export interface Settings extends Policy {
  attemptTimeoutSeconds: number | null;
  stallTimeoutSeconds: number | null;
  verifyLoad: boolean;
  verifyContents: ContentCheckTime;
  verifyPush: boolean;
  explainChanges: boolean;
  /** Shell commands that each image must pass before it is delivered. They are no policy, so they have no variable. */
  test: string | null;
}

/** The policy inputs. The CLI's flags of these names mean the same, and each has a variable for the runner's default. */
export const settingNames = [
  "retry-on",
  "retry-on-output",
  "max-attempts",
  "retry-delay",
  "attempt-timeout",
  "stall-timeout",
  "prune",
  "remove-damaged-images",
  "verify-load",
  "verify-contents",
  "verify-push",
  "explain-changes",
] as const;
type SettingName = (typeof settingNames)[number];

export function variableOf(name: string): string {
  return `BUILDMEDIC_${name.toUpperCase().replaceAll("-", "_")}`;
}

const MOST_ATTEMPTS = 20;
const LONGEST_DELAY_SECONDS = 3600;
/** Five days is the longest that a runner lets a job live. */
const LONGEST_TIMEOUT_SECONDS = 5 * 24 * 3600;

/** Enough to prune a large cache. Whoever limits attempts to less does not want to wait this long either. */
const LONGEST_REMEDY_SECONDS = 120;
const SHORTEST_REMEDY_SECONDS = 10;

/** `read` gives a setting as it was typed, empty when unset. `env` has the variables that a runner's owner can set. */
export function parseSettings(
  read: (name: SettingName | "test" | "builder") => string,
  env: Environment = {},
): Settings {
  /** The input's value and then the variable's, as far as they are set. A bad variable is refused even if the input wins. */
  function given<T>(name: SettingName, parse: (name: string, text: string) => T): T[] {
    const texts = { [name]: read(name), [variableOf(name)]: env[variableOf(name)] ?? "" };
    return Object.entries(texts).flatMap(([source, text]) => (text.trim() ? [parse(source, text.trim())] : []));
  }
  const choices = <T extends string>(name: SettingName, all: readonly [T, ...T[]]) =>
    given(name, (source, text) => parseChoice(source, text, all));
  const strictest = <T extends string>(name: SettingName, levels: readonly [T, ...T[]]) =>
    levels.findLast((level) => choices(name, levels).includes(level));
  const isOn = (name: SettingName) => choices(name, ["true", "false"])[0] !== "false";

  const [retryOn = new Set(["auto"])] = given("retry-on", parseRetryOn);
  const [retryOnOutput = []] = given("retry-on-output", parseTexts);
  const forbidsRetries = retryOn.size === 0 && read("retry-on").trim() !== "" && read("retry-on-output").trim() === "";
  const [attemptTimeoutSeconds = null] = given("attempt-timeout", parseTimeout);
  return {
    retryOn,
    retryOnOutput: forbidsRetries ? [] : retryOnOutput,
    builders: parseBuilders(read("builder"), env),
    maxAttempts: given("max-attempts", numberFrom(1, MOST_ATTEMPTS, "a whole number"))[0] ?? 4,
    retryDelaySeconds: given("retry-delay", numberFrom(0, LONGEST_DELAY_SECONDS))[0] ?? 2,
    attemptTimeoutSeconds,
    stallTimeoutSeconds: given("stall-timeout", parseTimeout)[0] ?? null,
    remedySeconds: Math.max(
      SHORTEST_REMEDY_SECONDS,
      Math.min(attemptTimeoutSeconds ?? Infinity, LONGEST_REMEDY_SECONDS),
    ),
    prune: strictest("prune", pruneLevels) ?? "auto",
    removeDamagedImages: strictest("remove-damaged-images", removalLevels) ?? "replaceable",
    test: read("test").replaceAll("\r\n", "\n").trim() || null,
    verifyPush: isOn("verify-push"),
    explainChanges: isOn("explain-changes"),
    verifyLoad: isOn("verify-load"),
    verifyContents: choices("verify-contents", contentCheckTimes)[0] ?? contentCheckTimes[0],
  };
}

/** The first choice is the default. */
export function parseChoice<T extends string>(name: string, text: string, choices: readonly [T, ...T[]]): T {
  const wanted = text.trim().toLowerCase() || choices[0];
  const choice = choices.find((candidate) => candidate === wanted);
  if (!choice) throw invalid(name, text, `use one of: ${choices.join(", ")}`);
  return choice;
}

function parseTimeout(name: string, text: string): number | null {
  return /^none$/i.test(text) ? null : numberFrom(0.1, LONGEST_TIMEOUT_SECONDS)(name, text);
}

function numberFrom(least: number, most: number, whole?: string): (name: string, text: string) => number {
  return (name, text) => {
    const value = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw invalid(name, text, `use ${whole ?? "a number of seconds"} from ${least} to ${most}`);
  };
}

/** In lower case. A runner's `.env` file has one line for a variable, so there `\n` also ends a text. */
function parseTexts(name: string, text: string): string[] {
  const lines = text.split(isVariable(name) ? /[\r\n]|\\n/ : /[\r\n]/);
  return /^none$/i.test(text) ? [] : lines.map((line) => line.trim().toLowerCase()).filter(Boolean);
}

function parseRetryOn(input: string, text: string): ReadonlySet<string> {
  const names = new Set(
    text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
  );
  if (names.size === 0) return new Set(["auto"]);
  if (names.has("none")) {
    if (names.size > 1) throw invalid(input, text, '"none" stands alone; remove it or the other names');
    return new Set();
  }
  const known = Object.entries(reasonsByKind).flatMap(([kind, reasons]) => [
    kind,
    ...reasons.flatMap((reason) => [reason, `${kind}/${reason}`]),
  ]);
  const unknown = [...names].find((name) => name !== "auto" && !known.includes(name));
  if (unknown) {
    const kinds = Object.keys(reasonsByKind).join(", ");
    throw invalid(input, unknown, `use none, or a list of auto, kinds (${kinds}), reasons and kind/reason pairs`);
  }
  return names;
}

export function isVariable(name: string): boolean {
  return name.startsWith(variableOf(""));
}

function invalid(name: string, text: string, hint: string): Refusal {
  // Our variables are for the runner's owner to set.
  const owner = isVariable(name) ? "platform" : "app";
  return new Refusal("config/invalid", `${name} cannot be ${JSON.stringify(text.trim())}`, hint, { owner });
}
