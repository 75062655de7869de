// What a build's log leaves out. A fully cached build whose inputs are as recorded asks none of it.
import type { Session } from "../core/session.ts";
import { daemonInfo } from "../docker/api-call.ts";
import { inspectBuilder } from "../docker/builder/builder.ts";
import { featuresOf } from "../docker/builder/drivers.ts";
import { inspectImage } from "../docker/images.ts";
import { fullReference, isSameImage, splitReference } from "../docker/reference.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { hasRun } from "../log/cache-status.ts";
import type { Transcript } from "../log/transcript.ts";
import type { RecordedImage, RecordedStep } from "./record.ts";

/** A busy daemon can take far longer, and the answer is only an extra. */
const ASK_SECONDS = 3;

/**
 * The log has a digest, unless the builder took the image from the daemon or it is a named context.
 * `tags` are those that the job gives, which no longer name the image that it was built on.
 */
export async function imageIn(
  session: Session,
  { builder, steps }: Transcript,
  tags: readonly string[],
  name: string,
): Promise<Omit<RecordedImage, "name">> {
  const printed = steps.flatMap(({ phase, image }) =>
    phase === "pull" && image && isSameImage(image, name) ? image : [],
  );
  const shown = new Set([name, ...printed].flatMap((each) => /@(sha256:[\da-f]{64})$/.exec(each)?.[1] ?? []));
  const mayAsk = shown.size === 0 && featuresOf(builder).buildsInDaemon && !tags.some((tag) => isSameImage(tag, name));
  const image = mayAsk ? await inspectImage(withTimeLimit(session, ASK_SECONDS), name).catch(() => null) : null;
  const repositoryOf = (each: string) => splitReference(fullReference(each)).repository;
  const pulled = image?.repoDigests.filter((each) => repositoryOf(each) === repositoryOf(name)) ?? [];
  const [digest = null, ...others] = [...shown, ...pulled.map((each) => splitReference(each).digest)];
  return { digest: others.length === 0 ? digest : null, id: image?.id ?? null };
}

/** The daemon's BuildKit has the daemon's version, which is known by now. */
export async function builderVersion(
  session: Session,
  { builder, steps }: Transcript,
): Promise<RecordedStep["builder"]> {
  if (!steps.some((step) => step.phase === "run" && hasRun(step))) return [];
  const inDaemon = !builder || featuresOf(builder).buildsInDaemon;
  const limited = withTimeLimit(session, ASK_SECONDS);
  const asking = inDaemon
    ? daemonInfo(limited).then(({ ServerVersion }) => ServerVersion ?? null)
    : inspectBuilder(session.docker, builder.name, limited.signal).then(({ buildkitVersion }) => buildkitVersion);
  const version = await asking.catch(() => null);
  return version ? [[inDaemon ? "Docker" : "BuildKit", version]] : [];
}
