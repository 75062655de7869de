import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { byDefault } from "../lab/content-check.js";
import { until } from "../lab/program.js";
import { fastClock, proxyRegistry } from "../lab/registry-proxy.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { story } from "../recover/scene.js";
import { pushScene } from "./push-scene.js";

// The ways to push are BuildKit's exporter, buildx through the daemon, and `docker push` after the legacy builder.
// The containerd store uses the exporter, as a builder does.
describePushes("28+builder", pushesOfABuilder, ...inFullRun(dropsAManifest, limitsASecondTag, sparesANewerPush));
describePushes("28-containerd", dropsAManifest, sparesANewerPush, ...inFullRun(limitsASecondTag));
describePushes(
  "28",
  pushesOfTheDaemon,
  limitsASecondTag,
  sparesANewerPush,
  alignsTwoRegistries,
  ...inFullRun(dropsAManifest),
);
describePushes("20-legacy", dropsAManifest, limitsASecondTag, ...inFullRun(sparesANewerPush, alignsTwoRegistries));

function describePushes(engine, ...defines) {
  describeLab(engine, (lab) => {
    beforeAll(() => {
      Object.assign(lab.env, { BUILDMEDIC_VERIFY_CONTENTS: "never", BUILDMEDIC_EXPLAIN_CHANGES: "false" });
    });
    const scene = pushScene(lab);
    for (const define of defines) define(lab, scene);
  });
}

/** A fault that ends with this lasts for the first attempt, however late the test gets to run. */
function isRetrying({ output }) {
  return `${output.stdout}${output.stderr}`.includes("::warning::attempt");
}

/** Holds the push until what the tags name has been asked, which happens beside the build. */
function afterFirstLooks({ proxy, path }, tags) {
  const wasAsked = (tag) =>
    proxy.requests.some(({ line }) => line === `HEAD /v2/${path}/manifests/${tag.split(":").at(-1)}`);
  proxy.before(new RegExp(`^POST /v2/${path}/blobs/`), () => until(() => tags.every(wasAsked), "a look at each tag"));
}

function dropsAManifest(lab, scene) {
  test("a dropped manifest is push/missing and is pushed again, though the tag still names the last release", async () => {
    const { proxy, path, tags, put, push, takeTag, expectVerified } = scene();
    takeTag("1");
    afterFirstLooks({ proxy, path }, tags);
    proxy.fail("drop", { on: put("1"), times: 1 });
    const result = await push(tags, {}, fastClock);
    expectVerified(result, tags, { "recovered-from": "push/missing", attempts: "2" });
    if (lab.engine !== "20-legacy") expect(JSON.parse(result.outputs.metadata)).toHaveProperty(["buildx.build.ref"]);
  });
}

function limitsASecondTag(_lab, scene) {
  test("a 429 on the second tag leaves both on one digest, and the first is pushed once", async () => {
    const { proxy, tags, put, puts, start, expectVerified } = scene();
    proxy.fail(429, { on: put("latest"), unless: () => isRetrying(running) });
    const running = start(tags, { "retry-delay": 0.05 });
    expectVerified(await running.done, tags, { "recovered-from": "registry/rate-limited" });
    expect(puts("1")).toBe(1);
  });
}

function sparesANewerPush(_lab, scene) {
  test("a retry leaves alone a tag that another job pushed after our push was refused", async () => {
    const { proxy, path, tags, put, start, served, takeTag } = scene();
    let theirs;
    afterFirstLooks({ proxy, path }, tags);
    proxy.before(/^/, async () => (theirs ??= takeTag("latest")), { unless: () => !isRetrying(running) });
    proxy.fail(429, { on: put("(1|latest)") });
    const running = start(tags, { "retry-delay": 0.05, ...byDefault });
    const result = await running.done;
    expect(tags.map(served), story(result)).toEqual([result.outputs.digest, theirs]);
    expect([result.code, result.outputs["push-verified"]]).toEqual([0, ""]);
    expect(result.warnings.at(-1).message).toContain(`another job has moved ${tags[1]} to ${theirs}`);
  });
}

function alignsTwoRegistries(lab, scene) {
  test("two registries get one digest, though only one has the base image's layer", async () => {
    const { cwd, path, push, secondRegistry, expectVerified } = scene();
    writeFileSync(join(cwd, "Dockerfile"), `FROM ${lab.image}\nCOPY Dockerfile /\n`);
    const names = [`${lab.registry}/${path}:1`, `${(await secondRegistry()).host}/${path}:1`];
    const result = await push(names);
    expectVerified(result, names, { attempts: "1" });
    expect(result.log).toContain(`to ${names[1]}`);
  });
}

