// What surrounds one target's build, whichever command runs it: finishing an earlier push, and noting what arrived.

import type { BuildRun, Recording } from "../build/run-build.ts";
import type { Session, Write } from "../core/session.ts";
import { tagImage } from "../docker/images.ts";
import { asksToPush, loadedTagsOf, namesNoOutput, onlyEvaluates } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";
import { loadedByDefault } from "./default-load.ts";
import { deliveriesOf, isPushed, type JobRun, namesOf, retriesPush, type Target } from "./job.ts";
import { loadsOf } from "./planned-deliveries.ts";

/** Calls `build` as often as the target needs, which after a push may be never. It marks the target as built, if it is. */
export async function deliver(
  session: Session,
  target: Target,
  build: (request: BuildRequest) => Promise<JobRun>,
): Promise<JobRun> {
  // The code for pushes is loaded only after a build that has some.
  const oneDigest = () => import("../push/one-digest.ts");
  const { request } = target;
  const result = await (retriesPush(target) ? (await oneDigest()).resumePush(session, target, build) : build(request));
  if (result.failed) {
    // For the retry, if the registry was not asked or did not answer when the build began.
    if (target.pushing && !session.signal.aborted)
      await (await import("../push/look-up.ts")).noteTagsBeforePush(session, target);
    return result;
  }
  const command = isPushed(target) ? null : await (await oneDigest()).alignDigests(session, target);
  if (command) return { ...result, failed: { target, command } };

  if (leavesOutputToBuilder(request))
    target.deliveries = loadedByDefault(session, result.transcript) ? loadsOf(request) : [];
  for (const load of deliveriesOf(target, "load")) load.state = "unverified";
  target.status = "built";
  return result;
}

/** Then some builders load the image, and others keep it in their cache. */
function leavesOutputToBuilder(request: BuildRequest): boolean {
  return namesNoOutput(request) && !onlyEvaluates(request);
}

export function wentNowhere({ request, status, deliveries }: Target): boolean {
  return status === "built" && leavesOutputToBuilder(request) && deliveries.length === 0;
}

/** Takes a build's results into the target. Without buildx it also pushes, and shows that through `write`. */
export async function noteBuild(
  session: Session,
  target: Target,
  request: BuildRequest,
  build: BuildRun,
  write: Write,
): Promise<JobRun> {
  target.imageId = build.imageId;
  target.metadata = build.metadata;
  let command: Recording | null = build.exitCode === 0 ? null : build;
  if (asksToPush(request) && !onlyEvaluates(request)) {
    command = await (await import("../push/record.ts")).recordPushes(session, target, request, build, write);
  }
  if (!command) await restorePushedTags(session, target, request);
  return { transcript: build.transcript, failed: command && { target, command } };
}

/** A tag that an earlier attempt pushed has left the request, but the loaded image must still get it. */
async function restorePushedTags(session: Session, target: Target, request: BuildRequest): Promise<void> {
  const builtTags = loadedTagsOf(request);
  for (const tag of namesOf(deliveriesOf(target, "load")).filter((name) => !builtTags.includes(name))) {
    // Verification names a tag that could not be restored.
    await tagImage(session, builtTags[0] ?? "", tag).catch(() => {});
  }
}
