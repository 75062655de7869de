import { stat } from "node:fs/promises";
import { hostname } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Session } from "../../core/session.ts";
import { readState, writeState } from "../../core/state.ts";
import { inspectBuilder } from "../../docker/builder/builder.ts";
import { DAEMON_DRIVER } from "../../docker/builder/drivers.ts";
import { buildxVersion, findBuildxPlugin } from "../../docker/client.ts";
import { storeShownBy } from "../../docker/store/stores.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import type { Transcript } from "../../log/transcript.ts";

/** What built the image. What is not known is null. */
export type Tools = Record<"docker" | "buildx" | "buildkit" | "builder" | "driver" | "store", string | null>;

/** Where and when a run took place. Written as it is into reports. */
export type Context = Tools &
  Record<"repository" | "commit" | "ref" | "workflow" | "job" | "runId" | "runAttempt", string | null> &
  Record<"startedAt" | "runner", string>;

export const unknownTools: Tools = {
  docker: null,
  buildx: null,
  buildkit: null,
  builder: null,
  driver: null,
  store: null,
};

/** Only the builder knows BuildKit's version. Asking takes a tenth of a second, which a shorter run would feel. */
const WORTH_ASKING_MS = 5000;
const ASK_SECONDS = 5;

async function buildkitOf(session: Session, builder: string | null): Promise<string | null> {
  if (!builder || !(reportLogPath() || performance.now() > WORTH_ASKING_MS)) return null;
  const found = await inspectBuilder(session.docker, builder, withTimeLimit(session, ASK_SECONDS).signal);
  return found.buildkitVersion?.replace(/^v/, "") ?? null;
}

export function reportLogPath(): string | undefined {
  return process.env.BUILDMEDIC_REPORT_LOG?.trim();
}

/** Asking takes CPU from the build's start, so the answer is remembered for as long as the plugin's file is the same. */
async function buildxOf(session: Session): Promise<string | null> {
  const { docker } = session;
  const plugin = docker.buildx && docker.hasCli && findBuildxPlugin();
  const file = plugin && (await stat(plugin));
  const key = file && { kind: "buildx", name: `${plugin} ${file.ino} ${file.ctimeMs}` };
  const known = key && readState<string>(key);
  if (known) return known;
  const version = await buildxVersion(docker, withTimeLimit(session, ASK_SECONDS).signal);
  if (key && version) writeState(key, version);
  return version;
}

/** Asks beside the build. */
export function identifyTools(session: Session): (transcript: Transcript | null) => Promise<Tools> {
  const { docker } = session;
  // The build starts first.
  const asking = setImmediate().then(() => buildxOf(session).catch(() => null));
  return async (transcript) => {
    // Every attempt has asked the daemon, in order to watch its disks.
    const info = docker.hasCli ? (await docker.apiClient().catch(() => null))?.knownInfo() : null;
    const driver = docker.buildx ? (transcript?.builder?.driver ?? null) : DAEMON_DRIVER;
    const store = info ? (storeShownBy({ info }).name ?? info.Driver ?? null) : null;
    const builder = transcript?.builder?.name ?? null;
    const buildkit = await buildkitOf(session, builder).catch(() => null);
    return { docker: info?.ServerVersion ?? null, buildx: await asking, buildkit, builder, driver, store };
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