function pushesOfTheDaemon(lab, scene) {
  test("a dropped manifest under a new tag is not the application's fault, and fails as in Docker without verify-push", async () => {
    const { proxy, tags, put, push } = scene();
    proxy.fail("drop", { on: put("1") });
    const result = await push([tags[0]], { "retry-on": "none", "verify-push": false }, fastClock);
    expect(result.outputs, story(result)).toMatchObject({
      "failure-kind": "push",
      "failure-owner": "platform",
      "push-verified": "false",
      digest: "",
    });
    expect(result.code).toBe(125);
  });

  test("a tag that another job moves at once does not lend us its digest", async () => {
    const { proxy, path, tags, put, push, served, takeTag } = scene();
    let theirs;
    afterFirstLooks({ proxy, path }, tags);
    proxy.before(put("latest"), async () => (theirs ??= takeTag("1")));
    const result = await push(tags, {}, fastClock);
    expect(result.outputs, story(result)).toMatchObject({
      attempts: "1",
      "push-verified": "",
      digest: served(tags[1]),
    });
    expect(result.warnings[0].message).toContain(`another job has moved ${tags[0]} to ${theirs}`);
    expect(served(tags[0])).toBe(theirs);
  });

  test("two digests that no copy can make one are no green step", async () => {
    const { cwd, path, put, push } = scene();
    writeFileSync(join(cwd, "Dockerfile"), `FROM ${lab.image}\nCOPY Dockerfile /\n`);
    const second = await proxyRegistry(lab, { empty: true });
    second.fail("immutable", { on: put("1"), skip: 1 });
    const names = [`${lab.registry}/${path}:1`, `${second.host}/${path}:1`];
    const result = await push(names);
    expect(result.outputs, story(result)).toMatchObject({ "failure-reason": "unsupported", attempts: "1" });
    expect(result.outputs["failure-message"]).toContain(`: ${names[0]}; live at sha256:`);
  });
}

