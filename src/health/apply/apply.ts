import { type Session, withTimeLimit } from "../../core/session.ts";
import { daemonMessageOrThrow } from "../../docker/api-call.ts";
import {
  type BuilderContainer,
  bootBuilder,
  inspectContainer,
  removeBuilderState,
  restartContainer,
} from "../../docker/builder/builder-container.ts";
import { inspectImage, listImages, namesOf, removeImage } from "../../docker/images.ts";
import type { DamagedImage } from "../damage.ts";
import type { Action } from "../plan/actions.ts";
import { type Remedy, type RemedyAction, remedy, warnOfFailedRemedy } from "../remedy.ts";
import { pruneCache, pruneDamagedRecords } from "./prune-records.ts";
import { keepingNames } from "./restore-names.ts";

const reportedAs: Record<Action["kind"], [RemedyAction, what: string]> = {
  "remove-images": ["remove-images", "removing a damaged image"],
  "prune-records": ["prune-targeted", "the prune"],
  "prune-old": ["prune-targeted", "the prune"],
  "prune-all": ["prune-all", "the prune"],
  "restart-builder": ["restart-builder", "restarting the builder"],
  "reset-builder": ["reset-builder", "resetting the builder"],
};

/**
 * The only code that deletes what was on the engine before. It stops at an action that fails or outlasts `seconds`,
 * and gives the removed images their names back in any case. Never throws.
 */
export function apply(session: Session, actions: readonly Action[], seconds: number): Promise<Remedy[]> {
  const limited = withTimeLimit(session, seconds);
  const images = actions.flatMap((action) => (action.kind === "remove-images" ? action.images : []));
  return keepingNames(session, images, async () => {
    const remedies: Remedy[] = [];
    for (const action of actions) {
      // The prune that follows a restart is still worth trying without it.
      if (action.kind === "restart-builder" && (await isBusyNow(limited, action.containers).catch(() => true)))
        continue;
      const [name, what] = reportedAs[action.kind];
      const done = remedy(name);
      remedies.push(done);
      await carryOut(limited, action, done).catch((error) => {
        warnOfFailedRemedy(session, what, error);
        done.ok = false;
      });
      if (!done.ok) break;
    }
    return remedies;
  });
}

/** Fills in `done` as it goes, so that an action that cannot finish still reports what it removed. */
async function carryOut(session: Session, action: Action, done: Remedy): Promise<unknown> {
  switch (action.kind) {
    case "remove-images":
      return removeImages(session, action.images, done);
    case "prune-records":
      return pruneDamagedRecords(session, action, done);
    case "prune-old":
    case "prune-all":
      return Object.assign(done, await pruneCache(session, action));
    case "restart-builder":
      for (const container of action.containers) await restartContainer(session, container);
      return bootBuilder(session, action.store);
    case "reset-builder":
      if (await isBusyNow(session, action.containers)) throw new Error("another build has started on it");
      for (const container of action.containers) {
        await removeBuilderState(session, container);
        done.removed.push(container.name, container.volume);
      }
      return null;
  }
}

/** Another job may have started a build since the scan. */
async function isBusyNow(session: Session, containers: readonly BuilderContainer[]): Promise<boolean> {
  const now = await Promise.all(containers.map(({ name }) => inspectContainer(session, name)));
  return now.some((container) => container?.isBusy);
}

async function removeImages(session: Session, images: readonly DamagedImage[], done: Remedy): Promise<void> {
  for (const image of images) {
    if (await hasNewName(session, image)) continue;
    // The daemon removes such a name, and then complains that it knows no image by it.
    if (image.isNameOnly) for (const name of image.tags) await removeImage(session, name).catch(() => {});
    else await removeWhole(session, image);
    done.removed.push(...namesOf(image));
  }
}

/** Another job may have tagged the image since the scan. Nothing would give that name back. */
async function hasNewName(session: Session, { id, tags }: DamagedImage): Promise<boolean> {
  const now = (await listImages(session)).find((image) => image.id === id);
  return now?.tags.some((tag) => !tags.includes(tag)) ?? false;
}

async function removeWhole(session: Session, image: DamagedImage): Promise<void> {
  for (const name of [...image.tags, ...image.repoDigests]) {
    // Another job may have moved the name to a healthy image since we looked. A damaged one may not inspect.
    const named = await inspectImage(session, name).catch(daemonMessageOrThrow);
    const isStillIt = typeof named === "string" || (named ? named.id === image.id : image.isUnreadable);
    if (isStillIt) await removeImage(session, name);
  }
  await removeImage(session, image.id);
}
