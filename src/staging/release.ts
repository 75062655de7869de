// Delivers a staged image that has passed its test: the same bytes, under the user's names.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { hints } from "../diagnose/hints.ts";
import { daemonMessage, statusOf } from "../docker/api-call.ts";
import { inspectImage, tagImage } from "../docker/images.ts";
import { blobPath, manifestsIn, readLayout } from "../docker/oci-layout.ts";
import { pushedNamesOf } from "../job/planned-deliveries.ts";
import type { Passed } from "../job/staged.ts";
import { asBuilt, deliveriesOf, namesOf, pushesNamed, type Target, withDeliveries } from "../job/target.ts";
import { tryOn, type Update } from "../job/update.ts";
import type { Transcript } from "../log/transcript.ts";
import { recordPushes } from "../push/record.ts";
import { upload } from "../push/upload.ts";
import { asksToPush, tagsOf, withOnlyPushesOf } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";

/** For each tag. More would only fight another job for it. */
const MOST_PUSHES = 3;

/** `request` has the pushes that are still to do. */
export async function release(
  session: Session,
  given: Target,
  request: BuildRequest,
  layout: string | null,
  { id, imageId, metadata, transcript }: Passed,
): Promise<Update> {
  const loads = deliveriesOf(given, "load");
  const built = { ...given, metadata, imageId: loads.length > 0 || !layout ? id : imageId };
  const names = pushedNamesOf(request);
  const pushed = layout
    ? await pushLayout(session, built, names, layout, transcript)
    : await pushFromDaemon(session, built, names, id, transcript);
  if (pushed.trouble) return pushed;

  return tryOn(pushed.target, async (target) => {
    // The daemon's own builder names its image whatever else it does with it.
    const tags = layout || asksToPush(given.request) ? namesOf(loads) : tagsOf(given.request);
    for (const tag of tags) await nameImage(session, id, tag);
    return { target: asBuilt(target) };
  });
}

async function nameImage(session: Session, id: string, tag: string): Promise<void> {
  await tagImage(session, id, tag).catch((error) => {
    session.signal.throwIfAborted();
    const message = `the tested image cannot be named ${tag}: ${daemonMessage(error)}`;
    if (statusOf(error) === null) throw new Refusal("engine/unavailable", message, hints["engine/unavailable"]);
    throw statusOf(error) === 404
      ? new Refusal("load/missing", message, "find out what removes images from this daemon")
      : new Refusal("config/invalid", message, "correct the tag");
  });
}

async function pushFromDaemon(session: Session, given: Target, names: string[], id: string, transcript: Transcript) {
  const withoutBuildx = { ...session, docker: { ...session.docker, buildx: null } };

  /** `docker push` takes only a tag, which another job can take first. So what was sent is traced to the image. */
  async function pushTag(before: Target, name: string, pushesLeft: number): Promise<Update> {
    await nameImage(session, id, name);
    const only = withOnlyPushesOf(given.request, [name]);
    const sent = await recordPushes(withoutBuildx, before, only, { exitCode: 0, transcript });
    const digest = pushesNamed(sent.target, [name])[0]?.digest;
    if (sent.trouble || digest === id || (await inspectImage(session, name))?.id === id) return sent;
    if ((await inspectImage(session, id))?.repoDigests.some((known) => known.endsWith(`@${digest}`))) return sent;

    // As the tag's past, the stray image is replaced by a later attempt too, and not taken for another job's push.
    const target = withDeliveries(before, pushesNamed(before, [name]), () => ({
      state: "pending",
      digest: null,
      before: digest ?? undefined,
    }));
    const message = `another job on this daemon took ${name} as it was pushed, so the registry got an untested image`;
    if (pushesLeft === 0)
      return {
        target,
        trouble: new Refusal("load/stale", message, "give each job its own tag, or use a container builder"),
      };
    session.log.warn(`${message}. Pushing the tested one over it.`);
    return tryOn(target, (each) => pushTag(each, name, pushesLeft - 1));
  }

  let last: Update = { target: given };
  for (const name of names) {
    last = await tryOn(last.target, (target) => pushTag(target, name, MOST_PUSHES - 1));
    if (last.trouble) break;
  }
  return last;
}

async function pushLayout(
  session: Session,
  given: Target,
  names: string[],
  layout: string,
  transcript: Transcript,
): Promise<Update> {
  if (names.length === 0) return { target: given };
  const image = await readLayout(layout);
  const { digest } = image.descriptor;
  const configs = manifestsIn(image).flatMap(({ blobs: [config] }) => config?.digest ?? []);
  const digests = [...(given.pushing?.digests ?? []).filter((known) => known !== digest), digest];
  const result = { imageId: given.imageId, metadata: given.metadata };
  const target = { ...given, pushing: { ...given.pushing, transcript, result, configs, digests } };
  session.log.info("Pushing the tested image");
  return upload(session, target, pushesNamed(target, names), async () => ({
    ...image,
    openBlob: (blob) => createReadStream(join(layout, blobPath(blob))),
  }));
}