function pushesOfABuilder(lab, scene) {
  const platforms = "linux/amd64,linux/arm64";

  test("an output that silently does not push is no green step", async () => {
    const { tags, push } = scene();
    const { outputs } = await push(tags, { push: false, outputs: "type=docker,push=true" });
    expect(outputs).toMatchObject({ "failure-reason": "unsupported", attempts: "1", digest: "" });
  });

  test("a push by digest is verified, with the manifest of each platform", async () => {
    const { proxy, path, repository, push, expectVerified } = scene();
    const inputs = { push: false, platforms, outputs: `type=image,name=${repository},push=true,push-by-digest=true` };
    const result = await push([], inputs);
    expectVerified(result, [`${repository}@${result.outputs.digest}`], { attempts: "1" });

    // The registry loses one platform's manifest once the index is there.
    const index = JSON.parse(
      await lab.docker("buildx", "imagetools", "inspect", "--raw", `${repository}@${result.outputs.digest}`),
    );
    const arm = index.manifests.find(({ platform }) => platform.architecture === "arm64").digest;
    proxy.fail(404, { on: new RegExp(`^HEAD /v2/${path}/manifests/${arm}`) });
    const broken = await push([], { ...inputs, "retry-on": "none" }, fastClock);
    expect(broken.outputs, story(broken)).toMatchObject({ "failure-reason": "missing", "push-verified": "false" });
    expect(broken.outputs["failure-message"]).toContain(`it lacks the manifest of linux/arm64, ${arm}`);
  });

  test("with a load as well, the digest is the registry's", async () => {
    const { tags, cwd, served } = scene();
    const result = await lab.cliStep(["build", "--github", "--load", "--push", "-t", tags[0], "."], { cwd });
    expect(result.outputs, story(result)).toMatchObject({
      "load-verified": "true",
      "push-verified": "true",
      digest: served(tags[0]),
    });
    expect(JSON.parse(result.outputs.metadata)["containerimage.digest"]).toBe(result.outputs.digest);
  });

  test("a second registry that was down gets the digest of the immutable first tag, and the cache is exported", async () => {
    const { proxy, tags, path, put, start, served, secondRegistry, expectVerified } = scene();
    const second = await secondRegistry();
    const names = [tags[0], `${second.host}/${path}:1`];
    proxy.fail("immutable", { on: put("1"), skip: 1 });
    second.fail(429, { on: put("1"), unless: () => isRetrying(running) });
    const cache = `${lab.registry}/${path}:cache`;
    const running = start(names, { platforms, "retry-delay": 0.05, "cache-to": `type=registry,ref=${cache}` });
    expectVerified(await running.done, names);
    expect(served(cache)).not.toBeNull();
  });

  test("a cache export that fails during the push leaves one digest, and the summary asks for a look", async () => {
    const { proxy, tags, path, put, puts, push, expectVerified } = scene();
    // From BuildKit 0.28 on, the two run side by side, and the failure cancels the second tag.
    const cancels = /BuildKit version:\s+v0\.(\d+)/.exec(await lab.docker("buildx", "inspect"))?.[1] >= 28;
    if (cancels) proxy.fail("hang", { on: put("latest"), times: 1 });
    proxy.before(new RegExp(`^HEAD /v2/${path}-cache/`), () => until(() => puts("latest"), "the second tag"));
    proxy.fail(403, { on: new RegExp(`^(PUT|POST) /v2/${path}-cache/`) });
    const result = await push(tags, { "cache-to": `type=registry,ref=${proxy.host}/${path}-cache:1` });
    expectVerified(result, tags, cancels ? { attempts: "2", "recovered-from": "cache/export-failed" } : {});
    expect(result.warnings.at(-1).message).toContain("its cache was not exported");
    expect(result.summary).not.toContain("Nobody needs to act");
  });

  test("a tag that another job moves between two attempts is not taken back", async () => {
    const { proxy, path, tags, put, start, served, takeTag } = scene();
    const third = tags[0].replace(/1$/, "third");
    let theirs;
    afterFirstLooks({ proxy, path }, [...tags, third]);
    proxy.before(put("latest"), async () => (theirs ??= takeTag("1")));
    proxy.fail(429, { on: put("third"), unless: () => isRetrying(running) });
    const running = start([...tags, third], { "retry-delay": 2.5 }, fastClock);
    const result = await running.done;
    const { digest } = result.outputs;
    expect([...tags, third].map(served), story(result)).toEqual([theirs, digest, digest]);
    expect([result.code, result.outputs["push-verified"]]).toEqual([0, ""]);
    expect(result.warnings.at(-1).message).toContain("it was not taken back");
  });

  test("a tag that another job moves while a retry builds is not overwritten", async () => {
    const { proxy, cwd, tags, start, served, takeTag } = scene();
    const pullOfBase = /\/v2\/base\/manifests/;
    writeFileSync(join(cwd, "Dockerfile"), `FROM ${proxy.image}\nCOPY Dockerfile /\n`);
    // The first attempt ends before the registry has said what the tags name.
    const unless = () => proxy.requests.some(({ line }) => pullOfBase.test(line));
    proxy.before(/^HEAD \/v2\/(?!base\/).*\/manifests\//, () => new Promise(() => {}), { unless });
    let theirs;
    proxy.fail(429, { on: pullOfBase, unless: () => isRetrying(running) });
    proxy.before(pullOfBase, async () => (theirs ??= takeTag("latest")));
    const running = start(tags, { pull: true, "retry-delay": 0.05, "verify-contents": "auto" });
    const result = await running.done;
    expect(tags.map(served), story(result)).toEqual([result.outputs.digest, theirs]);
    expect(result.code).toBe(0);
  });

  test("a red step says which tags are live", async () => {
    const { proxy, tags, put, push, served } = scene();
    proxy.fail(403, { on: put("latest") });
    const result = await push(tags);
    const digest = served(tags[0]);
    expect(result.outputs, story(result)).toMatchObject({ "failure-reason": "denied", "push-verified": "", digest });
    expect(result.errors[0].message).toContain(`live at ${digest}: ${tags[0]}; not live: ${tags[1]}`);
    expect(result.summary).toContain(
      `<code>${digest}</code> as <code>${tags[0]}</code><br>Not pushed as <code>${tags[1]}</code>`,
    );
    expect(result.report.deliveries).toEqual([
      { kind: "push", name: tags[0], digest, target: null, state: "verified" },
      { kind: "push", name: tags[1], digest: null, target: null, state: "pending" },
    ]);
  });

  test("a push that shows late is waited for, and not built again", async () => {
    const { proxy, tags, path, puts, push, expectVerified } = scene();
    // The pauses after five looks add up to 9 s.
    const isNoLook = ({ headers }) => headers["user-agent"] !== "buildmedic" || puts("1") === 0;
    proxy.fail(404, { on: new RegExp(`^HEAD /v2/${path}/manifests/1$`), times: 5, unless: isNoLook });
    expectVerified(await push([tags[0]], {}, fastClock), [tags[0]], { attempts: "1" });
    expect(proxy.requests.filter(({ line, faulted }) => faulted && line.includes(path))).toHaveLength(5);
    expect(puts("1")).toBe(1);
  });

  test("a registry that only the builder may read gives a warning, and no tag there is pushed twice", async () => {
    const { proxy, tags, put, puts, push, served } = scene();
    proxy.fail(403, { on: /^/, unless: ({ headers }) => headers["user-agent"] !== "buildmedic" });
    const passed = await push([tags[1]]);
    expect(passed.outputs, story(passed)).toMatchObject({ "push-verified": "", digest: served(tags[1]) });
    expect(passed.warnings.at(-1).message).toMatch(/was not verified.*403/);

    proxy.fail(429, { on: put("latest") });
    const failed = await push(tags, { "max-attempts": 2 });
    expect(puts("1"), story(failed)).toBe(1);
    expect(failed.outputs["failure-message"]).toMatch(/whether another job has moved.*403/);
  });

  test("with verify-push: false, nothing is asked", async () => {
    const { proxy, tags, push, served } = scene();
    let asked = 0;
    proxy.before(/^/, async () => asked++, { unless: ({ headers }) => headers["user-agent"] !== "buildmedic" });
    const result = await push(tags, { "verify-push": false });
    expect(result.outputs, story(result)).toMatchObject({ "push-verified": "", digest: served(tags[0]) });
    expect([asked, result.warnings]).toEqual([0, []]);
  });
}
