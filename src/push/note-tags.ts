// What a tag names before the push. Only that tells a push that never arrived from a tag that another job moved later.
import type { Session } from "../core/session.ts";
import { splitReference } from "../docker/reference.ts";
import { visitRegistries } from "../docker/registry/visit.ts";
import { deliveriesOf, namesOf, retriesPush, type Target, targetNamed, withDeliveries } from "../job/target.ts";
import { allowsInsecure } from "../request/exports.ts";

export type TagWatch = ReturnType<typeof watchTags>;

/** Asks beside an attempt, and never delays it. With `isOn` false, it asks only after a push has stopped halfway. */
export function watchTags(session: Session, targets: readonly Target[], isOn: boolean) {
  const pasts = new Map<string | null, string | null>();
  const unnoted = (target: Target) =>
    deliveriesOf(target, "push").filter(({ byDigest, before }) => !byDigest && before === undefined);

  async function ask(asking: Session, target: Target): Promise<void> {
    const tags = unnoted(target).filter(({ name, state }) => state === "pending" && !pasts.has(name));
    await visitRegistries(asking, allowsInsecure(target.request), (repositoryOf) =>
      Promise.allSettled(
        namesOf(tags).map(async (name) => {
          const found = await repositoryOf(name).resolve(splitReference(name).tag);
          if (!asking.signal.aborted) pasts.set(name, found?.digest ?? null);
        }),
      ),
    ).catch(() => {});
  }

  const end = new AbortController();
  const beside = { ...session, signal: AbortSignal.any([session.signal, end.signal]) };
  // A retry would note another job's push as the tag's past.
  const isWatched = (target: Target) => isOn && !retriesPush(target);
  for (const target of targets.filter(isWatched)) void ask(beside, target);

  return {
    /** Ends the watch. An attempt can fail before the registry has answered, so one that `mayBeRetried` asks again. */
    async noted(target: Target, mayBeRetried: boolean): Promise<Target> {
      end.abort();
      const atStart = targetNamed(targets, target.name);
      const hasPushed = target.pushing && target.pushing !== atStart.pushing;
      if (hasPushed || (mayBeRetried && isWatched(atStart))) await ask(session, target);
      return withDeliveries(target, unnoted(target), ({ name }) => ({ before: pasts.get(name) }));
    },
  };
}
