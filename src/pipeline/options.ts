import type { BuildCache } from "../cache/cache.ts";
import type { WorkflowPlace } from "../changes/job-place.ts";
import type { PullRequestCommit } from "../context/git-context.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { BuildRequest } from "../request/request.ts";
import type { Settings } from "./settings.ts";

/** What the action and the CLI do differently. */
export interface PipelineOptions {
  /** Sets the failure's `file`: from the repository's root, or from the working directory. */
  withFile(diagnosis: Diagnosis, request: BuildRequest): Diagnosis | Promise<Diagnosis>;
  /** Shows a failure that waits for its verdict, in place of a notice. */
  showEarly?(diagnosis: Diagnosis): void;
  cache?: BuildCache;
  /** For the record of inputs. */
  workflow?: WorkflowPlace;
  pullRequest?: PullRequestCommit | null;
  /** Matches the names of the variables that the `test` commands do not inherit. */
  hiddenFromTest?: RegExp;
  /** After a target has failed, finishes those that are not built on it. */
  keepGoing?: boolean;
  /** Loads and pushes only once every target has built. */
  allOrNothing?: boolean;
}

export type PipelinePolicy = Settings & PipelineOptions;
