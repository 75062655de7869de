// The inputs that both actions have, and the ways to read one.
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { getInput } from "@actions/core";
import { createCache } from "../../cache/cache.ts";
import { parseCacheOptions, parseTimeout } from "../../cache/options.ts";
import type { CacheService } from "../../cache/service/client.ts";
import type { WorkflowPlace } from "../../changes/job-place.ts";
import { withRepositoryFile } from "../../github/repository-path.ts";
import type { WorkflowRun } from "../../github/workflow-run.ts";
import { parseOnOff, parseRunInputs, type RunInputs } from "../../pipeline/run.ts";
import { createScratch } from "../../pipeline/with-session.ts";
import { parseBuilders } from "../../request/builder.ts";
import { type ListRule, parseList } from "./input-lists.ts";

type Client = Omit<CacheService, "timeoutSeconds">;

/** The runner gives these variables to an action, and not to a `run:` step. */
const ONLY_FOR_ACTIONS = /^(?:INPUT_|ACTIONS_(?:RUNTIME_|CACHE_|RESULTS_))/i;

export function readCommonInputs(run: WorkflowRun): RunInputs {
  const client = { program: join(dirname(process.argv[1] ?? ""), "cache-client.js"), idle: [] };
  return {
    ...parseRunInputs(getInput),
    cache: /^(none)?$/i.test(getInput("cache")) ? undefined : readCache(run, client),
    workflow: readWorkflowPlace(run, client),
    pullRequest: run.pullRequest,
    withFile: withRepositoryFile(run),
    hiddenFromTest: ONLY_FOR_ACTIONS,
    scratch: createScratch(process.env.RUNNER_TEMP || tmpdir()),
  };
}

function readCache({ workspace }: WorkflowRun, client: Client) {
  const { GITHUB_WORKFLOW = "", GITHUB_JOB = "", BUILDMEDIC_CACHE_TIMEOUT = "" } = process.env;
  return createCache(
    parseCacheOptions(getInput("cache"), getInput("cache-key")),
    { ...client, timeoutSeconds: parseTimeout(BUILDMEDIC_CACHE_TIMEOUT) },
    // A job's matrix values reach an action only as the default of an input.
    { workspace, names: [GITHUB_WORKFLOW, GITHUB_JOB, getInput("cache-matrix")] },
  );
}

function readWorkflowPlace({ workspace }: WorkflowRun, client: Client): WorkflowPlace {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL, ACTIONS_CACHE_URL, BUILDMEDIC_CACHE_TIMEOUT } = process.env;
  const hasService = ACTIONS_RUNTIME_TOKEN && (ACTIONS_RESULTS_URL || ACTIONS_CACHE_URL);
  // Only a build with the `cache` input is refused for a bad value.
  const timeoutSeconds = Number(BUILDMEDIC_CACHE_TIMEOUT) > 0 ? Number(BUILDMEDIC_CACHE_TIMEOUT) : null;
  const service = hasService ? { ...client, timeoutSeconds } : null;
  return { workspace, names: [getInput("cache-matrix"), getInput("cache-key")], service };
}

/** Empty for the selected one. */
export function readFirstBuilder(): string[] {
  return parseBuilders(getInput("builder"), process.env).slice(0, 1);
}

export function readList(input: string, rule: ListRule): string[] {
  return parseList(input, getInput(input), rule);
}

export function isOn(input: string): boolean {
  return parseOnOff(input, getInput);
}
