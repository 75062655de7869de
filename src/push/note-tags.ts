// What a tag names before the push. Only that tells a push that never arrived from a tag that another job moved later.
import type { Session } from "../core/session.ts";
import { splitReference } from "../docker/reference.ts";
import { visitRegistries } from "../docker/registry/visit.ts";
import { deliveriesOf, namesOf, retriesPush, type Target, withDeliveries } from "../job/target.ts";
import { allowsInsecure } from "../request/exports.ts";

/** Asks in the background. `noted` adds to a later value of the target what has been seen by then. */
function askTags(session: Session, target: Target) {
  const tags = deliveriesOf(target, "push").filter(
    ({ state, byDigest, before }) => state === "pending" && !byDigest && before === undefined,
  );
  const pasts = new Map<string | null, string | null>();
  const asking = visitRegistries(session, allowsInsecure(target.request), (repositoryOf) =>
    Promise.allSettled(
      namesOf(tags).map(async (name) => {
        const found = await repositoryOf(name).resolve(splitReference(name).tag);
        if (!session.signal.aborted) pasts.set(name, found?.digest ?? null);
      }),
    ),
  );
  const noted = (later: Target) => {
    const seen = deliveriesOf(later, "push").filter(({ name }) => pasts.has(name));
    return withDeliveries(later, seen, ({ name }) => ({ before: pasts.get(name) }));
  };
  return { done: asking.catch(() => {}), noted };
}

export async function noteTags(session: Session, target: Target): Promise<Target> {
  const { done, noted } = askTags(session, target);
  await done;
  return noted(target);
}

export function awaitsFirstPush(target: Target): boolean {
  return deliveriesOf(target, "push").length > 0 && !retriesPush(target);
}

/** Beside a build, which it never delays. It leaves out a retry, which would note another job's push as the tag's past. */
export function watchTags(session: Session, targets: readonly Target[]) {
  const end = new AbortController();
  const beside = { ...session, signal: AbortSignal.any([session.signal, end.signal]) };
  const watches = new Map(targets.filter(awaitsFirstPush).map((target) => [target.name, askTags(beside, target)]));
  return { stop: () => end.abort(), noted: (target: Target) => watches.get(target.name)?.noted(target) ?? target };
}
