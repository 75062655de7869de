import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { blameFor } from "../../src/cache/layers/blame.ts";
import { ExportFailed } from "../../src/cache/layers/gha.ts";
import { createClient, ServiceUnavailable } from "../../src/cache/service/client.ts";
import { pauseSeconds, RateLimited } from "../../src/cache/service/rate-limit.ts";
import { openSharedStore } from "../../src/changes/shared-store.ts";
import { diagnoseLive } from "../diagnose/logs.ts";
import { actionFolder } from "../lab/bundle.js";
import { describeBare } from "../lab/vitest.js";
import { rateLimit, serveCacheService } from "./cache-service.js";

const pauses = vi.hoisted(() => []);
vi.mock("node:timers/promises", async (original) => {
  const real = await original();
  const setTimeout = (ms, ...rest) => (ms < 1000 ? real.setTimeout(ms, ...rest) : pauses.push(ms / 1000));
  return { ...real, setTimeout };
});

test.each([
  ["45", 0, 45],
  ["0", 0, 1],
  ["Thu, 01 Jan 1970 00:00:30 GMT", 0, 30],
  ["", 0, 1],
  ["", 4, 4],
  ["soon", 2, 2],
])("Retry-After %j, after %i s of waiting, is a pause of %i s", (header, waited, seconds) => {
  expect(pauseSeconds(header, waited, 0)).toBe(seconds);
});

const TOO_LONG = "requested delay 60.00s exceeds maximum timeout 19.99s: resource_exhausted";
test.each([
  ["[2/3] RUN make", TOO_LONG, "rate-limit"],
  ["[1/3] FROM docker.io/library/base:1", TOO_LONG, "rate-limit"],
  ["exporting to image", "failed to copy: maximum timeout reached: resource_exhausted", "rate-limit"],
  ["[2/3] COPY a a", "failed to compute cache key: failed to copy: invalid status response 429", "rate-limit"],
  ["[2/3] COPY a a", "failed to compute cache key: failed to copy: invalid status response 404", "import"],
  ["exporting to GitHub Actions Cache", TOO_LONG, "export"],
  ["[internal] load metadata for docker.io/library/base:1", "unexpected status: 429 Too Many Requests", null],
])("%s that fails with %j is blamed on: %s", (step, error, blame) => {
  const log = `#5 ${step}\n#5 ERROR: ${error}\nERROR: failed to build: failed to solve: ${error}\n`;
  expect(blameFor(diagnoseLive({ stderr: log }), false)).toBe(blame);
});

test("a rate limit on BuildKit's export is told from a builder that cannot export", () => {
  const errors = [`error writing layer blob: ${TOO_LONG}`, "error writing layer blob: failed to reserve cache"];
  expect(errors.map((error) => new ExportFailed(error).isRateLimit)).toEqual([true, false]);
});

describeBare("our own client", (lab) => {
  let service;
  let server;
  let client;
  const session = () => ({ scratch: lab.dir, signal: new AbortController().signal });
  const settings = () => ({ program: join(actionFolder(), "dist/cache-client.js"), timeoutSeconds: null });
  beforeAll(async () => {
    const listen = async (given) => {
      server = given.listen(0, "127.0.0.1");
      await once(server, "listening");
      return server.address().port;
    };
    service = await serveCacheService({ listen });
    for (const [name, value] of Object.entries({ ...service.env, no_proxy: "*" })) vi.stubEnv(name, value);
    client = createClient(settings());
  });
  afterAll(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  beforeEach(() => {
    service.clear();
    pauses.length = 0;
  });

  const newFolder = () => join(lab.project(), "entry");
  const call = (operation, key, folder = newFolder(), by = client) => by.call(session(), { operation, key, folder });
  function upload(by) {
    const folder = newFolder();
    mkdirSync(folder);
    writeFileSync(join(folder, "file"), "kept");
    let tries = 0;
    return call("upload", () => `key-${++tries}`, folder, by);
  }

  test.each(["reserve", "upload", "commit"])("a save waits a minute for a 429 on %s", async (operation) => {
    service.fault = rateLimit(operation, "60");
    expect(await upload()).toBe("key-2");
    expect([pauses, service.entries.map(({ key }) => key)]).toEqual([[60], ["key-2"]]);
  });

  test("a lookup and a download wait too, longer each time where the service names no time", async () => {
    await upload();
    service.fault = rateLimit("find", undefined, 3);
    expect(await call("find", "key-")).toBe("key-1");
    service.fault = rateLimit("download", "5");
    const folder = newFolder();
    expect(await call("download", "key-1", folder)).toBe("key-1");
    expect([pauses, existsSync(join(folder, "file"))]).toEqual([[1, 1, 2, 5], true]);
  });

  test("a lookup that would have to wait too long fails at once, and later saves still go", async () => {
    service.fault = rateLimit("find", "21");
    await expect(call("find", "key-")).rejects.toThrow(RateLimited);
    expect([pauses, await upload()]).toEqual([[], "key-1"]);
  });

  test("a limit that does not end is waited for by one save, not by each", async () => {
    const own = createClient(settings());
    service.fault = rateLimit("reserve", "50", Number.POSITIVE_INFINITY);
    await expect(upload(own)).rejects.toThrow("rate limit lasts 150 s or more");
    await expect(upload(own)).rejects.toThrow(RateLimited);
    expect(pauses).toEqual([50, 50]);
  });

  test("storage that refuses the data fails the save, and its address loses its credential", async () => {
    service.fault = ({ operation }, response) => operation === "upload" && response.writeHead(403).end();
    const error = await upload(createClient(settings())).catch((thrown) => thrown);
    expect([error.constructor, service.entries]).toEqual([Error, []]);
    expect(error.message).not.toContain("credential");
  });

  test("storage that is slow to take the data is an outage, after which nothing is asked", async () => {
    const own = createClient({ ...settings(), timeoutSeconds: 77 });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    service.fault = ({ operation }) => operation === "upload" && vi.advanceTimersByTime(77_000);
    await expect(upload(own)).rejects.toThrow("no result after 77 s");
    service.fault = null;
    await expect(call("find", "key-", newFolder(), own)).rejects.toThrow(ServiceUnavailable);
  });

  test("a runner that offers no service is an outage", async () => {
    vi.stubEnv("ACTIONS_RESULTS_URL", "");
    onTestFinished(() => vi.stubEnv("ACTIONS_RESULTS_URL", service.env.ACTIONS_RESULTS_URL));
    const own = createClient(settings());
    await expect(call("find", "key-", newFolder(), own)).rejects.toThrow("offers no cache service");
    expect(own.outage()).toBeInstanceOf(ServiceUnavailable);
  });

  test("a record of inputs that could not be downloaded is not taken for an empty one", async () => {
    let lookups = 0;
    service.fault = (request, response) =>
      lookups++ === 0
        ? response.end(JSON.stringify({ ok: true, matched_key: "record" }))
        : rateLimit("find", "60")(request, response);
    const store = openSharedStore(session(), settings(), { record: "record", job: "job" });
    await expect(store.download()).rejects.toThrow(RateLimited);
  });
});
