import type { CacheMiss } from "../../changes/explanation.ts";
import type { Failure } from "../../core/failure.ts";
import type { Redactor } from "../../core/redaction/redact.ts";
import type { Delivery } from "../../job/target.ts";
import type { Step } from "../../log/transcript.ts";
import { buildArgsOf } from "../../request/request.ts";
import { type Attempt, type Outcome, resultOf, stepsOf } from "../outcome.ts";
import { type Context, contextOf } from "./context.ts";

export interface Report {
  version: 1;
  durationMs: number;
  failure: Failure | null;
  attempts: readonly Attempt[];
  context: Context;
  steps: readonly (Pick<Step, "name" | "target" | "status"> & { durationMs: number | null })[];
  deliveries: readonly (Pick<Delivery, "kind" | "name" | "digest" | "state"> & { target: string | null })[];
  contents: Outcome["contents"];
  flaky: boolean;
  flakySteps: readonly string[];
  cacheMisses: readonly Pick<CacheMiss, "step" | "target" | "reason" | "changes" | "durationMs">[];
  /** For Bake and Compose. */
  targets?: readonly { name: string; status: ReturnType<typeof resultOf>; failure: Failure | null }[];
  /** Lists and texts were cut to make it fit. */
  truncated?: true;
}

type BuildArgs = readonly (readonly [name: string, value: string])[];

/** A job's outputs may have 1 MB in all, counted at two bytes a character, and `metadata` needs some of that. */
const LARGEST_BYTES = 400_000;
const LONGEST_STEP_NAME = 300;
/** A shorter build argument is likelier a common word, such as `alpine`, than a password. */
const SHORTEST_ARGUMENT = 8;
/** The fields whose text comes from the user or the build. */
// biome-ignore format: a word list
const TEXT_FIELDS = new Set([
  "message", "cause", "hint", "step", "file", "name", "target", "removed", "repository", "workflow", "job", "runner",
  "flakySteps", "from", "to", "ref", "builder",
]);

/** Redacted, and small enough for an output. */
export function reportOf(outcome: Outcome, redact: Redactor): Report {
  const { diagnosis, attempts, targets, tools } = outcome;
  const buildArgs = targets.flatMap(({ request }) => Object.entries(buildArgsOf(request)));
  const unexpand = namingArguments(buildArgs);
  const stepName = (name: string) => shorten(unexpand(redact(name)), LONGEST_STEP_NAME);
  const whole: Report = {
    version: 1,
    durationMs: outcome.durationMs,
    failure: diagnosis?.failure ?? null,
    attempts,
    context: contextOf(tools),
    steps: stepsOf(outcome).map(({ name, target, status, seconds }) => {
      const durationMs = status === "cached" ? 0 : seconds && Math.round(seconds * 1000);
      return { name: stepName(name), target, status, durationMs };
    }),
    deliveries: targets.flatMap((target) =>
      target.deliveries.map(({ kind, name, digest, state }) => ({
        kind,
        name,
        digest,
        target: outcome.isBake ? target.name : null,
        state,
      })),
    ),
    contents: outcome.contents,
    flaky: outcome.flakySteps.length > 0,
    flakySteps: outcome.flakySteps.map(stepName),
    cacheMisses: outcome.cacheMisses.map(({ step, target, reason, changes, durationMs }) => ({
      step: stepName(step),
      target,
      reason,
      changes,
      durationMs,
    })),
    ...(outcome.isBake && {
      targets: targets.map((target) => ({
        name: target.name,
        status: resultOf(target),
        failure: target.diagnosis?.failure ?? null,
      })),
    }),
  };
  let report = mapTexts(whole, redact);
  for (let most = 4096; most >= 1 && Buffer.byteLength(JSON.stringify(report)) > LARGEST_BYTES; most /= 2) {
    report = cutDown(report, most);
  }
  return report;
}

/** Puts `$NAME` back for a value. Any argument may be a secret, and a step then keeps its name from commit to commit. */
function namingArguments(buildArgs: BuildArgs): (text: string) => string {
  const long = buildArgs
    .flatMap(([name, value]) => [value, ...value.split(/[\r\n]/)].map((part) => ({ name, part })))
    .filter(({ part }) => part.trim().length >= SHORTEST_ARGUMENT)
    .sort((a, b) => b.part.length - a.part.length);
  return (text) => long.reduce((result, { name, part }) => result.replaceAll(part, () => `$${name}`), text);
}

/** Leaves `most` entries in each list: the steps that failed or took longest, and the deliveries that are not verified. */
function cutDown(report: Report, most: number): Report {
  const keep = <T>(items: readonly T[], rank: (item: T) => number) => {
    const kept = new Set(items.toSorted((a, b) => rank(b) - rank(a)).slice(0, most));
    return items.filter((item) => kept.has(item));
  };
  const shorter: Report = {
    ...report,
    attempts: report.attempts.map((attempt) => ({
      ...attempt,
      remedies: attempt.remedies.map((remedy) => ({ ...remedy, removed: remedy.removed.slice(0, most) })),
    })),
    steps: keep(report.steps, ({ status, durationMs }) =>
      status === "failed" ? Number.MAX_SAFE_INTEGER : (durationMs ?? 0),
    ),
    deliveries: keep(report.deliveries, ({ state }) => Number(state !== "verified")),
    flakySteps: report.flakySteps.slice(0, most),
    cacheMisses: report.cacheMisses.slice(0, most),
    truncated: true,
  };
  const fewerChanges = JSON.stringify(shorter, (key, value) =>
    key === "changes" && value ? value.slice(0, most) : value,
  );
  return mapTexts(JSON.parse(fewerChanges), (text) => shorten(text, 32 * Math.min(most, 128)));
}

function mapTexts(report: Report, change: (text: string) => string): Report {
  const changed = (value: unknown): unknown =>
    typeof value === "string" ? change(value) : Array.isArray(value) ? value.map(changed) : value;
  return JSON.parse(JSON.stringify(report, (key, value) => (TEXT_FIELDS.has(key) ? changed(value) : value)));
}

function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
