import {
  require_consumers
} from "./chunk-3FQ4XWSM.js";
import {
  fullReference,
  splitReference
} from "./chunk-474FU7O5.js";
import {
  callApi,
  unlessMissing
} from "./chunk-CI4QDLLU.js";
import {
  require_stream
} from "./chunk-PQSUMRQP.js";
import {
  outputOf
} from "./chunk-JZ22ANJB.js";
import {
  LONG_CALL_SECONDS
} from "./chunk-SFPQC2C2.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/docker/images.ts
var import_node_stream = __toESM(require_stream(), 1);
var import_consumers = __toESM(require_consumers(), 1);
async function inspectImage(connection, name) {
  const found = await unlessMissing(
    callApi(connection, (api) => api.getImage(name).inspect())
  );
  if (!found) return null;
  return {
    id: found.Id,
    tags: realNames(found.RepoTags),
    repoDigests: realNames(found.RepoDigests),
    size: found.Size,
    platform: [found.Os, found.Architecture, found.Variant].filter(Boolean).join("/"),
    layers: found.RootFS.Layers ?? [],
    folders: overlayFoldersIn(Object.values(found.GraphDriver?.Data ?? {}).join(":")),
    driver: found.GraphDriver?.Name ?? null
  };
}
function overlayFoldersIn(text2) {
  return Array.from(text2.matchAll(/\/overlay2\/([0-9a-z]{25,64})(?![\w-]|\/merged)/g), (match) => match[1] ?? "");
}
async function listImages(connection, ...label) {
  const images = await callApi(connection, (api) => api.listImages({ all: true, filters: { label } }));
  return images.map((image) => ({
    id: image.Id,
    tags: realNames(image.RepoTags),
    repoDigests: realNames(image.RepoDigests),
    size: image.Size,
    parentId: image.ParentId,
    labels: image.Labels ?? {}
  }));
}
function isNamed({ id, tags, repoDigests }, reference) {
  const wanted = [reference, reference.replace(/@.*/, "")].map(fullReference);
  return id === reference || [...tags, ...repoDigests].some((name) => wanted.includes(fullReference(name)));
}
function namesOf({ id, tags }) {
  return tags.length > 0 ? tags : [id.replace("sha256:", "").slice(0, 12)];
}
async function lastInstructionOf(connection, id) {
  const history = await unlessMissing(
    callApi(connection, (api) => api.getImage(id).history())
  );
  return history?.[0]?.CreatedBy ?? "";
}
function realNames(names) {
  return (names ?? []).filter((name) => !/^(<none>|moby-dangling@)/.test(name));
}
async function lastTaggedAt(connection, name) {
  const found = await callApi(
    connection,
    (api) => api.getImage(name).inspect()
  );
  const time = Date.parse(found.Metadata?.LastTagTime ?? "");
  return time > 0 ? time : Number.NaN;
}
async function tagImage(connection, image, name) {
  const { repository, tag } = splitReference(name);
  await callApi(connection, (api) => api.getImage(image).tag({ repo: repository, tag }));
}
function pullCommand(reference, platform) {
  return ["docker", "pull", ...platform ? [`--platform=${platform}`] : [], reference];
}
async function pullImage(connection, reference, platform) {
  await outputOf(pullCommand(reference, platform), { signal: connection.signal, limitSeconds: LONG_CALL_SECONDS });
}
async function imageSettings(connection, id) {
  const { Config } = await callApi(connection, (api) => api.getImage(id).inspect());
  return { variables: Config.Env ?? [], workdir: Config.WorkingDir || "/" };
}
async function removeImage(connection, name) {
  await unlessMissing(callApi(connection, (api) => api.getImage(name).remove({ noprune: true }), LONG_CALL_SECONDS));
}
var EMPTY_TAR = Buffer.alloc(1024);
async function importEmptyImage(connection, name) {
  const { repository, tag } = splitReference(name);
  const progress = await callApi(
    connection,
    async (api) => (0, import_consumers.text)(await api.importImage(import_node_stream.Readable.from([EMPTY_TAR]), { repo: repository, tag }))
  );
  const error = progress.trim().split("\n").map((line) => JSON.parse(line).errorDetail?.message).find(Boolean);
  if (error) throw new Error(error);
}
async function untagKeepingImage(connection, id, name) {
  await importEmptyImage(connection, name);
  const tagged = await inspectImage(connection, name);
  if (tagged && tagged.id !== id) await removeImage(connection, name);
}

export {
  inspectImage,
  overlayFoldersIn,
  listImages,
  isNamed,
  namesOf,
  lastInstructionOf,
  lastTaggedAt,
  tagImage,
  pullCommand,
  pullImage,
  imageSettings,
  removeImage,
  importEmptyImage,
  untagKeepingImage
};
