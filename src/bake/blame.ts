// Pure. Which target a failed Bake is blamed on. Bake's last line names whichever target noticed first, which may only
// use the one that failed, and before buildx 0.17 it names none.

import type { Target } from "../job/target.ts";
import type { BuildError, Frame, Step, Transcript } from "../log/transcript.ts";
import type { FlagName } from "../request/request.ts";
import { neededAs } from "./needed-steps.ts";
import type { TargetPlan } from "./shared-steps.ts";

export interface Suspect extends TargetPlan {
  target: Target;
  /** Of its Dockerfile. */
  text: string | null;
}

export type Errors = Pick<Transcript, "errors" | "failedStep" | "frame">;

export interface Blame {
  /** Null when the builder or the command failed. */
  target: Target | null;
  /** The other targets that are sure to need the same failed step. */
  sharedWith: readonly Target[];
  errors: Errors;
  /** Of the other targets whose steps failed too. Those that share a step have the same. */
  beside: ReadonlyMap<Target, Errors>;
}

/** buildx 0.13 can crash while it cancels the other targets. The failed step's own error then says what happened. */
const PANIC_AFTER_FAILURE = "panic: send on closed channel";

/** With the same text and context, these decide what a step does. A copy of a Dockerfile can have its own ignore file. */
const DECIDING: readonly FlagName[] = [
  "file",
  "build-arg",
  "build-context",
  "platform",
  "network",
  "add-host",
  "secret",
  "ssh",
  "allow",
  "shm-size",
  "ulimit",
];

export function blame(transcript: Transcript, suspects: readonly Suspect[]): Blame {
  const { steps, frame } = transcript;
  const current = (step: Step | null) => step && (steps.find(({ id }) => id === step.id) ?? step);
  const real = transcript.errors.filter(({ text }) => !text.includes(PANIC_AFTER_FAILURE));
  const errors = (real.length > 0 ? real : transcript.errors).map((error) => ({ ...error, step: current(error.step) }));
  const failedStep = current(transcript.failedStep);
  const step = errors[0] ? errors[0].step : failedStep;

  const named = (name?: string | null) => suspects.find((suspect) => suspect.name === name);
  const started = new Set(steps.flatMap(({ target }) => target ?? []));
  const culprit =
    named(step?.target) ??
    named(errors[0]?.target) ??
    suspects.find((suspect) => frame && hasFrame(suspect, frame)) ??
    named(
      steps.find(({ status, target, phase }) => status === "failed" && target && phase !== "cache-import")?.target,
    ) ??
    (suspects.length === 1 && started.size > 0 ? suspects[0] : undefined);

  // The frame is from the Dockerfile of whichever target noticed first, and two steps can fail in the same words.
  const hasTwin = errors.some((other) => other.step !== step && other.step?.error === step?.error);
  const isOwnFrame = frame && culprit && (culprit.text === null || (hasFrame(culprit, frame) && !hasTwin));
  return {
    target: culprit?.target ?? null,
    sharedWith: culprit && step ? sharing(culprit, step, suspects) : [],
    errors: { errors, failedStep, frame: isOwnFrame ? frame : null },
    beside: errorsByTarget(
      errors,
      suspects.filter((suspect) => suspect !== culprit),
    ),
  };
}

function errorsByTarget(all: readonly BuildError[], suspects: readonly Suspect[]): Map<Target, Errors> {
  const found = new Map<Target, Errors>();
  for (const suspect of suspects) {
    const errors = all.filter(({ step }) => step?.target === suspect.name);
    const failedStep = errors[0]?.step;
    if (!failedStep) continue;
    const own = { errors, failedStep, frame: null };
    for (const other of sharing(suspect, failedStep, suspects)) if (!found.has(other)) found.set(other, own);
    found.set(suspect.target, own);
  }
  return found;
}

function hasFrame({ text }: Suspect, { line, source }: Frame): boolean {
  const lines = text?.replace(/^\ufeff/, "").split("\n") ?? [];
  return source.every((shown, offset) => lines[line - 1 + offset]?.trim().startsWith(shown.trim().slice(0, 200)));
}

function sharing(culprit: Suspect, step: Step, suspects: readonly Suspect[]): Target[] {
  const line = neededAs(culprit.needed, step)?.instruction.firstLine;
  const inputsOf = ({ text, target: { request } }: Suspect) =>
    JSON.stringify([text, request.context, request.flags.filter(({ name }) => DECIDING.includes(name))]);
  return suspects
    .filter((other) => other !== culprit && inputsOf(other) === inputsOf(culprit))
    .filter(({ needed }) => needed.some(({ instruction }) => instruction.firstLine === line))
    .map(({ target }) => target);
}
