// Pushes an image that exists already, in a folder or in a registry. That keeps its digest.
import type { WatchedSession } from "../build/watch-silence.ts";
import { Refusal } from "../core/failure.ts";
import { classify } from "../diagnose/classify.ts";
import { hints } from "../diagnose/hints.ts";
import { splitReference } from "../docker/reference.ts";
import { UnexpectedStatus } from "../docker/registry/access.ts";
import { type ImageToUpload, NoSuchRepository, uploadImage } from "../docker/registry/upload.ts";
import { type Delivery, namesOf, type Target, withDeliveries } from "../job/target.ts";
import { errorOf, type Update } from "../job/update.ts";
import { allowsInsecure } from "../request/exports.ts";
import { unanswered } from "./answer.ts";
import { sentAs } from "./record.ts";

/** Every repository has all of the image before the first tag moves. */
export async function upload(
  session: WatchedSession,
  given: Target,
  pushes: readonly Delivery[],
  open: () => Promise<ImageToUpload>,
): Promise<Update<Error>> {
  const end = new AbortController();
  const uploading = { ...session, signal: AbortSignal.any([session.signal, end.signal]) };
  const options = { insecure: allowsInsecure(given.request), stallSeconds: session.watch?.stallSeconds };
  const taggers = new Map<string, (tag: string) => Promise<void>>();
  let [target, current] = [given, pushes[0]?.name ?? ""];
  try {
    const image = await open();
    for (const repository of new Set(namesOf(pushes).map((name) => splitReference(name).repository))) {
      current = repository;
      taggers.set(repository, await uploadImage(uploading, image, repository, options));
    }
    for (const push of pushes) {
      current = push.name ?? "";
      const { repository, tag } = splitReference(current);
      if (!push.byDigest) await taggers.get(repository)?.(tag);
      target = withDeliveries(target, [push], () => sentAs(image.descriptor.digest));
      session.log.info(`Pushed ${current}@${image.descriptor.digest}`);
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
