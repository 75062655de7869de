import { beforeAll, beforeEach, expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { ENGINES, replacementFor } from "../lab/daemon.js";
import { proxyRegistry } from "../lab/faults.js";
import { fastClock } from "../lab/registry-proxy.js";
import { skippingClock } from "../lab/skipping-clock.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { rateLimit, runtimeToken, serveCacheService } from "./cache-service.js";
import { startJobs } from "./hosted-runner.js";

const LAYER_BYTES = 500_000;
const isBlob = ({ key }) => key.startsWith("buildkit-blob");

function useService(lab) {
  const scene = {};
  beforeAll(async () => {
    scene.service = await serveCacheService(lab);
    const { did, run } = await startJobs(lab, scene.service);
    const Dockerfile = `FROM ${lab.image} AS build
RUN ${did("dependencies")} && head -c ${LAYER_BYTES} /dev/urandom > /dependencies
COPY source /source
RUN ${did("compile")} && sh /source
`;
    scene.job = (source, inputs, options) => run({ Dockerfile, source }, { cache: "layers", ...inputs }, options);
  });
  /** A job in which the service never answers that operation on a layer. Time passes quickly while it is waited for. */
  scene.jobThatHangs = (hanging) => {
    const { env, skipWhile } = skippingClock(lab);
    let held = 0;
    scene.service.fault = (request, response) => {
      if (request.operation !== hanging || !isBlob(request)) return false;
      held++;
      response.on("close", () => held--);
      return true;
    };
    return skipWhile(() => held > 0, 600, scene.job("true", { "retry-on": "none" }, { env }));
  };
  let restoreCache;
  /** Gives the service what a cold job saves. That job runs only once, and its pointer to the layers meets a 429. */
  scene.fillCache = async () => {
    if (restoreCache) return restoreCache();
    scene.service.fault = rateLimit("reserve", "45");
    expect(await scene.job("true", {}, { env: fastClock })).toMatchObject({ ...cold, warned: [] });
    restoreCache = scene.service.remember();
  };
  skipContentCheck(lab);
  beforeEach(() => scene.service.clear());
  return scene;
}

const cold = { code: 0, ran: ["compile", "dependencies"], uploads: 1 };

function savesOnlyNewLayers(lab, scene) {
  const push = { load: false, push: true, tags: "localhost:5000/app:1" };

  test("only new layers are uploaded, also after a failure, and an unchanged push downloads none", async () => {
    const { job, service } = scene;
    // The check of the layers runs its own builds beside the cache's.
    const failed = await job("exit 3", { ...push, "verify-contents": "auto" });
    expect(failed).toMatchObject({ ...cold, code: 3, warned: [] });
    expect(failed.uploaded).toBeGreaterThan(LAYER_BYTES);

    const fixed = await job("true", { ...push, "verify-contents": "auto" });
    expect(fixed).toMatchObject({ code: 0, ran: ["compile"], uploads: 1, warned: [] });
    expect(fixed.outputs["push-verified"]).toBe("true");
    expect(fixed.uploaded).toBeLessThan(LAYER_BYTES / 10);
    expect(fixed.summary).toMatch(/layers: hit \([\d.]+ s\); new layers saved/);
    expect(fixed.summary).toMatch(/The cache missed in 1 stage.*<td><code>\[3\/4\] COPY source \/source/);

    expect(await job("exit 4", push)).toMatchObject({ code: 4, ran: ["compile"], uploads: 1, warned: [] });
    // A dockerd, which the lab's usual builder is too, keeps every image that it pushes, and so needs its layers.
    const isBuildkitd = lab.builder && replacementFor(ENGINES[28], "buildkitd");
    const reverted = await job("true", isBuildkitd ? push : { load: false, tags: "", outputs: "type=cacheonly" });
    expect(reverted).toMatchObject({ code: 0, ran: [], warned: [] });
    expect(reverted.uploaded + reverted.downloaded).toBeLessThan(LAYER_BYTES / 10);
    const everything = JSON.stringify([reverted.stdout, reverted.stderr, reverted.outputs, reverted.summary]);
    expect(everything).not.toContain(service.env.ACTIONS_RUNTIME_TOKEN.split(".")[1]);
  });
}

function leavesDamagedBlob(lab, scene) {
  test("a damaged blob that cannot be replaced fails no build, and is soon left behind", async () => {
    const { job, service } = scene;
    await scene.fillCache();
    // The base image's layer has the same digest in every build, and the service keeps the first upload of a key.
    const damage = () => {
      const blobs = service.entries.filter(isBlob).sort((a, b) => b.data.length - a.data.length);
      // The daemon's own builder has the base image, so there the layer of each job is damaged in its place.
      for (const { data } of lab.builder ? blobs.slice(0, 1) : blobs.slice(1)) data.fill(7, data.length >> 1);
    };
    const strict = { "retry-on": "none", "max-attempts": "1" };
    const healed = { code: 0, uploads: 1, outputs: { "recovered-from": "cache/import-failed" } };
    damage();
    expect(await job("true", strict)).toMatchObject(healed);
    damage();
    const second = await job("true", strict);
    expect(second).toMatchObject(healed);
    expect(second.summary).toMatch(/MB saved/);
    const third = await job("true", strict);
    expect(third).toMatchObject({ code: 0, ran: [], uploads: 0, warned: [] });
    expect(third.summary).toContain("unchanged, nothing uploaded");
  });
}

describeLab("28+builder", (lab) => {
  const scene = useService(lab);

  for (const define of inFullRun(savesOnlyNewLayers, leavesDamagedBlob)) define(lab, scene);

  test("a download that hangs is given up, and the build goes on without the cache", async () => {
    await scene.fillCache();
    const result = await scene.jobThatHangs("download");
    expect(result, result.log).toMatchObject({ code: 0, outputs: { "recovered-from": "timeout/stalled" } });
    expect(result.warned).toEqual([expect.stringMatching(/restarted the builder.*Actions cache stopped answering/)]);
  });
});

describeLab("28-containerd", (lab) => {
  const scene = useService(lab);

  savesOnlyNewLayers(lab, scene);
  leavesDamagedBlob(lab, scene);

  test("on a pull request, a job's own entry from the default branch wins over a sibling's", async () => {
    const { job, service } = scene;
    const on = (GITHUB_JOB) => ({
      env: { ...fastClock, GITHUB_JOB, ACTIONS_RUNTIME_TOKEN: runtimeToken({ branch: "refs/pull/1/merge" }) },
    });
    await scene.fillCache();
    // With none of its own, a job starts from a sibling's.
    expect(await job("true # theirs", {}, on("theirs"))).toMatchObject({ code: 0, ran: ["compile"], uploads: 1 });

    service.fault = rateLimit("find", "10");
    const own = await job("true", {}, on("build"));
    expect(own).toMatchObject({ code: 0, ran: [], uploads: 0, warned: [] });
    expect(own.summary).toContain("unchanged, nothing uploaded");
  });

  test.each([
    ["its token", { ACTIONS_RUNTIME_TOKEN: runtimeToken({ mayWrite: false }) }, false],
    ["only the service", {}, true],
  ])("a run that may not write, as %s says, is not warned", async (_, env, triesToExport) => {
    const refusal = JSON.stringify({ ok: false, message: "cache write denied: read-only run" });
    scene.service.fault = ({ operation }, response) => operation === "reserve" && response.end(refusal);
    const result = await scene.job("true", {}, { env });
    expect(result, result.log).toMatchObject({ code: 0, uploaded: 0, annotations: [] });
    expect(result.log.includes("exporting to GitHub")).toBe(triesToExport);
    expect(result.summary).toContain("may not write to the cache");
  });

  test("a 429 on a layer costs the job its cache, and drops no entry", async () => {
    await scene.fillCache();
    scene.service.fault = rateLimit((request) => request.operation === "download" && isBlob(request), "600", 1000);
    const result = await scene.job("true", { "retry-on": "none" }, { env: fastClock });
    expect(result, result.log).toMatchObject({ code: 0, outputs: { "recovered-from": "cache/import-failed" } });
    expect(result.warned).toEqual([expect.stringContaining("429")]);
  });

  test("a builder that cannot export keeps its push and gets archives, until it can", async () => {
    const { job, service } = scene;
    const push = { load: false, push: true, tags: "localhost:5000/app:2" };
    service.fault = ({ byBuildKit }, response) => byBuildKit && response.writeHead(503).end("{}");
    const first = await job("true", push);
    expect(first).toMatchObject({ ...cold, warned: [], outputs: { attempts: "1", "push-verified": "true" } });
    expect(first.summary).toContain("MB saved as an archive, because BuildKit&apos;s type=gha failed");

    service.fault = null;
    const second = await job("true", push);
    expect(second).toMatchObject({ code: 0, ran: [], uploads: 1, warned: [] });
    expect(second.summary).toMatch(/layers: hit, [\d.]+ MB restored .*new layers saved/);
  });

  test("an export that hangs costs a warning, whatever retry-on says", async () => {
    const result = await scene.jobThatHangs("upload");
    expect(result, result.log).toMatchObject({ ...cold, warned: [expect.stringContaining("stopped answering")] });
    expect(result.outputs["load-verified"]).toBe("true");
  });

  test("the registry's failure and the user's own cache-to are not blamed on our export, nor hidden by it", async () => {
    const { job, service } = scene;
    const registry = await proxyRegistry(lab);
    registry.fail(403, { on: /^PUT .*\/manifests\// });
    service.fault = ({ byBuildKit }, response) => byBuildKit && response.writeHead(503).end("{}");
    const denied = await job("true", { load: false, push: true, tags: `${registry.host}/app:3` });
    expect(denied.outputs, denied.log).toMatchObject({ "failure-kind": "registry", attempts: "1" });

    service.clear();
    const theirs = await job("true", { "cache-to": `type=registry,ref=${registry.host}/cache`, "retry-delay": "0" });
    expect(theirs, theirs.log).toMatchObject({ ...cold, outputs: { "recovered-from": "cache/export-failed" } });
    expect(theirs.summary).toContain("new layers saved");
  });
});
