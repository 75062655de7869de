// The job of `docker build`: one target, built by one command.

import { runBuild } from "../build/run-build.ts";
import { checkRequest } from "../context/preflight.ts";
import type { Session } from "../core/session.ts";
import { commandLine } from "../request/arguments.ts";
import { type BuildRequest, type Builds, withoutFlags } from "../request/request.ts";
import { notLoadedWarning, obstacleToDefaultLoad, withImage } from "./default-load.ts";
import type { Job, JobRun } from "./job.ts";
import { plannedDeliveries } from "./planned-deliveries.ts";
import { newTarget, type Target, targetNamed } from "./target.ts";

const NAME = "default";

/** Refuses what this Docker cannot do. */
export function dockerBuildJob({ docker }: Session, request: BuildRequest): Job {
  checkRequest(request);
  // The metadata file is ours to write.
  commandLine(withoutFlags(request, "metadata-file"), docker);
  return { targets: [newTarget(NAME, request, plannedDeliveries(request))], run };
}

async function run(session: Session, targets: readonly Target[], requests: Builds): Promise<JobRun> {
  const target = targetNamed(targets, NAME);
  return build(session, target, requests.get(NAME) ?? target.request, null);
}

async function build(
  session: Session,
  given: Target,
  request: BuildRequest,
  obstacleToLoad: string | null,
): Promise<JobRun> {
  const built = await session.log.relay((write) => runBuild(session, request, write));
  const obstacle = await obstacleToDefaultLoad(session, request, built);
  if (obstacle) {
    const unloaded = { ...given, request: withoutFlags(given.request, "load"), deliveries: [] };
    return build(session, unloaded, withoutFlags(request, "load"), obstacle);
  }
  const { target, wentNowhere } = withImage(session, given, request, built);
  if (wentNowhere) session.log.warn(notLoadedWarning(obstacleToLoad));
  const failed = built.exitCode === 0 ? null : { target: NAME, trouble: built };
  return { targets: [target], transcript: built.transcript, builds: new Map([[NAME, built]]), failed };
}
