// What the registries say about a target's pushes.
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type Session, withTimeLimit } from "../../core/session.ts";
import { daemonInfo } from "../../docker/api-call.ts";
import { parseBoolean } from "../../docker/boolean.ts";
import { isLoopback, splitName, splitReference } from "../../docker/reference.ts";
import { UnexpectedStatus } from "../../docker/registry/access.ts";
import { type Descriptor, isIndex, platformOf, type Repository } from "../../docker/registry/repository.ts";
import { visitRegistries } from "../../docker/registry/visit.ts";
import { type Delivery, deliveriesOf, ownPushesOf, type Target } from "../job.ts";
import { pushingOutputsOf } from "../request/exports.ts";

export type Answer =
  | { is: "live"; descriptor: Descriptor }
  | { is: "moved"; digest: string }
  | { is: "missing"; why: string }
  /** `passing` names trouble that may be over in a moment. */
  | { is: "unknown"; why: string; passing?: "rate-limited" | "unavailable" };

/** A replica or a cache before a registry may lag behind a push. These add up to five seconds. */
const CATCH_UP_PAUSES_MS = [250, 750, 1000, 1500, 1500];
/** Slow answers use up the same time. */
const CATCH_UP_MS = 5000;
const DAEMON_SECONDS = 2;
const CONFIGS_ASKED = 4;

/**
 * Notes what each tag names now. Only that tells a push that never arrived from a tag that another job moved later.
 * It runs beside the build, until the session's signal ends it.
 */
export async function noteTagsBeforePush(session: Session, target: Target): Promise<void> {
  const tags = deliveriesOf(target, "push").filter(
    ({ state, byDigest, before }) => state === "pending" && !byDigest && before === undefined,
  );
  await visitRegistries(session, allowsInsecure(target), (repositoryOf) =>
    Promise.allSettled(
      tags.map(async (push) => {
        const name = push.name ?? "";
        push.before = (await repositoryOf(name).resolve(splitReference(name).tag))?.digest ?? null;
      }),
    ),
  );
}

/** Asks about all pushes side by side, and sets their states by the answers. Throws only when the job is cancelled. */
export function lookUpPushes(session: Session, target: Target): Promise<Map<Delivery, Answer>> {
  return visitRegistries(session, allowsInsecure(target), async (repositoryOf) => {
    const answers = new Map<Delivery, Answer>();
    const isLocal = once(() => pushesFromThisMachine(session, target));
    const deadline = performance.now() + CATCH_UP_MS;
    let open = ownPushesOf(target);
    for (let round = 0; open.length > 0; round++) {
      const shared = new Map<Repository, Shared>();
      await Promise.all(
        open.map(async (push) => {
          const repository = repositoryOf(push.name ?? "");
          const known = shared.get(repository) ?? sharedAnswers(repository, target);
          shared.set(repository, known);
          const answer = await ask(repository, known, target, push).catch(unanswered);
          const mayBeStranger =
            answer.is !== "live" &&
            answer.is !== "unknown" &&
            isLoopback(splitName(push.name ?? "").registry) &&
            !(await isLocal());
          answers.set(
            push,
            mayBeStranger ? { is: "unknown", why: "the builder may mean another machine by that address" } : answer,
          );
        }),
      );
      session.signal.throwIfAborted();
      const pause = CATCH_UP_PAUSES_MS[round];
      open = pause && performance.now() < deadline ? open.filter((push) => mayCatchUp(push, answers.get(push))) : [];
      if (open.length > 0) await sleep(pause, undefined, { signal: session.signal });
    }
    for (const [push, answer] of answers) apply(push, answer);
    return answers;
  });
}

function mayCatchUp({ state }: Delivery, answer?: Answer): boolean {
  if (state !== "unverified") return false;
  if (answer?.is === "unknown") return answer.passing !== undefined || answer.why === NO_TRACE;
  // Another digest may be that of a job which pushed just before us.
  return answer?.is !== "live";
}

const NO_TRACE =
  "it shows nothing of the push, so it hides the repository from this login, or the builder reaches another registry at that address";

