import {
  __toESM,
  daemonMessage,
  fullReference,
  importEmptyImage,
  isNamed,
  listImages,
  pullImage,
  removeImage,
  require_crypto,
  tagImage,
  untagKeepingImage,
  withTimeToCleanUp
} from "./chunk-UMOU225A.js";

// src/health/probe/temporary-images.ts
var import_node_crypto = __toESM(require_crypto(), 1);
async function withBasesPulled(connection, bases, [platform], before, use) {
  const references = [...new Set(bases.filter((base) => base.includes("@")).map(fullReference))];
  if (references.length === 0) return use(before);
  for (const reference of references) await pullImage(connection, reference, platform ?? null).catch(() => {
  });
  const cleaning = withTimeToCleanUp(connection);
  const images = await listImages(cleaning);
  try {
    return await use(images);
  } finally {
    const added = (await listImages(cleaning).catch(() => images)).filter(
      ({ id, tags }) => !before.some((image) => image.id === id) && tags.every((tag) => tag.includes("@"))
    );
    for (const reference of references.filter((each) => added.some((image) => isNamed(image, each)))) {
      await removeImage(cleaning, reference).catch(() => {
      });
    }
  }
}
async function withTemporaryTag(connection, id, use) {
  const cleaning = withTimeToCleanUp(connection);
  const tag = temporaryTag();
  await tagImage(cleaning, id, tag);
  try {
    return await use(tag);
  } finally {
    await untagKeepingImage(cleaning, id, tag).catch(() => {
    });
  }
}
async function errorOnNewLayer(connection) {
  const cleaning = withTimeToCleanUp(connection);
  const tag = temporaryTag();
  const error = await importEmptyImage(cleaning, tag).then(() => null, daemonMessage);
  if (error === null) await removeImage(cleaning, tag).catch(() => {
  });
  return error;
}
function temporaryTag() {
  return `localhost/buildmedic-probe:${(0, import_node_crypto.randomUUID)()}`;
}

export {
  withBasesPulled,
  withTemporaryTag,
  errorOnNewLayer
};
