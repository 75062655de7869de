// The values that go into an attempt, pass between its stages and come out of it.

import type { SilenceWatch } from "../../build/watch-silence.ts";
import type { Session } from "../../core/session.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import type { WatchedDisk } from "../../docker/disk/disk-space.ts";
import type { Contents, FoundLayer } from "../../health/contents/result.ts";
import type { Remedy } from "../../health/remedy.ts";
import type { Job } from "../../job/job.ts";
import { type Target, targetNamed, targetsToBuild, withTargets } from "../../job/target.ts";
import type { Step, Transcript } from "../../log/transcript.ts";
import type { TagWatch } from "../../push/note-tags.ts";
import { type DiskVerdict, noDiskFault } from "../../recover/disk/judge-disk.ts";
import type { JudgedAttempt } from "../../recover/recover.ts";
import type { Checks } from "../../verify/checks.ts";
import type { Foresight } from "../../verify/foresee.ts";
import type { PipelinePolicy } from "../options.ts";

export interface AttemptPlan {
  /** All of the job's. */
  readonly targets: readonly Target[];
  /** The names of those to build. */
  readonly due: readonly string[];
  /** `with-build` makes building and delivering one run of Docker. With `never`, the targets end as `withheld`. */
  readonly delivers: "with-build" | "after-build" | "never";
  /** All reused layers are read before delivery, and a loaded image's after it. Without it, `auto` chooses among them. */
  readonly checksLayers: boolean;
  /** Which attempt this is, of those that count against `max-attempts`. */
  readonly number: number;
  readonly jobStartedAt: number;
}

/** What stays the same through one attempt. */
export interface Scope {
  readonly job: Job;
  readonly settings: PipelinePolicy;
  readonly checks: Checks;
  readonly tags: TagWatch;
  /** Ends only when the job is cancelled. */
  readonly session: Session;
  /** Ends at `attempt-timeout` too. */
  readonly limited: Session;
  /** Ends at a stall too. It is for the user's own build and pushes. */
  readonly watched: Session & { watch: SilenceWatch };
  /** Ends a little after `attempt-timeout`. */
  readonly late: Session;
}

export interface TargetFailure {
  readonly target: string;
  /** The builder or the command failed, and `target` is just any unfinished one. */
  readonly isOfNoTarget?: boolean;
  /** The other targets that are sure to need the same failed step. */
  readonly sharedWith?: readonly string[];
  /** Not redacted. */
  readonly diagnosis: Diagnosis;
  /** Another job moved the tag, and building again would only take it back from that job. */
  readonly tagWasTaken?: boolean;
  /** Set once the layers have been checked. */
  readonly damagedLayers?: readonly FoundLayer[];
  /** Set once the disks have been measured. */
  readonly disk?: DiskVerdict;
}

/** An attempt after some of its stages. */
export interface SoFar {
  readonly plan: AttemptPlan;
  readonly startedAt: number;
  /** All of the job's. */
  readonly targets: readonly Target[];
  /** The first one decides what happens next. */
  readonly failures: readonly TargetFailure[];
  /** A build that failed only after its push, in the export of its cache. It fails no target. */
  readonly failedCacheExport: TargetFailure | null;
  /** Null when no build could start. */
  readonly transcript: Transcript | null;
  readonly watchedDisks: readonly WatchedDisk[];
  /** What `auto` expected of the build before it began. */
  readonly foresight?: Foresight;
  /** The steps that were not cached in the run that delivered. */
  readonly ranToDeliver: readonly Step[];
  /** The metadata files of the last run before delivery, by target. They tell a check which layers have checksums. */
  readonly provenances: ReadonlyMap<string, string | null>;
}

export type Stage = (scope: Scope, soFar: SoFar) => Promise<SoFar>;

export interface JudgedFailure extends TargetFailure {
  /** The diagnosis for the user: redacted, with its file, and in a Bake with its target. */
  readonly shown: Diagnosis;
}

export interface AttemptResult extends SoFar {
  readonly failures: readonly JudgedFailure[];
  readonly durationMs: number;
  readonly contents: Contents;
  readonly sharedBuilder: string | null;
}

export function dueIn({ plan, targets }: SoFar): Target[] {
  return targets.filter(({ name }) => plan.due.includes(name));
}

export function withChanged(soFar: SoFar, newer: readonly Target[]): SoFar {
  return { ...soFar, targets: withTargets(soFar.targets, newer) };
}

export function isUnbuilt({ status, isOnlyLinked }: Target): boolean {
  return status === "pending" && !isOnlyLinked;
}

/** One failure, as recovery sees it. */
export function failedAttemptOf(soFar: SoFar, failure: TargetFailure, remedies: Remedy[] = []): JudgedAttempt {
  const { target, diagnosis, damagedLayers = [], disk = noDiskFault } = failure;
  const { plan, targets, transcript, watchedDisks } = soFar;
  const buildOf = ({ name, request, imageId, transcript: own }: Target) => ({
    name,
    request,
    imageId,
    transcript: transcript && (own ?? transcript),
  });
  return {
    ...buildOf(targetNamed(targets, target)),
    siblings: targetsToBuild(targets).flatMap((other) => (other.name === target ? [] : buildOf(other))),
    diagnosis,
    damagedLayers,
    disk,
    remedies,
    watchedDisks,
    attempts: plan.number,
    startedAt: plan.jobStartedAt,
    attemptStartedAt: soFar.startedAt,
  };
}
