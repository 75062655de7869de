import type { Session } from "../../core/session.ts";
import { collectGarbage, pruneRecords } from "../../docker/builder/build-cache.ts";
import { bootBuilder } from "../../docker/builder/builder.ts";
import {
  type BuilderContainer,
  inspectContainer,
  removeBuilderState,
  restartContainer,
} from "../../docker/builder/builder-container.ts";
import type { RepairLock } from "../lock/repair-lock.ts";
import type { Action } from "../plan/actions.ts";
import { type Remedy, remedy, warnOfFailedRemedy } from "../remedy.ts";
import type { RemovedNames } from "../removed-names.ts";
import { pruneCache } from "./prune-cache.ts";
import { removeImages } from "./remove-images.ts";
import { restoreAll } from "./restore-names.ts";

/** Carries out one action, and gives all that the latest remedy has removed. Throws when the action fails. */
export type Act = (action: Action) => Promise<readonly string[]>;

/**
 * Carries out the actions that `direct` hands it, until one fails or `limited` aborts. It gives the removed images
 * their names back in any case. Never throws.
 */
export async function apply(
  session: Session,
  limited: Session,
  lock: RepairLock,
  direct: (act: Act) => Promise<void>,
): Promise<Remedy[]> {
  const remedies: Remedy[] = [];
  const removed: RemovedNames[] = [];
  const act: Act = async (action) => {
    // The prune that follows a restart is still worth trying without it.
    if (action.kind === "restart-builder" && (await isBusyNow(limited, action.containers).catch(() => true))) return [];
    if (action.kind === "collect-garbage") return collectGarbage(limited, action.builder).then(() => []);
    const name =
      action.kind === "chore"
        ? action.action
        : action.kind === "prune-ids" || action.kind === "prune-old"
          ? "prune-targeted"
          : action.kind;
    // Prunes that follow each other are reported as one.
    const earlier = action.kind === "prune-ids" && remedies.at(-1)?.action === name ? remedies.pop() : undefined;
    const done = { ...(earlier ?? remedy(name)), ok: false };
    remedies.push(done);
    await lock.confirm();
    const began = performance.now();
    const carriedOut = carryOut(limited, action, done, removed).finally(() => {
      done.durationMs += Math.round(performance.now() - began);
    });
    done.ok = (await carriedOut) !== false;
    return done.removed;
  };
  try {
    await direct(act);
  } catch (error) {
    // An error between two actions is about the records that were to be pruned.
    const last = remedies.at(-1);
    if (last?.action === "prune-targeted") last.ok = false;
    if (remedies.every(({ ok }) => ok)) remedies.push(remedy("prune-targeted", { ok: false }));
    warnOfFailedRemedy(session, "the repair", error);
  }
  if (!(await restoreAll(session, removed))) remedies.push(remedy("restore-names", { ok: false }));
  return remedies;
}

/**
 * Fills in `done` as it goes, so that a remedy that cannot finish still reports what it removed. Adds to `removed` the
 * names that have to be given back. It gives false for a failure that needs no warning.
 */
async function carryOut(
  session: Session,
  action: Exclude<Action, { kind: "collect-garbage" }>,
  done: Remedy,
  removed: RemovedNames[],
): Promise<unknown> {
  switch (action.kind) {
    case "remove-images":
      return removeImages(session, action.images, done, removed);
    case "prune-ids": {
      const pruned = await pruneRecords(session, action.builder, [...action.marks, ...action.ids]);
      done.removed.push(...pruned.removed.filter((id) => !action.marks.includes(id)));
      done.freedBytes += pruned.freedBytes;
      return true;
    }
    case "chore":
      return action.run(done);
    case "prune-old":
    case "prune-all":
      return Object.assign(done, await pruneCache(session, action));
    case "restart-builder":
      for (const container of action.containers) await restartContainer(session, container);
      return bootBuilder(session, action.builder);
    case "reset-builder":
      if (await isBusyNow(session, action.containers)) throw new Error("another build has started on the builder");
      for (const container of action.containers) {
        await removeBuilderState(session, container);
        done.removed.push(container.name, container.volume);
      }
      return true;
  }
}

/** Another job may have started a build since the scan. */
async function isBusyNow(session: Session, containers: readonly BuilderContainer[]): Promise<boolean> {
  const now = await Promise.all(containers.map(({ name }) => inspectContainer(session, name)));
  return now.some((container) => container?.isBusy);
}
