// The job of `docker build`: one target, built by one command.

import { runBuild } from "../build/run-build.ts";
import { checkRequest } from "../context/preflight.ts";
import type { Session } from "../core/session.ts";
import { commandLine } from "../request/arguments.ts";
import { type BuildRequest, withoutFlags } from "../request/request.ts";
import { notLoadedWarning, obstacleToDefaultLoad } from "./default-load.ts";
import { deliver, noteBuild, wentNowhere } from "./deliver.ts";
import type { Job, JobRun, Targets } from "./job.ts";
import { plannedDeliveries } from "./planned-deliveries.ts";

/** Refuses what this Docker cannot do. */
export function dockerBuildJob({ docker }: Session, request: BuildRequest): Job {
  checkRequest(request);
  // The metadata file is ours to write.
  commandLine(withoutFlags(request, "metadata-file"), docker);
  const deliveries = plannedDeliveries(request);
  return { targets: [{ name: "default", request, deliveries, status: "pending", imageId: null, metadata: null }], run };
}

async function run(session: Session, [target]: Targets, obstacleToLoad: string | null = null): Promise<JobRun> {
  const result = await deliver(session, target, (request) =>
    session.log.relay(async (write) =>
      noteBuild(session, target, request, await runBuild(session, request, write), write),
    ),
  );
  if (wentNowhere(target)) session.log.warn(notLoadedWarning(obstacleToLoad));
  const obstacle = result.failed && (await obstacleToDefaultLoad(session, target.request, result.failed.command));
  if (!obstacle) return result;
  target.request = withoutFlags(target.request, "load");
  target.deliveries = [];
  return run(session, [target], obstacle);
}
