// What a registry says about one push, at one moment.
import { messageOf } from "../core/session.ts";
import { onceEach } from "../docker/once-each.ts";
import { splitReference } from "../docker/reference.ts";
import { UnexpectedStatus } from "../docker/registry/access.ts";
import { type Descriptor, isIndex, platformOf, type Repository } from "../docker/registry/repository.ts";
import type { Delivery, Pushing } from "../job/target.ts";

/** `image` is the push's own image, when the repository serves all of it by digest. */
export type Answer =
  | { is: "live"; image: Descriptor }
  | { is: "moved"; digest: string; image?: Descriptor }
  | { is: "missing"; why: string; image?: Descriptor }
  | { is: "unknown"; why: string; passing?: Passing; image?: undefined };

/** Trouble that may be over in a moment. */
export type Passing = "rate-limited" | "unavailable";

export type Answers = ReadonlyMap<Delivery, Answer>;

export const NO_TRACE: Answer = {
  is: "unknown",
  why: "it shows nothing of the push, so it hides the repository from this login, or the builder reaches another registry at that address",
};

const CONFIGS_ASKED = 4;

/** Asks once for what is the same for all tags of the repository. The returned function throws when the registry does not say. */
export function askerFor(repository: Repository, pushing?: Pushing): (push: Delivery) => Promise<Answer> {
  const { digests = [], configs = [] } = pushing ?? {};
  const resolve = onceEach((digest: string) => repository.resolve(digest));
  const manifest = onceEach((digest: string) => repository.manifest(digest));
  const hasBlob = onceEach((digest: string) => repository.hasBlob(digest));

  async function lacking(top: Descriptor): Promise<string | undefined> {
    if (!isIndex(top)) {
      const what = top.platform?.os === "unknown" ? "an attestation" : platformOf(top) || "an image";
      return (await resolve(top.digest)) ? undefined : `the manifest of ${what}, ${top.digest}`;
    }
    const entries = (await manifest(top.digest))?.manifests;
    return entries ? (await Promise.all(entries.map(lacking))).find(Boolean) : `the index ${top.digest}`;
  }

  /** A push can arrive though Docker reports an error. An earlier push never counts, since the later one may yet show. */
  async function isLastPush(found: Descriptor, { digest, before, state }: Delivery): Promise<boolean> {
    if (found.digest === digest) return true;
    if (digest) return found.digest !== before && digests.indexOf(found.digest) > digests.indexOf(digest);
    if (digests.includes(found.digest)) return true;
    // The daemon does not always tell the digest that it sent.
    if (!pushing || pushing.transcript.exported.hasIndex || isIndex(found)) return false;
    if (state === "pending" && found.digest === before) return false;
    return configs.includes((await manifest(found.digest))?.config?.digest ?? "");
  }

  const wasBuiltSinceStart = onceEach(async (digest: string): Promise<boolean> => {
    const { manifests: [first] = [], config } = (await manifest(digest)) ?? {};
    if (first) return wasBuiltSinceStart(first.digest);
    return config !== undefined && (await repository.createdAt(config.digest)) > performance.timeOrigin;
  });

  return async (push) => {
    const { name, digest, before, byDigest, state } = push;
    if (byDigest && !digest) return { is: "missing", why: "it was not pushed" };
    const found = await resolve(byDigest && digest ? digest : splitReference(name ?? "").tag);
    if (found && (await isLastPush(found, push))) {
      const lacks = await lacking(found);
      return lacks ? { is: "missing", why: `it lacks ${lacks}` } : { is: "live", image: found };
    }
    const theirs = found && found.digest !== before && !digests.includes(found.digest) ? found.digest : null;
    if (state === "pending") {
      const isNew = theirs && (before !== undefined || (await wasBuiltSinceStart(theirs)));
      return isNew ? { is: "moved", digest: theirs } : { is: "missing", why: "it was not pushed" };
    }

    const top = digest ? await resolve(digest) : null;
    if (!top && !(await Promise.all(configs.slice(0, CONFIGS_ASKED).map(hasBlob))).includes(true)) return NO_TRACE;
    const image = top && !(await lacking(top)) ? top : undefined;
    if (theirs && (before !== undefined || top)) return { is: "moved", digest: theirs, image };
    if (found) return { is: "missing", why: `the tag still names ${found.digest}, not ${digest ?? "ours"}`, image };
    return { is: "missing", why: digest && !top ? `it has no manifest ${digest}` : "it has no such tag", image };
  };
}

export function unanswered(error: unknown): Extract<Answer, { is: "unknown" }> {
  const status = error instanceof UnexpectedStatus ? error.status : 0;
  const wasReset = error instanceof Error && "code" in error && error.code === "ECONNRESET";
  const passing = status === 429 ? "rate-limited" : status >= 500 || wasReset ? "unavailable" : undefined;
  // Node reports a refusal by each of a name's addresses as one error without a message.
  const why = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  // JSON.parse quotes its input, which may be a login.
  return {
    is: "unknown",
    why: error instanceof SyntaxError ? "its answer, or Docker's login, is not JSON" : why,
    passing,
  };
}
