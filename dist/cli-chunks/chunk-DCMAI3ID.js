import {
  listContainers,
  removeContainer
} from "./chunk-JTLOYDX4.js";
import {
  require_promises
} from "./chunk-O47MK3JY.js";
import {
  lastInstructionOf,
  listImages,
  removeImage
} from "./chunk-2GR6JENE.js";
import {
  fullReference
} from "./chunk-474FU7O5.js";
import {
  daemonMessage,
  withTimeToCleanUp
} from "./chunk-CI4QDLLU.js";
import {
  require_crypto
} from "./chunk-XLNR5OT5.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/debug/images/label.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var LABEL = "buildmedic.debug";
var TAG_LABEL = "buildmedic.debug.tag";
function newDebugId() {
  return `${Date.now()}-${(0, import_node_crypto.randomBytes)(6).toString("hex")}`;
}
function startOf(id) {
  return Number(/^(\d+)-[0-9a-f]{12}$/.exec(id)?.[1]);
}
function labelInstruction(id, tag) {
  return `LABEL ${LABEL}="${id}" ${TAG_LABEL}="${tag ?? ""}"`;
}
function containerName(id) {
  return `buildmedic-debug-${id}`;
}
var helperRoles = ["files", "mounts", "writer", "trial"];
function helperName(id, role) {
  return `${containerName(id)}-${role}`;
}
function containerNames(id) {
  return [containerName(id), ...helperRoles.map((role) => helperName(id, role))];
}

// src/debug/images/clean.ts
var import_promises = __toESM(require_promises(), 1);
var DAY_MS = 24 * 3600 * 1e3;
function cleanAll(connection) {
  return clean(connection, () => true, { tagged: true });
}
async function cleanOwn(connection, id) {
  const uncancellable = withTimeToCleanUp(connection);
  for (let tries = 0; tries < 4; tries++) {
    const cleanup = await clean(uncancellable, (other) => other === id, { tagged: false }).catch(() => null);
    if (!cleanup?.kept.length) return;
    await (0, import_promises.setTimeout)(300);
  }
}
function cleanOld(connection) {
  return clean(connection, isOld, { tagged: false }).catch(() => ({ removed: [], kept: [] }));
}
async function findOld(connection) {
  return (await clean(connection, isOld, { tagged: false, dryRun: true })).removed;
}
function isOld(id) {
  return Date.now() - startOf(id) > DAY_MS;
}
async function debugImages(connection, images) {
  const ours = [];
  for (const image of images) {
    const id = idOf(image);
    if (startOf(id) > 0 && (await lastInstructionOf(connection, image.id)).includes(id)) ours.push(image);
  }
  return ours;
}
async function clean(connection, isDue, { tagged, dryRun }) {
  const cleanup = { removed: [], kept: [] };
  const attempt = async (what, remove) => {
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
  const isStep = ({ id, tags }) => tags.length === 0 && labelled.some(({ parentId }) => parentId === id);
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
async function removeWithSteps(connection, name, image, labelled) {
  await removeImage(connection, name);
  const parent = labelled.find(({ id }) => id === image.parentId);
  if (!parent || idOf(parent) !== idOf(image) || parent.tags.length > 0) return;
  await removeWithSteps(connection, parent.id, parent, labelled).catch(() => {
  });
}
function idOf({ labels }) {
  return labels[LABEL] ?? "";
}
function isOurTag({ labels }, tag) {
  const given = labels[TAG_LABEL];
  return given !== void 0 && given !== "" && fullReference(given) === fullReference(tag);
}

export {
  LABEL,
  newDebugId,
  labelInstruction,
  containerName,
  helperName,
  cleanAll,
  cleanOwn,
  cleanOld,
  findOld,
  debugImages
};
