import { Refusal, reasonsByKind } from "../core/failure.ts";
import type { Environment } from "../docker/process.ts";
import { pruneLevels, removalLevels } from "../health/plan/limits.ts";
import type { Policy } from "../recover/policy.ts";
import { type ContentCheckTime, contentCheckTimes } from "../verify/when-to-check.ts";

export interface Settings extends Policy {
  attemptTimeoutSeconds: number | null;
  stallTimeoutSeconds: number | null;
  verifyLoad: boolean;
  verifyContents: ContentCheckTime;
  verifyPush: boolean;
}

/** The action's inputs and the CLI's flags of these names mean the same. */
export const settingNames = [
  "retry-on",
  "max-attempts",
  "retry-delay",
  "attempt-timeout",
  "stall-timeout",
  "prune",
  "remove-damaged-images",
  "verify-load",
  "verify-contents",
  "verify-push",
] as const;

const MOST_ATTEMPTS = 20;
const LONGEST_DELAY_SECONDS = 3600;
/** Five days is the longest that a runner lets a job live. */
const LONGEST_TIMEOUT_SECONDS = 5 * 24 * 3600;

/** Enough to prune a large cache. Whoever limits attempts to less does not want to wait this long either. */
const LONGEST_REMEDY_SECONDS = 120;
const SHORTEST_REMEDY_SECONDS = 10;

/** `read` gives a setting as it was typed, empty when unset. `env` has the variables that a runner's owner can set. */
export function parseSettings(read: (name: (typeof settingNames)[number]) => string, env: Environment = {}): Settings {
  const usualCheck = parseChoice("BUILDMEDIC_VERIFY_CONTENTS", env.BUILDMEDIC_VERIFY_CONTENTS ?? "", contentCheckTimes);
  const levels = { prune: read("prune"), BUILDMEDIC_PRUNE: env.BUILDMEDIC_PRUNE ?? "" };
  const strictness = Object.entries(levels).flatMap(([name, text]) =>
    text.trim() ? parseChoice(name, text, pruneLevels) : [],
  );
  const attemptTimeoutSeconds = parseTimeout("attempt-timeout", read("attempt-timeout"));
  return {
    retryOn: parseRetryOn(read("retry-on")),
    maxAttempts: parseNumber("max-attempts", read("max-attempts").trim() || "4", 1, MOST_ATTEMPTS, "a whole number"),
    retryDelaySeconds: parseNumber("retry-delay", read("retry-delay").trim() || "2", 0, LONGEST_DELAY_SECONDS),
    attemptTimeoutSeconds,
    stallTimeoutSeconds: parseTimeout("stall-timeout", read("stall-timeout")),
    remedySeconds: Math.max(
      SHORTEST_REMEDY_SECONDS,
      Math.min(attemptTimeoutSeconds ?? Infinity, LONGEST_REMEDY_SECONDS),
    ),
    prune: pruneLevels.findLast((level) => strictness.includes(level)) ?? "auto",
    removeDamagedImages: parseChoice("remove-damaged-images", read("remove-damaged-images"), removalLevels),
    verifyPush: parseChoice("verify-push", read("verify-push"), ["true", "false"]) === "true",
    verifyLoad: parseChoice("verify-load", read("verify-load"), ["true", "false"]) === "true",
    verifyContents: parseChoice("verify-contents", read("verify-contents").trim() || usualCheck, contentCheckTimes),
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
  return /^(none)?$/i.test(text.trim()) ? null : parseNumber(name, text.trim(), 0.1, LONGEST_TIMEOUT_SECONDS);
}

function parseNumber(name: string, text: string, least: number, most: number, whole?: string): number {
  const value = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw invalid(name, text, `use ${whole ?? "a number of seconds"} from ${least} to ${most}`);
}

function parseRetryOn(text: string): ReadonlySet<string> {
  const names = new Set(
    text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
  );
  if (names.size === 0) return new Set(["auto"]);
  if (names.has("none")) {
    if (names.size > 1) throw invalid("retry-on", text, '"none" stands alone; remove it or the other names');
    return new Set();
  }
  const known = Object.entries(reasonsByKind).flatMap(([kind, reasons]) => [
    kind,
    ...reasons.flatMap((reason) => [reason, `${kind}/${reason}`]),
  ]);
  const unknown = [...names].find((name) => name !== "auto" && !known.includes(name));
  if (unknown) {
    const kinds = Object.keys(reasonsByKind).join(", ");
    throw invalid("retry-on", unknown, `use none, or a list of auto, kinds (${kinds}), reasons and kind/reason pairs`);
  }
  return names;
}

function invalid(name: string, text: string, hint: string): Refusal {
  // Our variables are for the runner's owner to set.
  const owner = name.startsWith("BUILDMEDIC_") ? "platform" : "app";
  return new Refusal("config/invalid", `${name} cannot be ${JSON.stringify(text.trim())}`, hint, { owner });
}
