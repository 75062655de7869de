// Delivers a staged image that has passed its test: the same bytes, under the user's names.
import { rename } from "node:fs/promises";
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { classify } from "../diagnose/classify.ts";
import { hints } from "../diagnose/hints.ts";
import { daemonMessage, statusOf } from "../docker/api-call.ts";
import { inspectImage, tagImage } from "../docker/images.ts";
import { manifestsIn, readLayout } from "../docker/oci-layout.ts";
import { splitReference } from "../docker/reference.ts";
import { UnexpectedStatus } from "../docker/registry/access.ts";
import { uploadLayout } from "../docker/registry/push-layout.ts";
import { NoSuchRepository } from "../docker/registry/upload.ts";
import { plannedDeliveries } from "../job/planned-deliveries.ts";
import type { Passed, Staged } from "../job/staged.ts";
import { type Delivery, deliveriesOf, namesOf, type Target, withDeliveries } from "../job/target.ts";
import { errorOf, tryOn, type Update } from "../job/update.ts";
import type { Transcript } from "../log/transcript.ts";
import { unanswered } from "../push/answer.ts";
import { recordPushes, sentAs } from "../push/record.ts";
import { allowsInsecure, asksToPush, tagsOf, withOnlyPushesOf } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";

/** For each tag. More would only fight another job for it. */
const MOST_PUSHES = 3;

/** `request` has the pushes that are still to do. */
export async function release(
  session: Session,
  given: Target,
  request: BuildRequest,
  staged: Staged,
  { id, imageId, metadata, transcript }: Passed,
  stallSeconds: number | null,
): Promise<Update> {
  const { layout, files } = staged;
  const loads = deliveriesOf(given, "load");
  const built = { ...given, metadata, imageId: loads.length > 0 || !layout ? id : imageId };
  const names = namesOf(plannedDeliveries(request).filter(({ kind }) => kind === "push"));
  const pushed = layout
    ? await pushLayout(session, built, names, layout, transcript, stallSeconds)
    : await pushFromDaemon(session, built, names, id, transcript);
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
    const pushOf = (target: Target) => deliveriesOf(target, "push").filter((push) => push.name === name);
    const digest = pushOf(sent.target)[0]?.digest;
    if (sent.trouble || digest === id || (await inspectImage(session, name))?.id === id) return sent;
    if ((await inspectImage(session, id))?.repoDigests.some((known) => known.endsWith(`@${digest}`))) return sent;

    // As the tag's past, the stray image is replaced by a later attempt too, and not taken for another job's push.
    const target = withDeliveries(before, pushOf(before), () => ({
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

/** Every repository has all of the image before the first tag moves. */
async function pushLayout(
  session: Session,
  given: Target,
  names: string[],
  layout: string,
  transcript: Transcript,
  stallSeconds: number | null,
) {
  if (names.length === 0) return { target: given } as Update;
  const image = await readLayout(layout);
  const { digest } = image.descriptor;
  const configs = manifestsIn(image).flatMap(({ blobs: [config] }) => config?.digest ?? []);
  const digests = [...(given.pushing?.digests ?? []).filter((known) => known !== digest), digest];
  const result = { imageId: given.imageId, metadata: given.metadata };
  const pushing = { ...given.pushing, transcript, result, configs, digests };
  const end = new AbortController();
  const uploading = { ...session, signal: AbortSignal.any([session.signal, end.signal]) };
  const options = { insecure: allowsInsecure(given.request), stallSeconds };
  const taggers = new Map<string, (tag: string) => Promise<void>>();
  let [target, current] = [given, ""];
  try {
    for (const repository of new Set(names.map((name) => splitReference(name).repository))) {
      current = repository;
      session.log.info(`Pushing the tested image to ${repository}`);
      taggers.set(repository, await uploadLayout(uploading, layout, image, repository, options));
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
    return { target, trouble: session.signal.aborted ? errorOf(error) : refusalOfPush(current, error) };
  } finally {
    end.abort();
  }
}

/** A registry's answer means what it would in Docker's log. */
export function refusalOfPush(name: string, error: unknown): Refusal {
  const { why } = unanswered(error);
  const message = `failed to push ${name}: ${why}`;
  if (error instanceof NoSuchRepository)
    return new Refusal("registry/not-found", message, "create the repository in the registry, or correct its name");
  if (error instanceof UnexpectedStatus) {
    const match = classify(`failed to push ${name}: unexpected status: ${why}`, { certain: true, phase: "push" });
    if (match?.code.startsWith("registry/"))
      return new Refusal(
        match.code,
        message,
        match.hint ?? hints[match.code],
        match.transient ? { transient: true } : {},
      );
  } else if (/certificate|\bSSL\b/i.test(why))
    return new Refusal(
      "registry/tls",
      message,
      "make this machine trust the registry's certificate, or list it as insecure",
    );
  const hint = "check the registry's status and this machine's DNS and proxy settings, then build again";
  return new Refusal("registry/unavailable", message, hint);
}
