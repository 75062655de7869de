// Given a commit's hash, BuildKit before 0.17 fetches only branches and tags, and a pull request's commit is on neither.
// Building the ref instead could build a later push. But BuildKit keeps one copy of each repository, and looks there first.
import { randomUUID } from "node:crypto";
import type { PullRequestCommit } from "../context/git-context.ts";
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import type { Job, JobRun } from "../job/job.ts";
import type { BuildRequest, FlagName } from "../request/request.ts";
import { runSideBuild } from "../side/side-build.ts";

/** Git's words: two for a checkout, and two where the context keeps its `.git`. */
const NO_SUCH_COMMIT = /reference is not a tree|unable to read tree|nonexistent object|could not get object info/;
/** They choose the builder's node, and log in to the repository. */
const FETCH_FLAGS: FlagName[] = ["builder", "platform", "secret"];

/** The same job. Where its builder misses the commit, it has the builder fetch the ref, and runs once more. */
export function withPullRequestCommit(job: Job, wanted: PullRequestCommit | null | undefined): Job {
  if (!wanted) return job;
  const run: Job["run"] = async (session, targets, requests) => {
    const first = await job.run(session, targets, requests);
    const request = requests.get(first.failed?.target ?? "") ?? [...requests.values()][0];
    // A finished target may have been pushed, which is never repeated.
    const hasFinishedOne = [...first.builds.values()].some(({ exitCode }) => exitCode === 0);
    if (!request || hasFinishedOne || !missesCommit(first, wanted)) return first;

    session.log.info(
      `This builder finds ${wanted.commit} only through ${wanted.ref}. Fetching that, and building again.`,
    );
    const fetched = await fetchRef(session, request, wanted);
    const { kind } = diagnose(fetched.transcript, fetched.exitCode ?? 1).failure;
    if (kind === "registry" || kind === "engine") return { ...first, failed: { target: null, trouble: fetched } };
    const second = await job.run(session, targets, requests);
    if (!second.failed || !missesCommit(second, wanted)) return second;
    return { ...second, failed: { ...second.failed, trouble: outOfReach(wanted) } };
  };
  return { ...job, run };
}

function missesCommit({ transcript }: JobRun, { commit }: PullRequestCommit): boolean {
  const failed = transcript?.steps.filter(({ status, phase }) => status === "failed" && phase !== "run") ?? [];
  const texts = failed.map(({ name, output }) => [name, ...output].join("\n"));
  return texts.some((text) => text.includes(commit) && NO_SUCH_COMMIT.test(text));
}

/** It asks for a Dockerfile that is not there, so it ends after the fetch and runs nothing from a later push. */
function fetchRef(session: Session, { flags, env }: BuildRequest, { remote, ref }: PullRequestCommit) {
  const kept = flags.filter(({ name }) => FETCH_FLAGS.includes(name));
  const follows = { context: `${remote}#${ref}`, flags: kept, env, stdinFile: null };
  return runSideBuild(session, { follows, flags: [{ name: "file", value: `buildmedic-${randomUUID()}` }] });
}

function outOfReach({ commit, ref }: PullRequestCommit): Refusal {
  return new Refusal(
    "config/unsupported",
    `this builder cannot fetch the run's commit ${commit}: BuildKit before 0.17 needs ${ref} for that, which no longer names it`,
    "use the pull request's newest run; to build this commit, upgrade to Docker 27.4 or build from a checkout",
  );
}
