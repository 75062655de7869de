import { readFileSync } from "node:fs";
import type { PullRequestCommit } from "../context/git-context.ts";
import { parseBoolean } from "../docker/boolean.ts";

/** What the runner says about the job. */
export interface WorkflowRun {
  serverUrl: string;
  /** `owner/name`. */
  repository: string;
  /** Where a pull request comes from: a fork, or the repository itself. */
  headRepository: string | null;
  isPrivate: boolean;
  workspace: string;
  /** This attempt's page. */
  url: string;
  /** The repository at this run's commit, as a Git context. */
  defaultContext: string;
  /** Where the run is for a pull request, the default context's commit. */
  pullRequest: PullRequestCommit | null;
}

interface Event {
  repository?: { private?: boolean };
  pull_request?: { head?: { sha?: string; repo?: { full_name?: string } | null } };
}

export function readWorkflowRun(env = process.env): WorkflowRun {
  const serverUrl = (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, "");
  const repository = env.GITHUB_REPOSITORY ?? "";
  const event = readEvent(env.GITHUB_EVENT_PATH);
  const ref = env.GITHUB_REF ?? "";
  const wantsHead = parseSwitch(env.DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF) === true || ref.endsWith("/head");
  const pullRef = ref.startsWith("refs/pull/") && (wantsHead ? ref.replace(/\/merge$/, "/head") : ref);
  const commit = pullRef && wantsHead ? (event.pull_request?.head?.sha ?? pullRef) : env.GITHUB_SHA || ref;
  const remote = `${serverUrl}/${repository}.git`;
  return {
    serverUrl,
    repository,
    headRepository: event.pull_request?.head?.repo?.full_name ?? null,
    // Provenance in `max` mode publishes build arguments, so a repository is private unless the event says otherwise.
    isPrivate: event.repository?.private !== false,
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    url: `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID}/attempts/${env.GITHUB_RUN_ATTEMPT || 1}`,
    defaultContext: `${remote}#${commit}`,
    pullRequest: pullRef ? { remote, commit, ref: pullRef } : null,
  };
}

export function expandDefaultContext(text: string, { defaultContext }: WorkflowRun): string {
  return text.replace(/\{\{\{?\s*defaultContext\s*\}\}\}?/gi, () => defaultContext);
}

/** The spellings that Docker's tools accept. Null for anything else. */
export function parseSwitch(text = ""): boolean | null {
  return parseBoolean(text.trim());
}

function readEvent(path = ""): Event {
  try {
    return JSON.parse(readFileSync(path, "utf8")) ?? {};
  } catch {
    return {};
  }
}
