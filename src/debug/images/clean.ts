import { setTimeout as sleep } from "node:timers/promises";
import { type Connection, daemonMessage, withTimeToCleanUp } from "../../docker/api-call.ts";
import { type Container, listContainers, removeContainer } from "../../docker/containers.ts";
import { type ListedImage, lastInstructionOf, listImages, removeImage } from "../../docker/images.ts";
import { fullReference } from "../../docker/reference.ts";
import { containerNames, LABEL, startOf, TAG_LABEL } from "./label.ts";

export interface Cleanup {
  removed: string[];
  /** Each with its reason. */
  kept: string[];
}

const DAY_MS = 24 * 3600 * 1000;

/** Every debug container and image that is not running, `debug-image` tags included. */
export function cleanAll(connection: Connection): Promise<Cleanup> {
  return clean(connection, () => true, { tagged: true });
}

/** What this run made, even after a cancel, but for a `debug-image`. What stays is removed a day later. */
export async function cleanOwn(connection: Connection, id: string): Promise<void> {
  const uncancellable = withTimeToCleanUp(connection);
  // The legacy builder removes a stopped step's container, which pins our images, only after its client has gone.
  for (let tries = 0; tries < 4; tries++) {
    const cleanup = await clean(uncancellable, (other) => other === id, { tagged: false }).catch(() => null);
    if (!cleanup?.kept.length) return;
    await sleep(300);
  }
}

/** Untagged leftovers of runs that were killed. */
export function cleanOld(connection: Connection): Promise<Cleanup> {
  return clean(connection, isOld, { tagged: false }).catch(() => ({ removed: [], kept: [] }));
}

/** What `cleanOld` would remove. */
export async function findOld(connection: Connection): Promise<string[]> {
  return (await clean(connection, isOld, { tagged: false, dryRun: true })).removed;
}

function isOld(id: string): boolean {
  return Date.now() - startOf(id) > DAY_MS;
}

/** The images that debug builds made. One that is built or committed on top inherits the label, but not this history. */
export async function debugImages(connection: Connection, images: readonly ListedImage[]): Promise<ListedImage[]> {
  const ours: ListedImage[] = [];
  for (const image of images) {
    const id = idOf(image);
    if (startOf(id) > 0 && (await lastInstructionOf(connection, image.id)).includes(id)) ours.push(image);
  }
  return ours;
}

async function clean(
  connection: Connection,
  isDue: (id: string) => boolean,
  { tagged, dryRun }: { tagged: boolean; dryRun?: boolean },
) {
  const cleanup: Cleanup = { removed: [], kept: [] };
  const attempt = async (what: string, remove: () => Promise<void>) => {
    try {
      if (!dryRun) await remove();
      cleanup.removed.push(what);
    } catch (error) {
      connection.signal.throwIfAborted();
      cleanup.kept.push(`${what}: ${daemonMessage(error)}`);
    }
  };
  const labelled = (await listImages(connection, LABEL)).filter((image) => isDue(idOf(image)));
  const images = (await debugImages(connection, labelled)).filter(({ tags }) => tagged || tags.length === 0);
  const containers = (await listContainers(connection, LABEL)).filter((container) => isDue(idOf(container)));

  const disposable = images.filter((image) => image.tags.every((tag) => isOurTag(image, tag)));
  for (const container of containers) {
    const isOurs = containerNames(idOf(container)).includes(container.name);
    if (!isOurs && !(tagged && disposable.some(({ id }) => id === container.imageId))) continue;
    if (container.isRunning) cleanup.kept.push(`container ${container.name}: it is running`);
    else await attempt(`container ${container.name}`, () => removeContainer(connection, container.id, false));
  }

  const isStep = ({ id, tags }: ListedImage) => tags.length === 0 && labelled.some(({ parentId }) => parentId === id);
  for (const image of images.filter((each) => !isStep(each))) {
    const name = image.tags.length === 0 ? image.id : image.tags.find((tag) => isOurTag(image, tag));
    const what = `image ${(name ?? image.id).replace(/^sha256:(.{12}).*/, "$1")}`;
    if (!name) cleanup.kept.push(`${what}: it was tagged ${image.tags.join(", ")}`);
    else if (containers.some(({ imageId, isRunning }) => isRunning && imageId === image.id)) {
      cleanup.kept.push(`${what}: a running container uses it`);
    } else await attempt(what, () => removeWithSteps(connection, name, image, labelled));
  }
  return cleanup;
}

/** The legacy builder keeps an image for each step. Those below ours are the user's cache, and stay. */
async function removeWithSteps(
  connection: Connection,
  name: string,
  image: ListedImage,
  labelled: readonly ListedImage[],
): Promise<void> {
  await removeImage(connection, name);
  const parent = labelled.find(({ id }) => id === image.parentId);
  if (!parent || idOf(parent) !== idOf(image) || parent.tags.length > 0) return;
  // The daemon refuses a step that something else is still built on.
  await removeWithSteps(connection, parent.id, parent, labelled).catch(() => {});
}

function idOf({ labels }: ListedImage | Container): string {
  return labels[LABEL] ?? "";
}

function isOurTag({ labels }: ListedImage, tag: string): boolean {
  const given = labels[TAG_LABEL];
  return given !== undefined && given !== "" && fullReference(given) === fullReference(tag);
}
