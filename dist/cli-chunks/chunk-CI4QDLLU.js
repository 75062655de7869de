import {
  require_util
} from "./chunk-IS7EPPYC.js";
import {
  require_events
} from "./chunk-CX2GCWDO.js";
import {
  CALL_SECONDS,
  limitCall
} from "./chunk-SFPQC2C2.js";
import {
  __toESM
} from "./chunk-B272AV5O.js";

// src/docker/api-call.ts
var import_node_events = __toESM(require_events(), 1);
var import_node_util = __toESM(require_util(), 1);
async function callApi({ docker, signal }, request, limitSeconds = CALL_SECONDS) {
  const { api } = await docker.engine();
  signal.throwIfAborted();
  const untilAborted = (limited) => new Promise((resolve, reject) => {
    const stop = () => reject(limited.reason);
    limited.addEventListener("abort", stop);
    request(api).then(resolve, reject).finally(() => limited.removeEventListener("abort", stop));
  });
  return limitCall("the Docker daemon", limitSeconds, signal, untilAborted);
}
function callEndpoint(connection, request, limitSeconds = CALL_SECONDS) {
  const send = ({ modem }) => (0, import_node_util.promisify)(modem.dial.bind(modem))({ ...request, statusCodes: { 200: true } });
  return callApi(connection, send, limitSeconds);
}
function daemonInfo(connection) {
  return callApi(connection, async () => (await connection.docker.engine()).info());
}
var CLEAN_UP_MS = 2e3;
function withTimeToCleanUp({ docker, signal }) {
  const later = new AbortController();
  const abortLater = () => setTimeout(() => later.abort(signal.reason), CLEAN_UP_MS).unref();
  (0, import_node_events.setMaxListeners)(0, signal);
  if (signal.aborted) abortLater();
  else signal.addEventListener("abort", abortLater);
  return { docker, signal: later.signal };
}
function statusOf(error) {
  return error instanceof Error && "statusCode" in error && typeof error.statusCode === "number" ? error.statusCode : null;
}
function daemonMessage(error) {
  return (error instanceof Error ? error.message : String(error)).replace(/^\(HTTP code \d+\) [^-]*- /, "").trim();
}
function daemonMessageOrThrow(error) {
  if (statusOf(error) === null) throw error;
  return daemonMessage(error);
}
async function unlessMissing(request) {
  try {
    return await request;
  } catch (error) {
    if (statusOf(error) === 404) return null;
    throw error;
  }
}

export {
  callApi,
  callEndpoint,
  daemonInfo,
  withTimeToCleanUp,
  statusOf,
  daemonMessage,
  daemonMessageOrThrow,
  unlessMissing
};
