import type { BuildRun, Recording } from "../build/run-build.ts";
import { codeOf, Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import { callApi } from "../docker/api-call.ts";
import { parseBoolean } from "../docker/boolean.ts";
import { inspectBuilder } from "../docker/builder/builder.ts";
import { featuresOf } from "../docker/builder/drivers.ts";
import { inspectImage } from "../docker/images.ts";
import { namesNoOutput, onlyEvaluates, tagsOf } from "../request/exports.ts";
import { type BuildRequest, environmentValue, flagValue, hasFlag, withFlags } from "../request/request.ts";
import { loadsOf } from "./planned-deliveries.ts";
import type { Target } from "./target.ts";

/** `docker build -t NAME` leaves the image in the daemon. buildx does so only on some builders, unless it is asked. */
export function withDefaultLoad(request: BuildRequest): BuildRequest {
  const isTurnedOff = parseBoolean(environmentValue(request, "BUILDX_NO_DEFAULT_LOAD") ?? "") === true;
  const applies = hasFlag(request, "tag") && namesNoOutput(request) && !onlyEvaluates(request) && !isTurnedOff;
  return applies ? withFlags(request, { name: "load", optional: true }) : request;
}

/**
 * Why the load that we added can never work here. Null when there is none, or when the build failed for another reason.
 * Throws if a tag names an image already, since after a green build `docker run` would run that one.
 */
export async function obstacleToDefaultLoad(
  session: Session,
  request: BuildRequest,
  build: Recording,
): Promise<string | null> {
  const obstacle = await findObstacle(session, request, build);
  if (!obstacle) return null;
  for (const tag of tagsOf(request)) {
    if (!(await inspectImage(session, tag).catch(() => null))) continue;
    const message = `the image cannot be loaded, and ${tag} still names an older image: ${obstacle}`;
    const hint =
      "use --push to publish it, --output to write it to a file, or --output type=cacheonly to only build it";
    throw new Refusal("config/unsupported", message, hint);
  }
  return obstacle;
}

async function findObstacle(
  session: Session,
  request: BuildRequest,
  { exitCode, transcript }: Recording,
): Promise<string | null> {
  if (!exitCode || !request.flags.some(({ name, optional }) => name === "load" && optional)) return null;
  const { failure, cause } = diagnose(transcript, exitCode);
  if (failure.reason === "unsupported") {
    if (cause.includes("multi-node builds")) return "buildx cannot load what several nodes built";
    return cause.includes("manifest lists")
      ? "only the containerd image store holds an image with several platforms or with attestations"
      : null;
  }
  if (!["load/import-failed", "engine/unavailable"].includes(codeOf(failure))) return null;

  const builder =
    transcript.builder ??
    (await inspectBuilder(session.docker, flagValue(request, "builder"), session.signal).catch(() => null));
  // These builders run in the daemon, so there is one, and recovery waits for it.
  if (!builder || featuresOf(builder).needsDaemon) return null;
  const answer = await callApi(session, (api) => api.ping()).catch(() => null);
  return answer === null && !session.signal.aborted ? "no Docker daemon answers on this machine" : null;
}

/**
 * Takes a build's image into the target. With no output named, the docker driver loads it, and so does any builder made
 * with `default-load`. The others keep it in their cache, and then it `wentNowhere`.
 */
export function withImage({ docker }: Session, target: Target, request: BuildRequest, build: BuildRun) {
  const { exitCode, transcript, imageId, metadata } = build;
  const isLeftToBuilder = exitCode === 0 && [request, target.request].every(namesNoOutput) && !onlyEvaluates(request);
  const isLoaded = !docker.buildx || transcript.steps.some(({ operation }) => operation?.startsWith("export-"));
  const deliveries = !isLeftToBuilder ? target.deliveries : isLoaded ? loadsOf(request) : [];
  return { target: { ...target, imageId, metadata, deliveries }, wentNowhere: isLeftToBuilder && !isLoaded };
}

export function notLoadedWarning(obstacle: string | null): string {
  return obstacle
    ? `the image was not loaded, so its tags are unchanged on this machine: ${obstacle}. Use --push to publish it, or --output to write it to a file.`
    : 'the image was not loaded: this builder keeps the result in its cache unless an output is named. Set "load: true" (--load) to use it on this machine, or "push: true" (--push) to publish it.';
}
