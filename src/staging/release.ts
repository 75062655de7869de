// Delivers a staged image that has passed its test: the same bytes, under the user's names.
import { rename } from "node:fs/promises";
import { type Code, Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { hints } from "../diagnose/hints.ts";
import { daemonMessage, statusOf } from "../docker/api-call.ts";
import { inspectImage, tagImage } from "../docker/images.ts";
import { manifestsIn, readLayout } from "../docker/oci-layout.ts";
import { splitReference } from "../docker/reference.ts";
import { UnexpectedStatus } from "../docker/registry/access.ts";
import { NoSuchRepository, uploadLayout } from "../docker/registry/push-layout.ts";
import { plannedDeliveries } from "../job/planned-deliveries.ts";
import type { Passed, Staged } from "../job/staged.ts";
import { type Delivery, deliveriesOf, namesOf, type Target, withDeliveries } from "../job/target.ts";
import { errorOf, tryOn, type Update } from "../job/update.ts";
import type { Transcript } from "../log/transcript.ts";
import { unanswered } from "../push/answer.ts";
import { recordPushes, sentAs } from "../push/record.ts";
import { allowsInsecure, asksToPush, tagsOf, withOnlyPushesOf } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";

/** `request` has the pushes that are still to do. */
export async function release(
  session: Session,
  given: Target,
  request: BuildRequest,
  staged: Staged,
  { id, imageId, metadata, transcript }: Passed,
): Promise<Update> {
  const { layout, files } = staged;
  const loads = deliveriesOf(given, "load");
  const built = { ...given, metadata, imageId: loads.length > 0 || !layout ? id : imageId };
  const names = namesOf(plannedDeliveries(request).filter(({ kind }) => kind === "push"));
  const pushed = await (layout ? pushLayout : pushFromDaemon)(session, built, names, layout ?? id, transcript);
  if (pushed.trouble) return pushed;

  return tryOn(pushed.target, async (target) => {
    // The daemon's own builder names its image whatever else it does with it.
    const tags = layout || asksToPush(given.request) ? namesOf(loads) : tagsOf(given.request);
    for (const tag of tags) await nameImage(session, id, tag);
    for (const [dest, written] of files) await rename(written, dest);
    return { target: { ...target, staged: { ...staged, files: new Map() } } };
  });
}

async function nameImage(session: Session, id: string, tag: string): Promise<void> {
  await tagImage(session, id, tag).catch((error) => {
    if (statusOf(error) === null) throw error;
    const message = `the tested image cannot be named ${tag}: ${daemonMessage(error)}`;
    throw statusOf(error) === 404
      ? new Refusal("load/missing", message, "find out what removes images from this daemon")
      : new Refusal("config/invalid", message, "correct the tag");
  });
}

/** `docker push` takes only a tag. Each is set just before its push, and what was sent is then traced to the image. */
async function pushFromDaemon(session: Session, given: Target, names: string[], id: string, transcript: Transcript) {
  const withoutBuildx = { ...session, docker: { ...session.docker, buildx: null } };
  let last: Update = { target: given };
  for (const name of names) {
    last = await tryOn(last.target, async (before): Promise<Update> => {
      await nameImage(session, id, name);
      const only = withOnlyPushesOf(given.request, [name]);
      const sent = await recordPushes(withoutBuildx, before, only, { exitCode: 0, transcript });
      const digest = deliveriesOf(sent.target, "push").find((push) => push.name === name)?.digest;
      if (sent.trouble || digest === id || (await inspectImage(session, name))?.id === id) return sent;
      if ((await inspectImage(session, id))?.repoDigests.some((known) => known.endsWith(`@${digest}`))) return sent;
      const message = `another job on this daemon took ${name} as it was pushed, so it may not be the tested image`;
      throw new Refusal("load/stale", message, "give each job its own tag, or use a container builder");
    });
    if (last.trouble) break;
  }
  return last;
}

/** Every repository has all of the image before the first tag moves. */
async function pushLayout(session: Session, given: Target, names: string[], layout: string, transcript: Transcript) {
  if (names.length === 0) return { target: given } as Update;
  const image = await readLayout(layout);
  const { digest } = image.descriptor;
  const configs = manifestsIn(image).flatMap(({ blobs: [config] }) => config?.digest ?? []);
  const digests = [...(given.pushing?.digests ?? []).filter((known) => known !== digest), digest];
  const result = { imageId: given.imageId, metadata: given.metadata };
  const pushing = { ...given.pushing, transcript, result, configs, digests };
  const end = new AbortController();
  const uploading = { ...session, signal: AbortSignal.any([session.signal, end.signal]) };
  const taggers = new Map<string, (tag: string) => Promise<void>>();
  let [target, current] = [given, ""];
  try {
    for (const repository of new Set(names.map((name) => splitReference(name).repository))) {
      current = repository;
      session.log.info(`Pushing the tested image to ${repository}`);
      taggers.set(repository, await uploadLayout(uploading, layout, image, repository, allowsInsecure(given.request)));
    }
    target = { ...target, pushing };
    for (const name of names) {
      current = name;
      const { repository, tag } = splitReference(name);
      const isIt = (push: Delivery) => push.name === name;
      const pushes = deliveriesOf(target, "push").filter(isIt);
      if (!pushes.every(({ byDigest }) => byDigest)) await taggers.get(repository)?.(tag);
      target = withDeliveries(target, pushes, () => sentAs(digest));
      session.log.info(`Pushed ${name}@${digest}`);
    }
    return { target };
  } catch (error) {
    if (session.signal.aborted) return { target, trouble: errorOf(error) };
    const code = codeOfPushError(error);
    return { target, trouble: new Refusal(code, `failed to push ${current}: ${unanswered(error).why}`, hints[code]) };
  } finally {
    end.abort();
  }
}

function codeOfPushError(error: unknown): Code {
  const { passing, why } = unanswered(error);
  if (passing) return `registry/${passing}`;
  if (error instanceof NoSuchRepository) return "registry/not-found";
  if (error instanceof UnexpectedStatus) return "registry/denied";
  return /certificate|\bSSL\b/i.test(why) ? "registry/tls" : "registry/unavailable";
}
