import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { type Builder, inspectAnew } from "../docker/builder/builder.ts";
import type { WatchedDisk } from "../docker/disk/disk-space.ts";
import type { FoundLayer } from "../health/contents/result.ts";
import type { Obstacle } from "../health/plan/actions.ts";
import type { Remedy } from "../health/remedy.ts";
import type { Transcript } from "../log/transcript.ts";
import { type BuildRequest, flagValue } from "../request/request.ts";

/** What one attempt did for one target. */
export interface TargetBuild {
  name: string;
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
  /** Replaces the usual warning before the next build. */
  warning?: string;
  /** If the failure comes back, it gets this treatment again and not the next one. */
  repeat?: boolean;
  /** The bases whose layers were replaced. */
  repairedBases?: readonly string[];
  /** For the final failure. */
  obstacle?: Obstacle;
}

export const nothingToDo: Treated = { verdict: "nothing-to-do", remedies: [] };

/** The builder that ran the build, even if another job has selected a different one since. A deletion needs it as it is now. */
export function builderOf({ docker, signal }: Session, { transcript, request }: FailedAttempt): Promise<Builder> {
  return inspectAnew(docker, transcript?.builder?.name ?? flagValue(request, "builder"), signal);
}
