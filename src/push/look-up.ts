// Asks the registries about a target's pushes, for as long as they may still catch up.

import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../core/session.ts";
import { daemonInfo } from "../docker/api-call.ts";
import { featuresOf } from "../docker/builder/drivers.ts";
import { onceEach } from "../docker/once-each.ts";
import { isLoopback, splitName } from "../docker/reference.ts";
import type { Repository } from "../docker/registry/repository.ts";
import { visitRegistries } from "../docker/registry/visit.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { type Delivery, hasArrived, ownPushesOf, type Target } from "../job/target.ts";
import { allowsInsecure } from "../request/exports.ts";
import { type Answer, type Answers, askerFor, NO_TRACE, unanswered } from "./answer.ts";

/** In milliseconds. */
export interface Clock {
  now(): number;
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

const realClock: Clock = { now: () => performance.now(), sleep: (ms, signal) => sleep(ms, undefined, { signal }) };

/** The large registries can take this long to show a push. */
const CATCH_UP_MS = 60_000;
/** For an answer that ends in a warning, and not in another push. */
const SECOND_LOOK_MS = 5000;
/** They add up to the longer of those times. */
const PAUSES_MS = [250, 750, 1500, 2500, 4000, 5000, 6000, 8000, 10_000, 10_000, 12_000];
const DAEMON_SECONDS = 2;

/** Asks about all pushes side by side. The target that it returns has learned the answers. Throws only when stopped. */
export async function lookUpPushes(
  session: Session,
  target: Target,
  clock = realClock,
): Promise<{ target: Target; answers: Answers }> {
  const answers = new Map<Delivery, Answer>();
  const startedAt = clock.now();
  let open = ownPushesOf(target);
  for (const pause of [0, ...PAUSES_MS]) {
    if (pause > 0) await clock.sleep(pause, session.signal);
    for (const [push, answer] of await askOnce(session, target, open)) {
      // A registry that stops answering has not taken back what it said.
      if (answer.is !== "unknown" || (answers.get(push) ?? answer).is === "unknown") answers.set(push, answer);
    }
    session.signal.throwIfAborted();
    const waited = clock.now() - startedAt;
    open = open.filter((push) => waited < patienceMs(push, answers.get(push)));
    if (open.length === 0) break;
  }
  const known = new Map<Delivery, Answer>();
  const deliveries = target.deliveries.map((delivery) => {
    const answer = answers.get(delivery);
    if (!answer) return delivery;
    const push = { ...delivery, ...learned(delivery, answer) };
    known.set(push, answer);
    return push;
  });
  return { target: { ...target, deliveries }, answers: known };
}

function askOnce(session: Session, target: Target, pushes: readonly Delivery[]): Promise<[Delivery, Answer][]> {
  const askerOf = onceEach((repository: Repository) => askerFor(repository, target.pushing));
  let isLocal: Promise<boolean> | undefined;
  return visitRegistries(session, allowsInsecure(target.request), (repositoryOf) =>
    Promise.all(
      pushes.map(async (push): Promise<[Delivery, Answer]> => {
        const name = push.name ?? "";
        const answer = await askerOf(repositoryOf(name))(push).catch(unanswered);
        const isBadNews = answer === NO_TRACE || answer.is === "missing" || answer.is === "moved";
        if (!isBadNews || !target.pushing || !isLoopback(splitName(name).registry)) return [push, answer];
        isLocal ??= pushesFromThisMachine(session, target);
        return [push, (await isLocal) ? answer : MAYBE_A_STRANGER];
      }),
    ),
  );
}

const MAYBE_A_STRANGER: Answer = { is: "unknown", why: "the builder may mean another machine by that address" };

/** How long the registry is asked again for a better answer than this. */
function patienceMs(push: Delivery, answer?: Answer): number {
  if (!hasArrived(push) || !answer || answer.is === "live") return 0;
  if (answer.is === "unknown" && answer !== NO_TRACE) return answer.passing ? SECOND_LOOK_MS : 0;
  // Another digest may be that of a job which pushed just before us.
  return answer.is === "moved" && answer.image && push.before !== undefined ? SECOND_LOOK_MS : CATCH_UP_MS;
}

function learned({ state }: Delivery, answer: Answer): Partial<Delivery> {
  switch (answer.is) {
    case "live":
      // From now on, the old digest under this tag is another job's doing.
      return { state: "verified", digest: answer.image.digest, descriptor: answer.image, before: null };
    case "moved":
      return { state: answer.image ? "unverified" : "pending", movedTo: answer.digest };
    case "missing":
      return { state: state === "pending" ? state : "failed" };
    case "unknown":
      return {};
  }
}

/** `localhost` is the machine of whoever pushes. Another one's registry may be listening at the same port here. */
async function pushesFromThisMachine(session: Session, { pushing }: Target): Promise<boolean> {
  if (!featuresOf(pushing?.transcript.builder).needsDaemon) return false;
  const info = await daemonInfo(withTimeLimit(session, DAEMON_SECONDS)).catch(() => null);
  return info?.Name === hostname();
}
