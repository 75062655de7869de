import { type Explanation, noExplanation } from "../changes/explanation.ts";
import { type Code, codeOf, type Failure } from "../core/failure.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import type { Contents } from "../health/contents/result.ts";
import type { Remedy } from "../health/remedy.ts";
import { type Delivery, deliveriesOf, type Target } from "../job/target.ts";
import type { Step, Transcript } from "../log/transcript.ts";
import { type Tools, unknownTools } from "./report/context.ts";

/** Written as it is into reports. */
export interface Attempt {
  durationMs: number;
  failure: Failure | null;
  /** What was done after this attempt failed. */
  remedies: Remedy[];
  /** Its failure was given up, and `keep-going` went on with the other targets. The next one is then no retry. */
  keptGoing: boolean;
  /** Null for a builder of the runner's own. Otherwise a name that is the same on every runner. */
  sharedBuilder: string | null;
}

/** `diagnosis` and `attempts` are redacted; the rest is not. */
export interface Outcome extends Explanation {
  /** Null on success. */
  diagnosis: Diagnosis | null;
  attempts: readonly Attempt[];
  /** Empty when the job was refused. */
  targets: readonly Target[];
  isBake: boolean;
  /** Of each target's last attempt. Null when no build ran. */
  transcript: Transcript | null;
  tools: Tools;
  /** From the start of the process, with waits and checks. */
  durationMs: number;
  contents: Contents;
}

/** For a run that ends before any build. */
export function outcomeOf(failure: Failure | null): Outcome {
  return {
    diagnosis: failure && diagnosisOf(failure),
    attempts: [],
    targets: [],
    isBake: false,
    transcript: null,
    tools: unknownTools,
    durationMs: 0,
    contents: "not-needed",
    ...noExplanation,
  };
}

/** The run's failure is also its target's and its attempt's. */
export function withDiagnoses(outcome: Outcome, change: (diagnosis: Diagnosis) => Diagnosis): Outcome {
  const diagnosis = outcome.diagnosis && change(outcome.diagnosis);
  const targets = outcome.targets.map((each) => ({ ...each, diagnosis: each.diagnosis && change(each.diagnosis) }));
  const attempts = outcome.attempts.map((attempt) =>
    diagnosis && attempt.failure === outcome.diagnosis?.failure ? { ...attempt, failure: diagnosis.failure } : attempt,
  );
  return { ...outcome, diagnosis, targets, attempts };
}

/** A failure keeps its target's real name until the end, because the target is looked up by it. */
export function redactTargetNames(outcome: Outcome, redact: Redactor): Outcome {
  return withDiagnoses(outcome, ({ failure, ...rest }) => ({
    ...rest,
    failure: { ...failure, target: failure.target && redact(failure.target) },
  }));
}

/** Null when there was nothing of that kind to deliver, the build failed first, or a check could not run. */
export function allVerified({ targets }: Pick<Outcome, "targets">, kind: Delivery["kind"]): boolean | null {
  const states = targets.flatMap((target) => deliveriesOf(target, kind)).map(({ state }) => state);
  if (states.includes("failed")) return false;
  return states.length > 0 && states.every((state) => state === "verified") ? true : null;
}

/** The last build's steps, none of them still running. A step that was stopped at a time limit is the one that failed. */
export function stepsOf({ transcript, diagnosis }: Outcome): Step[] {
  const [steps, blamed] = [transcript?.steps ?? [], diagnosis?.step];
  const leftOver = diagnosis || steps.some(hasFailed) ? "cancelled" : "done";
  return steps.map((step) => {
    if (blamed && step.id === blamed.id && step.name === blamed.name) return { ...step, status: "failed" };
    return step.status === "running" ? { ...step, status: leftOver } : step;
  });
}

/** A cache that cannot be imported fails no build. */
export function hasFailed({ status, phase }: Step): boolean {
  return status === "failed" && phase !== "cache-import";
}

/** The first build and each retry. */
export function countAttempts(attempts: readonly Attempt[]): number {
  return attempts.filter(({ keptGoing }) => !keptGoing).length;
}

/** The first failure, when the last attempt got past it. */
export function recoveredFrom({ attempts, targets }: Pick<Outcome, "attempts" | "targets">): Code | null {
  const first = attempts[0]?.failure;
  if (!first) return null;
  // With `keep-going`, the last attempt can succeed because it leaves the failed target out.
  const last = targets.find(({ name }) => name === first.target)?.diagnosis?.failure ?? attempts.at(-1)?.failure;
  if (!last) return codeOf(first);
  // An attempt that was cut short shows nothing, and the same damage or full disk can surface under another kind.
  const cutShort = ["cancelled", "timeout", "timeout/stalled", "unknown", "engine/unavailable"].includes(codeOf(last));
  const sameFault = first.reason === last.reason && (last.reason === "cache-corrupt" || last.reason === "disk-full");
  return cutShort || sameFault || codeOf(first) === codeOf(last) ? null : codeOf(first);
}

export function resultOf({ status, deliveries, stepsFinished }: Target): "built" | "failed" | "interrupted" {
  if (status === "finished" || status === "withheld" || (status === "pending" && stepsFinished)) return "built";
  return status === "failed" || deliveries.some(({ state }) => state === "failed") ? "failed" : "interrupted";
}
