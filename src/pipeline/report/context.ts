import { hostname } from "node:os";
import type { Session } from "../../core/session.ts";
import { DAEMON_DRIVER } from "../../docker/builder/drivers.ts";
import { buildxVersion } from "../../docker/client.ts";
import { storeShownBy } from "../../docker/store/stores.ts";
import type { Transcript } from "../../log/transcript.ts";

/** What built the image. What is not known is null. */
export type Tools = Record<"docker" | "buildx" | "builder" | "driver" | "store", string | null>;

/** Where and when a run took place. Written as it is into reports. */
export type Context = Tools &
  Record<"repository" | "commit" | "ref" | "workflow" | "job" | "runId" | "runAttempt", string | null> &
  Record<"startedAt" | "runner", string>;

export const unknownTools: Tools = { docker: null, buildx: null, builder: null, driver: null, store: null };

/** Asks beside the build. The returned function gives what is known by then, and waits for no answer. */
export function identifyTools({ docker }: Session): (transcript: Transcript | null) => Promise<Tools> {
  const stop = new AbortController();
  let buildx: string | null = null;
  // The build starts first.
  setImmediate(async () => {
    buildx = await buildxVersion(docker, stop.signal).catch(() => null);
  });
  return async (transcript) => {
    stop.abort();
    // Every attempt has asked the daemon, in order to watch its disks.
    const info = docker.hasCli ? (await docker.apiClient().catch(() => null))?.knownInfo() : null;
    const driver = docker.buildx ? (transcript?.builder?.driver ?? null) : DAEMON_DRIVER;
    const store = info ? (storeShownBy({ info }).name ?? info.Driver ?? null) : null;
    return { docker: info?.ServerVersion ?? null, buildx, builder: transcript?.builder?.name ?? null, driver, store };
  };
}

/** From GitHub's variables, or else GitLab's. */
export function contextOf(tools: Tools, env = process.env): Context {
  return {
    startedAt: new Date(performance.timeOrigin).toISOString(),
    repository: env.GITHUB_REPOSITORY || env.CI_PROJECT_PATH || null,
    commit: env.GITHUB_SHA || env.CI_COMMIT_SHA || null,
    ref: env.GITHUB_REF || env.CI_COMMIT_REF_NAME || null,
    workflow: env.GITHUB_WORKFLOW || env.CI_PIPELINE_NAME || null,
    job: env.GITHUB_JOB || env.CI_JOB_NAME || null,
    runId: env.GITHUB_RUN_ID || env.CI_PIPELINE_ID || null,
    runAttempt: env.GITHUB_RUN_ATTEMPT || null,
    runner: env.RUNNER_NAME || env.CI_RUNNER_DESCRIPTION || hostname(),
    ...tools,
  };
}
