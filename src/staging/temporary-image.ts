// Gives a staged image its place and its temporary name, and takes both away again.
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type Code, Refusal } from "../core/failure.ts";
import { messageOf, type Session } from "../core/session.ts";
import { classifyLoadError } from "../diagnose/load-error.ts";
import { type Connection, daemonMessage, withTimeToCleanUp } from "../docker/api-call.ts";
import { eventsSince, showsTagging } from "../docker/events.ts";
import { daemonPlatform, inspectImage, removeImage, untagKeepingImage } from "../docker/images.ts";
import { loadLayout, readLayout } from "../docker/oci-layout.ts";
import { platformOf } from "../docker/registry/repository.ts";
import { storeToRead } from "../docker/store/stores.ts";
import type { Staged } from "../job/staged.ts";
import { deliveriesOf, hasArrived, type Target } from "../job/target.ts";
import { platformToTest } from "./platform.ts";

export function newStaged({ scratch }: Session, buildsInDaemon: boolean): Staged {
  const id = randomUUID();
  return {
    name: `localhost/buildmedic-staged:${id}`,
    alias: `localhost/buildmedic-test:${id}`,
    layout: buildsInDaemon ? null : join(scratch, `image-${id}`),
  };
}

/** Puts the image of a layout in the daemon. */
export async function loadStaged(session: Session, target: Target, staged: Staged): Promise<Staged> {
  const { layout, name } = staged;
  if (!layout) return staged;
  const whole = await readLayout(layout);
  const platforms = whole.children.map(({ descriptor }) => platformOf(descriptor));
  const runnable = platforms.filter((platform) => !platform.startsWith("unknown/"));
  const chosen = runnable.length > 0 ? platformToTest(runnable, await daemonPlatform(session)) : "";
  const own = whole.children[platforms.indexOf(chosen)] ?? whole;
  const { keepsBlobs } = await storeToRead(session);
  const image = keepsBlobs && deliveriesOf(target, "load").length > 0 ? whole : own;
  const id = (keepsBlobs ? image.descriptor : image.blobs[0])?.digest ?? "";
  const addedAt = (await inspectImage(session, id)) ? undefined : Date.now();
  await loadLayout(session, layout, image, name).catch((error) => {
    session.signal.throwIfAborted();
    const named = classifyLoadError(daemonMessage(error));
    const code: Code = named === "load/unusable" ? "load/import-failed" : named;
    const message = `the daemon could not load the image to test: ${daemonMessage(error)}`;
    throw new Refusal(code, message, "check the daemon's log and its free disk space");
  });
  return { ...staged, addedAt };
}

/** Never throws, and works for a moment after a cancel. */
export async function discard(session: Session, staged: Staged, target: Target): Promise<void> {
  await removeNames(withTimeToCleanUp(session), staged, target).catch((error) =>
    session.log.warn(`could not remove the temporary names of ${staged.alias}: ${messageOf(error)}`),
  );
  if (staged.layout) await rm(staged.layout, { recursive: true, force: true }).catch(() => {});
}

/**
 * The image goes with its name only if we loaded it and nobody else has since. The daemon's own builder gives every job
 * with the same steps the same image, without a trace, so that one stays.
 */
async function removeNames(connection: Connection, { name, alias, addedAt }: Staged, target: Target): Promise<void> {
  const aliased = await inspectImage(connection, alias);
  // While the image has our other name, the daemon only takes this one off.
  if (aliased?.tags.includes(name)) await removeImage(connection, alias);
  else if (aliased) await untagKeepingImage(connection, aliased.id, alias);

  const image = await inspectImage(connection, name);
  if (!image) return;
  const mayGo = addedAt && !deliveriesOf(target, "load").some(hasArrived);
  if (mayGo && (await isOnlyOurs(connection, image.id, alias, addedAt).catch(() => false))) {
    // The daemon keeps an image that has another name, and refuses to remove one that has a container.
    const isRemoved = await removeImage(connection, name).then(
      () => true,
      () => false,
    );
    if (isRemoved) return;
  }
  await untagKeepingImage(connection, image.id, name);
}

/** The alias was set just after our load. Events that do not reach back to it may have lost another job's load too. */
async function isOnlyOurs(connection: Connection, id: string, alias: string, addedAt: number): Promise<boolean> {
  const events = (await eventsSince(connection, addedAt)).filter(({ Actor }) => Actor?.ID === id);
  return (
    showsTagging(events, alias) && events.filter(({ Action }) => Action === "load" || Action === "create").length <= 1
  );
}
