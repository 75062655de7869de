import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { type Builder, inspectBuilder } from "../docker/builder/builder.ts";
import type { WatchedDisk } from "../docker/disk/disk-space.ts";
import { apply } from "../health/apply/apply.ts";
import type { FoundLayer } from "../health/contents/result.ts";
import { withRepairLock } from "../health/lock/repair-lock.ts";
import type { Obstacle, Plan } from "../health/plan/actions.ts";
import { changedSomething, type Remedy, remedy } from "../health/remedy.ts";
import type { Transcript } from "../log/transcript.ts";
import { type BuildRequest, flagValue } from "../request/request.ts";
import type { Policy } from "./policy.ts";

/** What one attempt did for one target. */
export interface TargetBuild {
  request: BuildRequest;
  transcript: Transcript | null;
  /** What the build produced, if it got that far. */
  imageId: string | null;
}

export type RequestEdit = (request: BuildRequest) => BuildRequest;

export interface FailedAttempt extends TargetBuild {
  diagnosis: Diagnosis;
  /** The job's other unfinished targets, which are built again too. */
  siblings: readonly TargetBuild[];
  /** What a check of the layers' files found. */
  damagedLayers: readonly FoundLayer[];
  /** Builds run so far. */
  attempts: number;
  /** When the first of them began. */
  startedAt: number;
  /** When the failed one did. */
  attemptStartedAt: number;
  /** Empty where the disks could not be watched. */
  watchedDisks: readonly WatchedDisk[];
}

export interface Treated {
  verdict: "build-again" | "nothing-to-do" | "give-up";
  remedies: Remedy[];
  /** How the request of each unfinished target changes for the next build. */
  edit?: RequestEdit;
  pauseSeconds?: number;
  /** If the failure comes back, it gets this treatment again and not the next one. */
  repeat?: boolean;
  /** A scan found no damage, and the build is run again in case another job has repaired it. */
  foundNothing?: boolean;
  /** The bases whose layers were replaced. */
  repairedBases?: readonly string[];
  /** For the final failure. */
  obstacle?: Obstacle;
}

export const nothingToDo: Treated = { verdict: "nothing-to-do", remedies: [] };

/** The builder that ran the build, even if another job has selected a different one since. */
export function builderOf({ docker, signal }: Session, { transcript, request }: FailedAttempt): Promise<Builder> {
  return inspectBuilder(docker, transcript?.builder?.name ?? flagValue(request, "builder"), signal);
}

/** For a plan that was made without the lock. After another job's repair it is out of date, and the build is tried first. */
export async function follow(session: Session, chosen: Plan, policy: Policy): Promise<Treated> {
  if (chosen.actions.length === 0) return outcomeOf([], chosen);
  return withRepairLock(session, [], async (lock) =>
    lock.metOthers
      ? { verdict: "build-again", remedies: [remedy("wait")], repeat: true }
      : outcomeOf(await apply(session, lock, chosen.actions, policy.remedySeconds), chosen),
  );
}

/** A remedy that fails is reported, and does not replace the build's own failure. */
export function outcomeOf(remedies: Remedy[], { obstacle }: Plan): Treated {
  if (obstacle || remedies.some(({ ok }) => !ok)) return { verdict: "give-up", remedies, obstacle };
  const effective = remedies.filter((done) => changedSomething(done) || done.action === "restart-builder");
  return { verdict: effective.length > 0 ? "build-again" : "nothing-to-do", remedies: effective };
}
