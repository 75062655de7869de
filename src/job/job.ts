import type { Recording } from "../build/run-build.ts";
import type { Session } from "../core/session.ts";
import type { Transcript } from "../log/transcript.ts";
import type { Builds } from "../request/request.ts";
import type { Target } from "./target.ts";
import type { Trouble } from "./update.ts";

/** What one run of the action or the CLI builds. */
export interface Job {
  /** As they are before the first attempt. */
  targets: readonly Target[];
  /** Its failures name their target, and its results have Bake's shape. */
  isBake?: boolean;
  /** Runs Docker once. `targets` are all of the job's, as they are now, and `requests` says which to build, and how. */
  run(session: Session, targets: readonly Target[], requests: Builds): Promise<JobRun>;
}

export interface JobRun {
  /** Those that took part, with what Docker reported of their images. */
  targets: readonly Target[];
  /** Null when no build started. */
  transcript: Transcript | null;
  /** Each requested target's share of the run, by its name. Its exit code is 0 if Docker finished that target. */
  builds: ReadonlyMap<string, Recording>;
  failed: Blamed | null;
}

export interface Blamed {
  trouble: Trouble;
  /** Null when the builder or the command failed. */
  target: string | null;
  /** The other targets that are sure to need the same failed step. */
  sharedWith?: readonly string[];
}
