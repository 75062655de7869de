// Where a job runs, and so which record is its own.
import { hash } from "node:crypto";
import { relative } from "node:path";
import type { CacheService } from "../cache/service/client.ts";
import { sourceOf, type WorkflowJob } from "../cache/service/keys.ts";
import type { Job } from "../job/job.ts";
import type { Target } from "../job/target.ts";
import { tagsOf } from "../request/exports.ts";
import { flagValue } from "../request/request.ts";

/** What only an action knows. */
export interface WorkflowPlace extends Pick<WorkflowJob, "workspace"> {
  /** What keeps records apart: the matrix values, and `cache-key`. */
  names: readonly string[];
  /** Null where the runner offers none. */
  service: CacheService | null;
}

export type JobPlace = ReturnType<typeof placeOf>;

export function placeOf({ targets, isBake }: Job, workflow: WorkflowPlace | undefined, env = process.env) {
  const workspace = workflow?.workspace ?? "/";
  const imageOf = ({ name, request }: Target) => shortHash(name, sourceOf(request, workspace));
  const repositoriesOf = ({ request }: Target) => [
    ...new Set(tagsOf(request).map((tag) => tag.replace(/:[^:/]*$/, ""))),
  ];
  // `GITHUB_ACTION` tells the steps of one job apart, which may build one Dockerfile with other arguments.
  const step = [env.GITHUB_WORKFLOW, env.GITHUB_JOB ?? env.CI_JOB_NAME, env.GITHUB_ACTION];
  const variantOf = (target: Target) =>
    shortHash(step, flagValue(target.request, "target"), repositoriesOf(target).sort());
  // A Bake's record is the same whichever of its targets are asked for.
  const project = isBake ? relative(workspace, ".") : targets.map(imageOf);
  const repository = env.GITHUB_REPOSITORY || null;
  const commit = env.GITHUB_SHA || env.CI_COMMIT_SHA || null;
  return {
    record: shortHash(repository, project, workflow?.names, process.platform, process.arch),
    /** Tells this job's entries in the Actions cache from those of others that build the same. */
    job: shortHash(targets.map((target) => [imageOf(target), variantOf(target)])),
    imageOf,
    variantOf,
    service: workflow?.service ?? null,
    commit,
    branch: env.GITHUB_REF || null,
    baseBranch: env.GITHUB_BASE_REF ? `refs/heads/${env.GITHUB_BASE_REF}` : null,
    /** Anyone who can read the Actions cache can see these. */
    publicValues: [env.GITHUB_REF, env.GITHUB_REF_NAME, env.GITHUB_RUN_ID, env.GITHUB_RUN_NUMBER, repository],
    isOurRepository: (remote: string) =>
      repository !== null &&
      /([^/:]+\/[^/]+?)(\.git)?\/*$/.exec(remote.toLowerCase())?.[1] === repository.toLowerCase(),
  };
}

export function shortHash(...parts: unknown[]): string {
  return hash("sha256", JSON.stringify(parts)).slice(0, 16);
}
