import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { blameFor } from "../../src/cache/layers/blame.ts";
import { ExportFailed } from "../../src/cache/layers/gha.ts";
import { createClient } from "../../src/cache/service/client.ts";
import { pauseSeconds, RateLimited } from "../../src/cache/service/rate-limit.ts";
import { openSharedStore } from "../../src/changes/shared-store.ts";
import { diagnoseLive } from "../diagnose/logs.ts";
import { actionFolder } from "../lab/bundle.js";
import { fastClock } from "../lab/registry-proxy.js";
import { describeBare, describeLab } from "../lab/vitest.js";
import { serveCacheService } from "./cache-service.js";
import { startJobs } from "./hosted-runner.js";

const pauses = vi.hoisted(() => []);
vi.mock("node:timers/promises", async (original) => {
  const real = await original();
  const setTimeout = (ms, ...rest) => (ms < 1000 ? real.setTimeout(ms, ...rest) : pauses.push(ms / 1000));
  return { ...real, setTimeout };
});

/** A fault that answers the first `times` requests that `picks` with 429. */
function limit(picks, retryAfter, times = 1) {
  let left = times;
  const body = JSON.stringify({ code: "resource_exhausted", msg: "rate limit exceeded" });
  const headers = retryAfter === undefined ? {} : { "retry-after": retryAfter };
  return (request, response) => picks(request) && left-- > 0 && response.writeHead(429, headers).end(body);
}
const on = (wanted) => (request) => request.operation === wanted && !request.byBuildKit;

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
    service.fault = limit(on(operation), "60");
    expect(await upload()).toBe("key-2");
    expect([pauses, service.entries.map(({ key }) => key)]).toEqual([[60], ["key-2"]]);
  });

  test("a lookup and a download wait too, longer each time where the service names no time", async () => {
    await upload();
    service.fault = limit(on("find"), undefined, 3);
    expect(await call("find", "key-")).toBe("key-1");
    service.fault = limit(on("download"), "5");
    const folder = newFolder();
    expect(await call("download", "key-1", folder)).toBe("key-1");
    expect([pauses, existsSync(join(folder, "file"))]).toEqual([[1, 1, 2, 5], true]);
  });

  test("a lookup that would have to wait too long fails at once, and later saves still go", async () => {
    service.fault = limit(on("find"), "21");
    await expect(call("find", "key-")).rejects.toThrow(RateLimited);
    expect([pauses, await upload()]).toEqual([[], "key-1"]);
  });

  test("a limit that does not end is waited for by one save, not by each", async () => {
    const own = createClient(settings());
    service.fault = limit(on("reserve"), "50", Number.POSITIVE_INFINITY);
    await expect(upload(own)).rejects.toThrow("rate limit lasts 150 s or more");
    await expect(upload(own)).rejects.toThrow(RateLimited);
    expect(pauses).toEqual([50, 50]);
  });

  test("a record of inputs that could not be downloaded is not taken for an empty one", async () => {
    let lookups = 0;
    service.fault = (request, response) =>
      lookups++ === 0
        ? response.end(JSON.stringify({ ok: true, matched_key: "record" }))
        : limit(on("find"), "60")(request, response);
    const store = openSharedStore(session(), settings(), { record: "record", job: "job" });
    await expect(store.download()).rejects.toThrow(RateLimited);
  });
});

describeLab("28-containerd", (lab) => {
  let service;
  let job;
  let restoreCache;
  beforeAll(async () => {
    service = await serveCacheService(lab);
    const { did, run } = await startJobs(lab, service);
    const Dockerfile = `FROM ${lab.image}\nRUN ${did("step")} && head -c 9999 /dev/urandom > /made\n`;
    job = () => run({ Dockerfile }, { cache: "layers", "retry-on": "none" }, { env: fastClock });

    service.fault = limit(on("reserve"), "45");
    const first = await job();
    expect(first, first.log).toMatchObject({ code: 0, ran: ["step"], uploads: 1, warned: [] });
    restoreCache = service.remember();
  });
  beforeEach(() => restoreCache());
  const isBlob = ({ key }) => key.startsWith("buildkit-blob");

  test("an export whose pointer met a 429 is found by a job whose lookup meets one", async () => {
    service.fault = limit(on("find"), "10");
    const result = await job();
    expect(result, result.log).toMatchObject({ code: 0, ran: [], uploads: 0, warned: [] });
  });

  test("a 429 on a layer costs the job its cache, and drops no entry", async () => {
    service.fault = limit((request) => request.operation === "download" && isBlob(request), "600", 1000);
    const result = await job();
    expect(result, result.log).toMatchObject({ code: 0, outputs: { "recovered-from": "cache/import-failed" } });
    expect(result.warned).toEqual([expect.stringContaining("429")]);
  });

  test("a write that version 2 refuses is not a warning", async () => {
    service.clear();
    const refusal = JSON.stringify({ ok: false, message: "cache write denied: read-only run" });
    service.fault = ({ operation }, response) => operation === "reserve" && response.end(refusal);
    const result = await job();
    expect(result, result.log).toMatchObject({ code: 0, uploads: 0, warned: [] });
    expect(result.summary).toContain("may not write to the cache");
  });
});
