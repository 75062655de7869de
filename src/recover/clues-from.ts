import { readDockerfile } from "../context/read-dockerfile.ts";
import type { Session } from "../core/session.ts";
import type { Builder } from "../docker/builder/builder.ts";
import { isSameImage } from "../docker/reference.ts";
import { parseDockerfile } from "../dockerfile/dockerfile.ts";
import { externalImages } from "../dockerfile/stage-graph.ts";
import type { Clues } from "../health/clues.ts";
import { asksToLoad, asksToPush, loadedTagsOf, namesNoOutput } from "../request/exports.ts";
import { type BuildRequest, hasFlag, platformsOf } from "../request/request.ts";
import type { FailedAttempt, TargetBuild } from "./treatment.ts";

/** The clues cover all unfinished targets, so that damage under several of them is repaired once. */
export async function cluesFrom(session: Session, failed: FailedAttempt, builder: Builder): Promise<Clues> {
  const { diagnosis, request, transcript } = failed;
  const builds = [failed, ...failed.siblings];
  const bases = [...new Set((await Promise.all(builds.map((build) => basesOf(session, build)))).flat())];
  const loads = (each: BuildRequest) =>
    asksToLoad(each) || (builder.buildsInDaemon && (namesNoOutput(each) || asksToPush(each)));
  const loadedTags = builds.flatMap((build) => (loads(build.request) ? loadedTagsOf(build.request) : []));
  return {
    cause: diagnosis.cause,
    build: transcript && { request, transcript, failed: diagnosis.step?.instruction ? diagnosis.step : null },
    damagedLayers: failed.damagedLayers,
    prunable: diagnosis.prunable,
    since: failed.attemptStartedAt,
    bases,
    lostBases: [],
    repairedBases: [],
    platforms: platformsOf(request),
    results: builds.flatMap((build) => [...loadedTagsOf(build.request), ...(build.imageId ? [build.imageId] : [])]),
    // A build that starts from its own earlier result needs that image to make the next one.
    replacedTags: loadedTags.filter((tag) => !bases.some((base) => isSameImage(base, tag))),
    legacy: transcript?.legacy ?? false,
    noCache: hasFlag(request, "no-cache"),
    loadFailed: diagnosis.failure.kind === "load",
  };
}

async function basesOf(session: Session, { request, transcript }: TargetBuild): Promise<string[]> {
  const steps = transcript?.steps ?? [];
  const hasStarted = steps.some(({ instruction, operation }) => instruction || operation === "pull-image");
  // An image whose metadata was loaded may belong to a stage that is not built.
  const named = steps.flatMap(({ operation, image, phase }) =>
    image && phase === "pull" && (operation === "load-metadata") !== hasStarted ? image : [],
  );
  // The legacy builder prints a FROM with its variables unexpanded, among lines that any RUN can imitate.
  if (!transcript?.legacy && (hasStarted || named.length > 0)) return named;
  // A build that failed before it named any base may still start from its own tag.
  const source = await readDockerfile(session, request).catch(() => null);
  return source ? externalImages(parseDockerfile(source)) : [];
}
