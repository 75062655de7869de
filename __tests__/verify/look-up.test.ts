import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { send } from "../../src/docker/registry/http.ts";
import { lookUpPushes } from "../../src/job/push/look-up.ts";

const BODY = '{"schemaVersion":2}';
const OURS = `sha256:${createHash("sha256").update(BODY).digest("hex")}`;
const LOGIN = { auth: btoa("me:pw") };
const WRONG_LOGIN = { auth: btoa("me:old") };

/** `served` maps a tag, a digest or "config" to a digest, a status, or a function of the response. Anything else is a 404. */
async function lookUp(
  served,
  { tags = ["1"], push, driver = "docker", hostName = hostname(), stored, inEnvironment } = {},
) {
  const server = createServer(({ url, headers }, response) => {
    if (url.startsWith("/token?"))
      return headers.authorization === `Basic ${LOGIN.auth}`
        ? response.end('{"token":"t"}')
        : response.writeHead(401).end();
    if (stored && headers.authorization !== "Bearer t")
      return response.writeHead(401, { "www-authenticate": `Bearer realm="http://${headers.host}/token"` }).end();
    const answer = served[url.split("/").at(-1)] ?? 404;
    if (typeof answer === "function") return answer(response);
    return typeof answer === "number" ? response.writeHead(answer).end() : serve(response, answer);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const folder = mkdtempSync(join(tmpdir(), "buildmedic-config-"));
  writeFileSync(join(folder, "config.json"), JSON.stringify({ auths: { [host]: stored } }));
  if (inEnvironment) vi.stubEnv("DOCKER_AUTH_CONFIG", JSON.stringify({ auths: { [host]: inEnvironment } }));
  vi.stubEnv("DOCKER_CONFIG", folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
    server.close().closeAllConnections();
  });

  // A push that is verified already is not waited for.
  const deliveries = tags.map((tag) => ({
    kind: "push",
    name: `${host}/app:${tag}`,
    state: "verified",
    digest: OURS,
    ...push,
  }));
  const pushing = { transcript: { builder: { driver } }, configs: ["config"], digests: ["earlier", OURS] };
  const session = {
    signal: new AbortController().signal,
    docker: { engine: async () => ({ info: async () => ({ hostName }) }) },
  };
  const answers = await lookUpPushes(session, { request: { flags: [] }, status: "built", deliveries, pushing });
  return [...new Set([...answers.values()].map(({ is }) => is))].join();
}

const serve = (response, digest) => response.writeHead(200, { "docker-content-digest": digest }).end();
const image = { [OURS]: OURS, config: 200 };

test.each([
  ["the tag has our digest", { ...image, 1: OURS }, {}, "live"],
  ["it takes our login", { ...image, 1: OURS }, { stored: LOGIN }, "live"],
  ["it takes our token", { ...image, 1: OURS }, { stored: { registrytoken: "t" } }, "live"],
  ["DOCKER_AUTH_CONFIG has the login", { ...image, 1: OURS }, { stored: WRONG_LOGIN, inEnvironment: LOGIN }, "live"],
  ["it refuses our login", { ...image, 1: OURS }, { stored: WRONG_LOGIN }, "unknown"],
  ["it sends no digest", { ...image, 1: (response) => response.end(BODY) }, {}, "live"],
  ["the tag leads nowhere", { 1: OURS }, {}, "missing"],
  ["it has only the blobs", { config: 200 }, {}, "missing"],
  ["it has no such tag", image, {}, "missing"],
  ["the tag is as before", { ...image, 1: "old" }, { push: { before: "old" } }, "missing"],
  ["the tag is an earlier attempt's", { ...image, 1: "earlier" }, {}, "missing"],
  ["another image is all that it has", { config: 200, 1: "old" }, {}, "missing"],
  ["the tag is new and not ours", { ...image, 1: "theirs" }, { push: { before: "old" } }, "moved"],
  ["the tag is not ours, and its past is unknown", { ...image, 1: "theirs" }, {}, "moved"],
  ["it deleted our image when the tag moved", { config: 200, 1: "theirs" }, { push: { before: null } }, "moved"],
  ["it refuses", { 1: 403 }, {}, "unknown"],
  ["it shows nothing of the push", {}, {}, "unknown"],
  ["a stranger has the same tag", { 1: "theirs" }, { push: { before: "theirs" } }, "unknown"],
  ["a web server answers", { 1: (response) => response.end("<html>") }, {}, "unknown"],
  ["localhost is a remote builder's", { config: 200 }, { driver: "remote" }, "unknown"],
  ["localhost is a remote daemon's", { config: 200 }, { hostName: "elsewhere" }, "unknown"],
])("%s", async (_, served, options, expected) => {
  expect(await lookUp(served, options)).toBe(expected);
});

test("a registry may take a moment to catch up", async () => {
  const statuses = [404, 503];
  const lagging = (response) =>
    statuses.length > 0 ? response.writeHead(statuses.shift()).end() : serve(response, OURS);
  expect(await lookUp({ ...image, 1: lagging }, { push: { state: "unverified" } })).toBe("live");
});

test("a replica may still show another job's earlier push", async () => {
  const digests = ["theirs", OURS];
  const lagging = (response) => serve(response, digests.shift());
  expect(await lookUp({ ...image, 1: lagging }, { push: { state: "unverified", before: "old" } })).toBe("live");
});

test("no connection to a silent proxy is left to keep the CLI alive", async () => {
  const proxy = createServer().listen(0, "127.0.0.1");
  await once(proxy, "listening");
  // These two win over the machine's own proxy settings.
  vi.stubEnv("npm_config_https_proxy", `http://127.0.0.1:${proxy.address().port}`);
  vi.stubEnv("npm_config_no_proxy", "localhost");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    proxy.close();
  });
  const stop = new AbortController();
  const request = { method: "HEAD", headers: {}, insecure: true, signal: stop.signal };
  const asked = send(new URL("https://registry.invalid/v2/"), request).catch((error) => error);
  const [, tunnel] = await once(proxy, "connect");
  stop.abort();
  await once(tunnel.resume(), "end");
  tunnel.destroy();
  expect(await asked).toMatchObject({ name: "AbortError" });
});

const manyTags = Array.from({ length: 200 }, (_, index) => `t${index}`);
const eachTag = (answer) => Object.fromEntries(manyTags.map((tag) => [tag, answer]));

test("200 tags are asked for side by side", async () => {
  const waiting = [];
  const inEights = (response) => {
    if (waiting.push(response) === 8) for (const each of waiting.splice(0)) serve(each, OURS);
  };
  expect(await lookUp({ ...image, ...eachTag(inEights) }, { tags: manyTags })).toBe("live");
});

test("a silent registry is given up once, for all its tags", { timeout: 60_000 }, async () => {
  let asked = 0;
  expect(
    await lookUp(
      eachTag(() => asked++),
      { tags: manyTags, push: { state: "unverified" } },
    ),
  ).toBe("unknown");
  expect(asked).toBeLessThanOrEqual(16);
});
