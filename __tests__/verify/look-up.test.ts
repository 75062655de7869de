import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { send } from "../../src/docker/registry/http.ts";
import { isOvertaken } from "../../src/job/target.ts";
import { lookUpPushes } from "../../src/push/look-up.ts";
import { nextStep } from "../../src/push/next-step.ts";
import { resumePush } from "../../src/push/one-digest.ts";
import { until } from "../lab/program.js";

const BODY = '{"schemaVersion":2}';
const OURS = `sha256:${createHash("sha256").update(BODY).digest("hex")}`;
const LOGIN = { auth: btoa("me:pw") };
const WRONG_LOGIN = { auth: btoa("me:old") };

/** `served` maps a tag, a digest or "config" to a digest, a status, or a function of the response. Anything else is a 404. */
async function answersTo(
  served,
  { tags = ["1"], push, driver = "docker", hostName = hostname(), stored, inEnvironment, clock = testClock() } = {},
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

  const deliveries = tags.map((tag) => ({
    kind: "push",
    name: `${host}/app:${tag}`,
    state: "unverified",
    digest: OURS,
    ...push,
  }));
  const pushing = {
    transcript: { builder: { driver }, exported: {} },
    configs: ["config"],
    digests: ["earlier", OURS],
  };
  const session = {
    signal: new AbortController().signal,
    docker: { apiClient: async () => ({ info: async () => ({ Name: hostName }) }) },
  };
  const target = { request: { flags: [] }, status: "pending", deliveries, pushing };
  return { session, ...(await lookUpPushes(session, target, clock)) };
}

async function lookUp(served, options) {
  const { answers } = await answersTo(served, options);
  return [...new Set([...answers.values()].map(({ is }) => is))].join();
}

function testClock() {
  const pauses = [];
  return { pauses, now: () => pauses.reduce((sum, ms) => sum + ms, 0), sleep: async (ms) => void pauses.push(ms) };
}

const serve = (response, digest) => response.writeHead(200, { "docker-content-digest": digest }).end();
const image = { [OURS]: OURS, config: 200 };
const json = (body) => (response) => response.end(JSON.stringify(body));
const unsent = { state: "pending", digest: null };
const theirsOf = (date) => ({
  1: "theirs",
  theirs: json({ manifests: [{ digest: "amd64" }] }),
  amd64: json({ config: { digest: "their-config" } }),
  "their-config": json({ created: date }),
});
const withOurConfig = {
  config: 200,
  1: "untold",
  untold: (response) => response.setHeader("docker-content-digest", "untold").end('{"config":{"digest":"config"}}'),
};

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
  ["the tag is an earlier attempt's", { ...image, earlier: "earlier", 1: "earlier" }, {}, "missing"],
  ["another image is all that it has", { config: 200, 1: "old" }, {}, "missing"],
  ["the tag is new and not ours", { ...image, 1: "theirs" }, { push: { before: "old" } }, "moved"],
  ["the tag is not ours, and its past is unknown", { ...image, 1: "theirs" }, {}, "moved"],
  ["it deleted our image when the tag moved", { config: 200, 1: "theirs" }, { push: { before: null } }, "moved"],
  ["a tag that we have yet to push is as before", { 1: "old" }, { push: { ...unsent, before: "old" } }, "missing"],
  ["a tag that we have yet to push has changed", { 1: "theirs" }, { push: { ...unsent, before: "old" } }, "moved"],
  ["a tag that we have yet to push has appeared", { 1: "theirs" }, { push: { ...unsent, before: null } }, "moved"],
  ["its past is unknown, and its image is older than this run", theirsOf("2020-01-01"), { push: unsent }, "missing"],
  ["its past is unknown, and its image is newer", theirsOf(new Date()), { push: unsent }, "moved"],
  ["a push arrived though Docker saw an error", { ...image, 1: OURS }, { push: { ...unsent, before: null } }, "live"],
  ["so did one whose digest the daemon did not tell", withOurConfig, { push: { ...unsent, before: null } }, "live"],
  ["such a push was dropped", { config: 200, 1: "old" }, { push: { digest: null, before: "old" } }, "missing"],
  ["it refuses", { 1: 403 }, {}, "unknown"],
  ["it shows nothing of the push", {}, {}, "unknown"],
  ["a stranger has the same tag", { 1: "theirs" }, { push: { before: "theirs" } }, "unknown"],
  ["a web server answers", { 1: (response) => response.end("<html>") }, {}, "unknown"],
  ["localhost is a remote builder's", { config: 200 }, { driver: "remote" }, "unknown"],
  ["localhost is a remote daemon's", { config: 200 }, { hostName: "elsewhere" }, "unknown"],
])("%s", async (_, served, options, expected) => {
  expect(await lookUp(served, options)).toBe(expected);
});

