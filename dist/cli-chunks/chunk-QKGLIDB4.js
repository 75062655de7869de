import {
  removeContainer
} from "./chunk-JTLOYDX4.js";
import {
  require_promises
} from "./chunk-O47MK3JY.js";
import {
  callApi,
  daemonInfo,
  daemonMessage,
  daemonMessageOrThrow,
  statusOf,
  withTimeToCleanUp
} from "./chunk-CI4QDLLU.js";
import {
  require_crypto
} from "./chunk-XLNR5OT5.js";
import {
  CALL_SECONDS,
  LONG_CALL_SECONDS,
  NoAnswer
} from "./chunk-SFPQC2C2.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/health/contents/result.ts
var import_node_crypto = __toESM(require_crypto(), 1);
function damagedLayer(found) {
  return { cause: null, file: null, layers: [], index: null, soundLayers: found.index ?? 0, blob: null, ...found };
}
function chainIdsOf(layers) {
  const ids = [];
  for (const layer of layers) {
    const below = ids.at(-1);
    ids.push(below ? `sha256:${(0, import_node_crypto.createHash)("sha256").update(`${below} ${layer}`).digest("hex")}` : layer);
  }
  return ids;
}

// src/health/contents/lost-layers.ts
function lostLayers({ driver, layers, folders }) {
  const mounted = new Set(folders).size;
  const lost = layers.length - mounted;
  if (driver !== "overlay2" || mounted === 0 || lost <= 0) return null;
  const problem = `layer ${lost + 1} of ${layers.length} has lost its list of the layers below it`;
  return damagedLayer({ problem, copy: "layer", layers, index: lost });
}

// src/health/probe/probe.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_promises = __toESM(require_promises(), 1);
var PING_EVERY_MS = 1e4;
async function probeImage(session, image, platforms = []) {
  try {
    const usesContainerd = image.driver !== "overlay2" && (await daemonInfo(session)).usesContainerd;
    if (!usesContainerd) return await whileDaemonAnswers(session, (watched) => probeByCreating(watched, image));
    const unreadable = image.platform === "" && await whyUnreadable(session, image.id);
    if (unreadable) return { status: "fails", message: unreadable };
    const { probeOnContainerd } = await import("./probe-on-containerd-IGUYFUEJ.js");
    return await whileDaemonAnswers(session, (watched) => probeOnContainerd(watched, image, platforms));
  } catch (error) {
    if (statusOf(error) === null) throw error;
    return { status: isRefusal(error) ? "unknown" : "fails", message: daemonMessage(error) };
  }
}
function whyUnreadable(session, name) {
  return callApi(session, (api) => api.getImage(name).history()).then(() => null, daemonMessageOrThrow);
}
function isRefusal(error) {
  return [401, 403].includes(statusOf(error) ?? 0);
}
async function whileDaemonAnswers(session, probe) {
  const [done, frozen] = [new AbortController(), new AbortController()];
  const keepPinging = async () => {
    for await (const _ of (0, import_promises.setInterval)(PING_EVERY_MS, null, { signal: done.signal })) {
      await callApi(session, (api) => api.ping()).catch((error) => error instanceof NoAnswer && frozen.abort(error));
    }
  };
  keepPinging().catch(() => {
  });
  const signal = AbortSignal.any([session.signal, frozen.signal]);
  return probe({ ...session, signal }).finally(() => done.abort());
}
function probeByCreating(session, image) {
  return withProbeContainer(session, image, async () => ({ status: "mounts" }));
}
async function withProbeContainer(connection, { id, driver }, use) {
  const cleaning = withTimeToCleanUp(connection);
  const name = `buildmedic-probe-${(0, import_node_crypto2.randomUUID)()}`;
  const settings = { name, Image: id, Entrypoint: ["/never-started"], NetworkDisabled: true };
  const seconds = driver === "vfs" ? LONG_CALL_SECONDS : CALL_SECONDS;
  await callApi(cleaning, (api) => api.createContainer({ ...settings, HostConfig: { NetworkMode: "none" } }), seconds);
  try {
    return await use(name);
  } finally {
    await removeContainer(cleaning, name, true).catch(() => {
    });
  }
}

export {
  damagedLayer,
  chainIdsOf,
  lostLayers,
  probeImage,
  whyUnreadable,
  isRefusal,
  withProbeContainer
};
