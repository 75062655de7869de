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
import { type Remedy, type RemedyAction, remedy, warnOfFailedRemedy } from "../remedy.ts";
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
  const perform: Perform = async (action, work) => {
    // Prunes that follow each other are reported as one.
    const earlier = action === "prune-targeted" && remedies.at(-1)?.action === action ? remedies.pop() : undefined;
    const done = { ...(earlier ?? remedy(action)), ok: false };
    remedies.push(done);
    await lock.confirm();
    done.ok = (await work(done)) !== false;
  };
  try {
    await direct(async (action) => {
      await carryOut(limited, action, perform, removed);
      return remedies.at(-1)?.removed ?? [];
    });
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
 * Does one remedy. `work` fills it in as it goes, so that one that cannot finish still reports what it removed.
 * It gives false for a failure that needs no warning.
 */
type Perform = (action: RemedyAction, work: (done: Remedy) => Promise<unknown>) => Promise<void>;

/** Adds to `removed` the names that have to be given back. */
async function carryOut(session: Session, action: Action, perform: Perform, removed: RemovedNames[]): Promise<unknown> {
  switch (action.kind) {
    case "remove-images":
      return perform(action.kind, (done) => removeImages(session, action.images, done, removed));
    case "prune-ids":
      return perform("prune-targeted", async (done) => {
        const pruned = await pruneRecords(session, action.builder, [...action.marks, ...action.ids]);
        done.removed.push(...pruned.removed.filter((id) => !action.marks.includes(id)));
        done.freedBytes += pruned.freedBytes;
      });
    case "chore":
      return perform(action.action, action.run);
    case "prune-old":
    case "prune-all":
      return perform(action.kind === "prune-all" ? "prune-all" : "prune-targeted", async (done) =>
        Object.assign(done, await pruneCache(session, action)),
      );
    case "collect-garbage":
      return collectGarbage(session, action.builder);
    case "restart-builder":
      // The prune that follows a restart is still worth trying without it.
      if (await isBusyNow(session, action.containers).catch(() => true)) return null;
      return perform("restart-builder", async () => {
        for (const container of action.containers) await restartContainer(session, container);
        await bootBuilder(session, action.builder);
      });
    case "reset-builder":
      return perform("reset-builder", async (done) => {
        if (await isBusyNow(session, action.containers)) throw new Error("another build has started on the builder");
        for (const container of action.containers) {
          await removeBuilderState(session, container);
          done.removed.push(container.name, container.volume);
        }
      });
  }
}

/** Another job may have started a build since the scan. */
async function isBusyNow(session: Session, containers: readonly BuilderContainer[]): Promise<boolean> {
  const now = await Promise.all(containers.map(({ name }) => inspectContainer(session, name)));
  return now.some((container) => container?.isBusy);
}