async function ask(repository: Repository, shared: Shared, target: Target, push: Delivery): Promise<Answer> {
  const { name, digest, before } = push;
  if (push.byDigest && !digest) return { is: "missing", why: "it was not pushed" };
  const found = await repository.resolve(push.byDigest && digest ? digest : splitReference(name ?? "").tag);
  const isOurs = found && target.pushing?.digests.includes(found.digest);
  // After a failure, Docker's output does not show for sure which push was the last to arrive.
  if (found && (found.digest === digest || (isOurs && target.status === "pending"))) {
    const lacking = await shared.lackingUnder(found);
    return lacking ? { is: "missing", why: `it lacks ${lacking}` } : { is: "live", descriptor: found };
  }
  if (push.state === "pending") return { is: "missing", why: "it was not pushed" };
  if (!digest) return { is: "unknown", why: "Docker did not say which digest it pushed" };

  const hasImage = await shared.hasManifest(digest);
  if (!hasImage && !(await shared.hasConfig())) return { is: "unknown", why: NO_TRACE };
  if (!found)
    return { is: "missing", why: push.byDigest || !hasImage ? `it has no manifest ${digest}` : "it has no such tag" };
  const isNewer = before === undefined ? hasImage : found.digest !== before;
  return isNewer && !isOurs
    ? { is: "moved", digest: found.digest }
    : { is: "missing", why: `the tag still names ${found.digest}, not ${digest}` };
}

type Shared = ReturnType<typeof sharedAnswers>;

/** The answers that are the same for all tags of a repository. */
function sharedAnswers(repository: Repository, { pushing }: Target) {
  const hasManifest = onceEach(async (digest) => (await repository.resolve(digest)) !== null);
  const lackingIn = onceEach(async (index): Promise<string | undefined> => {
    const entries = (await repository.manifest(index))?.manifests;
    if (!entries) return `the index ${index}`;
    const lacks = async (entry: Descriptor) => {
      if (isIndex(entry)) return lackingIn(entry.digest);
      const what = entry.platform?.os === "unknown" ? "an attestation" : platformOf(entry) || "an image";
      return (await hasManifest(entry.digest)) ? undefined : `the manifest of ${what}, ${entry.digest}`;
    };
    return (await Promise.all(entries.map(lacks))).find(Boolean);
  });
  return {
    hasManifest,
    async lackingUnder(top: Descriptor): Promise<string | undefined> {
      if (isIndex(top)) return lackingIn(top.digest);
      return (await hasManifest(top.digest)) ? undefined : `the manifest ${top.digest}`;
    },
    hasConfig: once(async () => {
      const configs = pushing?.configs.slice(0, CONFIGS_ASKED) ?? [];
      return (await Promise.all(configs.map((digest) => repository.hasBlob(digest)))).includes(true);
    }),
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

function apply(push: Delivery, answer: Answer): void {
  if (answer.is === "live") {
    // From now on, the old digest under this tag is another job's doing.
    Object.assign(push, {
      state: "verified",
      digest: answer.descriptor.digest,
      descriptor: answer.descriptor,
      before: null,
    });
  } else if (answer.is === "moved") Object.assign(push, { state: "unverified", movedTo: answer.digest });
  else if (answer.is === "missing" && push.state !== "pending") push.state = "failed";
}

/** `localhost` is the machine of whoever pushes. Another one's registry may be listening at the same port here. */
async function pushesFromThisMachine(session: Session, { pushing }: Target): Promise<boolean> {
  if (!(pushing?.transcript.builder?.driver ?? "docker").startsWith("docker")) return false;
  const info = await daemonInfo(withTimeLimit(session, DAEMON_SECONDS)).catch(() => null);
  return info?.hostName === hostname();
}

function allowsInsecure({ request }: Target): boolean {
  return pushingOutputsOf(request).some((output) => parseBoolean(output.get("registry.insecure") ?? ""));
}

function onceEach<T>(work: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const results = new Map<string, Promise<T>>();
  return (key) => {
    const result = results.get(key) ?? work(key);
    results.set(key, result);
    return result;
  };
}

function once<T>(work: () => Promise<T>): () => Promise<T> {
  const each = onceEach(work);
  return () => each("");
}
