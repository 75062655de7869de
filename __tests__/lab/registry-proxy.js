import { createHash } from "node:crypto";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { answerWith, createProxy } from "./proxy.js";
import { BASE_IMAGE, serveRegistry } from "./registry.js";

const refusal = (status, code, message, headers) => answerWith(status, { errors: [{ code, message }] }, headers);

const FAULTS = {
  401: refusal(401, "UNAUTHORIZED", "authentication required", { "WWW-Authenticate": 'Basic realm="lab"' }),
  403: refusal(403, "DENIED", "requested access to the resource is denied"),
  404: refusal(404, "BLOB_UNKNOWN", "blob unknown to registry"),
  429: refusal(429, "TOOMANYREQUESTS", "too many requests"),
  503: answerWith(503),
  reset: (request) => request.socket.resetAndDestroy(),
  hang: () => {},
  immutable: refusal(
    400,
    "TAG_INVALID",
    "the tag already exists and cannot be overwritten because the repository is immutable",
  ),
  drop: acceptManifest,
};

async function acceptManifest(request, response) {
  const body = await buffer(request);
  const digest = `sha256:${createHash("sha256").update(body).digest("hex")}`;
  response.writeHead(201, { "Docker-Content-Digest": digest }).end();
}

/** The environment for a run that would wait a minute for a dropped manifest. */
export const fastClock = { NODE_OPTIONS: `--import=${new URL("fast-clock.js", import.meta.url)}` };

const TRAFFIC = { all: /^/, pull: /^(GET|HEAD) \/v2\/.+/, push: /^(POST|PUT|PATCH) / };

/** A second address of the lab's registry, with the same content, at which faults can be switched on. */
export async function proxyRegistry(lab, { empty = false } = {}) {
  const folder = empty ? lab.project() : join(lab.dir, "registry");
  const socket = join(lab.project(), "registry.sock");
  const { server, requests, addRule, heal } = createProxy(lab, socket);
  const [port] = await Promise.all([lab.listen(server), serveRegistry(lab, { net: "unix", addr: socket }, folder)]);
  const host = `localhost:${port}`;

  return {
    host,
    folder,
    image: `${host}/${BASE_IMAGE}`,
    requests,
    heal,
    before: (match, act, lifetime) => addRule(match, (_request, _response, pass) => act().then(pass), lifetime),
    fail(fault, { on = "all", ...lifetime } = {}) {
      if (!FAULTS[fault]) throw new Error(`Unknown fault "${fault}". There are ${Object.keys(FAULTS).join(", ")}.`);
      addRule(on instanceof RegExp ? on : TRAFFIC[on], FAULTS[fault], lifetime);
    },
  };
}