test.each([
  ["no tag", 404, image],
  ["the old image", "old", image],
  ["nothing at all", 404, {}],
])("a registry may show %s for most of a minute", async (_, meanwhile, others) => {
  const clock = testClock();
  const served = new Proxy(
    {},
    { get: (_, key) => (clock.now() < 55_000 ? { ...others, 1: meanwhile } : { ...image, 1: OURS })[key] },
  );
  expect(await lookUp(served, { clock, push: { before: "old" } })).toBe("live");
});

test.each([
  ["a missing tag", image, 60_000],
  ["a moved tag", { ...image, 1: "theirs" }, 5000],
  ["a busy registry", { 1: 429 }, 5000],
  ["a refusal", { 1: 403 }, 0],
  ["a live tag", { ...image, 1: OURS }, 0],
])("the growing pauses for %s", async (_, served, total) => {
  const clock = testClock();
  await lookUp(served, { clock, push: { before: "old" } });
  expect(clock.now()).toBe(total);
  expect(clock.pauses).toEqual(clock.pauses.toSorted((a, b) => a - b));
});

test("a tag stays missing when the registry stops answering during the wait", async () => {
  const statuses = [503, 404];
  expect(await lookUp({ ...image, 1: (response) => response.writeHead(statuses.shift() ?? 429).end() })).toBe(
    "missing",
  );
});

test("a tag that is missing gets the digest that the registry has, though no other tag names it", async () => {
  const { target, answers } = await answersTo(image);
  expect(nextStep(target, answers)).toMatchObject({ is: "copy", image: { digest: OURS }, to: target.deliveries });
});

test.each([
  ["serves", image, false],
  ["lacks", { config: 200 }, true],
])("when every tag has moved, it matters that the registry %s our digest", async (_, served, expected) => {
  const { target } = await answersTo({ ...served, 1: "theirs" }, { push: { before: "old" } });
  expect(isOvertaken(target)).toBe(expected);
});

test("what a damaged engine pushed does not finish the push, even after the rebuild fails", async () => {
  const { session, target } = await answersTo({ ...image, 1: OURS });
  const first = await resumePush(session, { ...target, pushing: undefined }, target.request);
  const second = await resumePush(session, first.target, target.request);
  expect([first.request, second.request]).toEqual([target.request, target.request]);
  expect(second.target.deliveries).toMatchObject([{ state: "pending", digest: null, before: OURS }]);
});

test("a replica may still show another job's earlier push", async () => {
  const digests = ["theirs", OURS];
  const lagging = (response) => serve(response, digests.shift());
  expect(await lookUp({ ...image, 1: lagging }, { push: { before: "old" } })).toBe("live");
});

test("no connection to a silent proxy is left to keep the CLI alive", async () => {
  const proxy = createServer().listen(0, "127.0.0.1");
  await once(proxy, "listening");
  // These two win over the machine's own proxy settings.
  vi.stubEnv("HTTPS_PROXY", `http://127.0.0.1:${proxy.address().port}`);
  vi.stubEnv("NO_PROXY", "localhost");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    proxy.close();
  });
  const stop = new AbortController();
  const request = {
    method: "HEAD",
    headers: {},
    registryHost: "registry.invalid",
    insecure: true,
    signal: stop.signal,
  };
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

test("a silent registry is given up once, for all its tags", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  let asked = 0;
  const answer = lookUp(
    eachTag(() => asked++),
    { tags: manyTags },
  );
  await until(() => asked >= 16, "the first questions");
  vi.advanceTimersByTime(5000);
  expect(await answer).toBe("unknown");
  expect(asked).toBeLessThanOrEqual(16);
});
