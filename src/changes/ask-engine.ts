// What a build's log leaves out. A fully cached build whose inputs are as recorded asks none of it.
import type { Session } from "../core/session.ts";
import { daemonInfo } from "../docker/api-call.ts";
import { inspectBuilder } from "../docker/builder/builder.ts";
import { featuresOf } from "../docker/builder/drivers.ts";
import { inspectImage } from "../docker/images.ts";
import { fullReference, isSameImage, splitReference } from "../docker/reference.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import type { Transcript } from "../log/transcript.ts";
import type { RunFacts } from "./observe.ts";

/** A busy daemon can take far longer, and the answer is only an extra. */
const ASK_SECONDS = 3;

/** `tags` are those that the job gives, which no longer name the image that it was built on. */
export function imageLookUp(session: Session, { builder }: Transcript, tags: readonly string[]): RunFacts["lookUp"] {
  const known = new Map<string, ReturnType<RunFacts["lookUp"]>>();
  const repositoryOf = (name: string) => splitReference(fullReference(name)).repository;
  const ask = async (name: string) => {
    if (!featuresOf(builder).buildsInDaemon || tags.some((tag) => isSameImage(tag, name))) return null;
    const image = await inspectImage(withTimeLimit(session, ASK_SECONDS), name).catch(() => null);
    const [pulled, ...more] = image?.repoDigests.filter((each) => repositoryOf(each) === repositoryOf(name)) ?? [];
    return image && { id: image.id, digest: pulled && more.length === 0 ? splitReference(pulled).digest : null };
  };
  return (name) => known.get(name) ?? known.set(name, ask(name)).get(name) ?? ask(name);
}

/** The daemon's BuildKit has the daemon's version, which is known by now. */
export async function builderVersion(session: Session, { builder }: Transcript): Promise<RunFacts["builder"]> {
  const inDaemon = !builder || featuresOf(builder).buildsInDaemon;
  const limited = withTimeLimit(session, ASK_SECONDS);
  const asking = inDaemon
    ? daemonInfo(limited).then(({ ServerVersion }) => ServerVersion ?? null)
    : inspectBuilder(session.docker, builder.name, limited.signal).then(({ buildkitVersion }) => buildkitVersion);
  const version = await asking.catch(() => null);
  return version ? [[inDaemon ? "Docker" : "BuildKit", version]] : [];
}
