import { type Session, withTimeLimit } from "../../core/session.ts";
import {
  type BuilderContainer,
  bootBuilder,
  inspectContainer,
  removeBuilderState,
  restartContainer,
} from "../../docker/builder/builder-container.ts";
import { collectGarbage } from "../../docker/builder/collect-garbage.ts";
import { isPodman } from "../../docker/client.ts";
import type { RepairLock } from "../lock/repair-lock.ts";
import type { Action } from "../plan/actions.ts";
import { type Remedy, type RemedyAction, remedy, warnOfFailedRemedy } from "../remedy.ts";
import type { RemovedNames } from "../removed-names.ts";
import { pruneCache, pruneHolders, pruneOnceFree, watchReleases } from "./prune-records.ts";
import { removeImages } from "./remove-images.ts";
import { restoreNames } from "./restore-names.ts";

/** Does one remedy. `work` fills it in as it goes, so that one that cannot finish still reports what it removed. */
type Perform = (action: RemedyAction, work: (done: Remedy) => Promise<unknown>) => Promise<void>;

/**
 * The only code that deletes what was on the engine before. It stops at an action that fails or outlasts `seconds`,
 * and gives the removed images their names back in any case. Never throws.
 */
export async function apply(
  session: Session,
  lock: RepairLock,
  actions: readonly Action[],
  seconds: number,
): Promise<Remedy[]> {
  const limited = withTimeLimit(session, seconds);
  const remedies: Remedy[] = [];
  const removed: RemovedNames[] = [];
  const perform: Perform = async (action, work) => {
    const done = remedy(action, { ok: false });
    remedies.push(done);
    await lock.confirm();
    await work(done);
    done.ok = true;
  };
  try {
    // Podman's build cache is images, and its `builder prune` removes every image that no container uses.
    if (actions.length === 0 || (await isPodman(session.docker, limited.signal))) return [];
    for (const action of actions) await carryOut(limited, action, perform, removed);
  } catch (error) {
    if (remedies.every(({ ok }) => ok)) remedies.push(remedy("prune-targeted", { ok: false }));
    warnOfFailedRemedy(session, "the repair", error);
  }
  let isRestored = true;
  for (const names of removed) isRestored = (await restoreNames(session, names)) && isRestored;
  if (!isRestored || actions.some(({ kind }) => kind === "restore-names"))
    remedies.push(remedy("restore-names", { ok: isRestored }));
  return remedies;
}

/** Adds to `removed` the names that have to be given back. */
async function carryOut(session: Session, action: Action, perform: Perform, removed: RemovedNames[]): Promise<unknown> {
  switch (action.kind) {
    case "remove-images":
      return perform("remove-images", (done) => removeImages(session, action.images, done, removed));
    case "prune-records":
      return perform("prune-targeted", (done) => pruneOnceFree(session, action.damage, action.ids, done));
    case "free-layer": {
      const { images } = action.fault;
      const released = await watchReleases(session, action.damage, images);
      if (images.length > 0) await perform("remove-images", (done) => removeImages(session, images, done, removed));
      return perform("prune-targeted", async (done) => pruneHolders(session, action, await released(), done));
    }
    case "restore-names":
      return removed.push(...action.removed);
    case "prune-old":
    case "prune-all":
      return perform(action.kind === "prune-all" ? "prune-all" : "prune-targeted", async (done) =>
        Object.assign(done, await pruneCache(session, action)),
      );
    case "collect-garbage":
      return collectGarbage(session, action.store);
    case "restart-builder":
      // The prune that follows a restart is still worth trying without it.
      if (await isBusyNow(session, action.containers).catch(() => true)) return null;
      return perform("restart-builder", async () => {
        for (const container of action.containers) await restartContainer(session, container);
        await bootBuilder(session, action.store);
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
