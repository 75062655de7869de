// Pure. All that is known between attempts, as one value, and how each event changes it.
import { codeOf } from "../core/failure.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { together } from "../health/contents/result.ts";
import type { Job } from "../job/job.ts";
import { linksAmong, type Target, targetNamed, targetsToBuild, withRequests } from "../job/target.ts";
import type { Transcript } from "../log/transcript.ts";
import { type Choice, nextTreatment, noProgress, type Progress } from "../recover/policy.ts";
import type { FailedAttempt, Treated } from "../recover/treatment.ts";
import type { AttemptResult, JudgedFailure } from "./attempt/result.ts";
import type { PipelinePolicy } from "./options.ts";
import { type Attempt, type Outcome, outcomeOf } from "./outcome.ts";

export interface State extends Readonly<Outcome> {
  /** In `recover`, the last attempt's failure has neither been cured nor given up. */
  readonly phase: "build" | "recover" | "end";
  readonly startedAt: number;
  /** How many of the attempts count against `max-attempts`. */
  readonly counted: number;
  readonly progress: Progress;
  /** The latest treatment since the last attempt. */
  readonly treated: (Choice & Treated) | null;
  /** A check has found damage. Docker may put that layer in place of a rebuilt one with the same digest. */
  readonly hasMetDamage: boolean;
}

export function firstState({ targets, isBake = false }: Pick<Job, "targets" | "isBake">, startedAt: number): State {
  const untried = { counted: 0, progress: noProgress, treated: null, hasMetDamage: false };
  return { ...outcomeOf(null), targets, isBake, phase: "build", startedAt, ...untried };
}

export function afterAttempt(state: State, result: AttemptResult): State {
  const { plan, durationMs, transcript, failedCacheExport, sharedBuilder } = result;
  const [failed] = result.failures;
  const tainted = failed?.diagnosis.failure.reason === "cache-corrupt" ? targetsToBuild(result.targets) : [];
  return {
    ...state,
    phase: failed || failedCacheExport ? "recover" : "build",
    targets: result.targets.map((target) =>
      target.pushing && tainted.includes(target)
        ? { ...target, pushing: { ...target.pushing, metDamage: true } }
        : target,
    ),
    attempts: [
      ...state.attempts,
      { durationMs, failure: failed?.shown.failure ?? null, remedies: [], keptGoing: false, sharedBuilder },
    ],
    transcript: transcript ? withEarlierTargets(transcript, state.transcript, plan.due) : state.transcript,
    contents: state.targets.every(({ name }) => plan.due.includes(name))
      ? result.contents
      : together(state.contents, result.contents),
    counted: plan.number,
    treated: null,
    hasMetDamage: state.hasMetDamage || (failed?.damagedLayers ?? []).length > 0,
  };
}

/** The steps of targets that were not built again stay. */
function withEarlierTargets(latest: Transcript, earlier: Transcript | null, rebuilt: readonly string[]): Transcript {
  const kept = earlier?.steps.filter(({ target }) => target !== null && !rebuilt.includes(target)) ?? [];
  return kept.length === 0 ? latest : { ...latest, steps: [...kept, ...latest.steps] };
}

export function afterTreatment(
  state: State,
  { failed, choice }: { failed: FailedAttempt; choice: Choice },
  treated: Treated,
): State {
  const unfinished = targetsToBuild(state.targets);
  const rebuilt = [targetNamed(state.targets, failed.name), ...unfinished, ...linksAmong(state.targets, unfinished)];
  const { edit = (request) => request, repairedBases = [] } = treated;
  const edited: State = {
    ...state,
    targets: withRequests(state.targets, (target) =>
      rebuilt.includes(target) ? edit(target.request) : target.request,
    ),
    attempts: withLast(state.attempts, ({ remedies }) => ({ remedies: [...remedies, ...treated.remedies] })),
    treated: { ...choice, ...treated },
  };
  if (treated.verdict !== "build-again") return edited;
  // What was tried on one builder says nothing about the next. The list ends, so this does too.
  if (choice.treatment === "next-builder")
    return { ...edited, phase: "build", counted: state.counted - 1, progress: noProgress };
  return {
    ...edited,
    phase: "build",
    // The Actions cache never fails a build. Each of its flags can be withdrawn only once, so that ends.
    counted: state.counted - Number(choice.treatment === "withdraw-cache"),
    progress: {
      tried: (treated.repeat ? state : choice).progress.tried,
      repairedBases: [...state.progress.repairedBases, ...repairedBases],
    },
  };
}

/** What failures that no retry mends mean for their targets, and for the others. */
export function afterGivingUp(
  state: State,
  first: JudgedFailure,
  beside: readonly JudgedFailure[],
  policy: PipelinePolicy,
): State {
  const { failure } = first.shown;
  const getsItsOwnRetries = ({ diagnosis }: JudgedFailure) =>
    policy.keepGoing && nextTreatment(diagnosis, 0, noProgress, policy) !== null;
  const others = beside.filter((other) => !getsItsOwnRetries(other)).reduce(withFailed, state.targets);
  const isCancelled = failure.kind === "cancelled";
  const isOfTarget = !state.isBake || (failure.target !== null && !isCancelled);
  // A group with the name of a target brings a failed member into every Bake of that target.
  const isNew = targetNamed(others, first.target).status !== "failed";
  const goesOn = policy.keepGoing && isOfTarget && isNew && codeOf(failure) !== "engine/unavailable";
  const targets = isOfTarget ? withFailed(others, first) : others;
  const keptGoing = goesOn && targetsToBuild(targets).length > 0;
  return {
    ...state,
    phase: goesOn ? "build" : "end",
    targets,
    attempts: isCancelled ? state.attempts : withLast(state.attempts, () => ({ failure, keptGoing })),
    diagnosis: state.diagnosis ?? first.shown,
    // The other targets get their own retries, unless the platform's fault would only use them up again and again.
    ...(failure.owner === "app" && { counted: 0, progress: noProgress }),
  };
}

function withFailed(targets: readonly Target[], { target: name, sharedWith = [], shown }: JudgedFailure): Target[] {
  const naming = (target: string): Diagnosis => ({ ...shown, failure: { ...shown.failure, target } });
  return targets.map((target) => {
    if (target.name === name) return { ...target, status: "failed", diagnosis: shown };
    // To build it would only run the failed step once more.
    const failsToo = shown.failure.owner === "app" && target.status === "pending" && sharedWith.includes(target.name);
    return failsToo ? { ...target, status: "failed", diagnosis: naming(target.name) } : target;
  });
}

function withLast(attempts: readonly Attempt[], change: (last: Attempt) => Partial<Attempt>): Attempt[] {
  return attempts.map((attempt, index) =>
    index === attempts.length - 1 ? { ...attempt, ...change(attempt) } : attempt,
  );
}
