import { rmSync } from "node:fs";
import { basename } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { CALL_SECONDS } from "../../src/docker/time-limit.ts";
import { BUILDER_CONTAINER } from "../lab/builder.js";
import { byDefault } from "../lab/content-check.js";
import { BASE_FILE, deleteLayer, fillDisk, proxySocket } from "../lab/faults.js";
import { layersHolding } from "../lab/layers.js";
import { skippingClock } from "../lab/skipping-clock.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { builtProject, removedBy, story, tagsIn } from "../recover/scene.js";

/** The content check would find most of this damage before the load. */
function withProbeAlone(lab) {
  Object.assign(lab.env, { BUILDMEDIC_VERIFY_CONTENTS: "never", BUILDMEDIC_EXPLAIN_CHANGES: "false" });
}

function describeLoads(engine, options, define) {
  describeLab(engine, options, (lab) => {
    beforeAll(() => withProbeAlone(lab));
    define(lab);
  });
}

const litter = (lab) => lab.sh("docker ps -a --format '{{.Names}}'; docker volume ls -q");

/** The probe depends on the daemon's store. With a container builder, only the names and platforms that arrive differ. */
function goodImages(lab) {
  const plain = "FROM scratch\nCOPY Dockerfile /\n";
  const stores = ["26", "28-containerd"];
  const builders = ["28+builder", "28-containerd+builder"];
  const manyTags = Array.from({ length: 200 }, (_, index) => `docker.io/library/many:${index}`).join("\n");
  const foreign = { platforms: "linux/riscv64" };
  const alsoPushed = `type=docker,name=here\ntype=image,name=${lab.registry}/there,push=true`;
  // biome-ignore format: a table
  return [
    ["no CMD, FROM scratch, many tags", ["26", ...inFullRun("28-containerd")], plain, { tags: manyTags }],
    ["no layer", ["20-legacy", ...stores, ...inFullRun("28+builder")], "FROM scratch\nLABEL empty=true\n", {}],
    ["no CMD, FROM scratch, no tag", ["20-legacy", ...stores, ...builders], `${plain}LABEL untagged=true\n`, { tags: "" }],
    ["volumes and a missing user", [...stores, ...inFullRun("20-legacy")], `FROM ${lab.image}\nVOLUME /etc /data\nUSER nobody-here\nONBUILD RUN false\n`, {}],
    ["a foreign platform, in a named output", stores, plain, { ...foreign, tags: "", load: false, outputs: "type=docker,name=named:1" }],
    ["a foreign platform, and a push as well", ["28-containerd+builder"], plain, { ...foreign, tags: `${lab.registry}/both:1`, push: true }],
    ["several platforms and tags", ["28-containerd", ...inFullRun("28-containerd+builder")], plain, { platforms: "linux/arm64,linux/riscv64", tags: "good, docker.io/library/good:2" }],
    ["a trigger that names a stage", stores, `FROM ${lab.image}\nONBUILD COPY --from=builder /a /a\n`, {}],
    ["a name that is only pushed", ["28+builder"], plain, { tags: "", load: false, outputs: alsoPushed }],
  ].filter(([, engines]) => engines.includes(lab.engine));
}

async function expectNoFalseAlarm(lab) {
  const before = await litter(lab);
  for (const [what, , Dockerfile, inputs] of goodImages(lab)) {
    const result = await lab.action(
      { context: ".", tags: "good", load: true, ...inputs },
      { cwd: lab.project({ Dockerfile }) },
    );
    expect(result.outputs, `${what}: ${story(result)}`).toMatchObject({ "load-verified": "true", attempts: "1" });
    expect(result.warnings, what).toEqual([]);
    if (inputs.tags === "")
      expect(await lab.docker("images", "-aq", "--no-trunc"), what).toContain(result.outputs.imageid);
  }
  expect(await litter(lab)).toBe(before);
  expect((await tagsIn(lab)).join()).not.toContain("buildmedic");
}

function passesGoodImages(lab) {
  test("good images pass and leave no litter", () => expectNoFalseAlarm(lab));
}

function failsOnAFrozenDaemon(lab) {
  test("a daemon that freezes during the probe fails the step, and nothing is verified", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nLABEL frozen=true\n` });
    const proxy = await proxySocket(lab);
    proxy.hang(/^POST \/(containers\/create|build\?)/);
    const { env, skipWhile } = skippingClock(lab, CALL_SECONDS);
    const running = lab.startAction({ context: ".", tags: "frozen", "max-attempts": 1 }, { cwd, env });
    await expect.poll(() => proxy.requests.some(({ faulted }) => faulted), { timeout: 60_000 }).toBe(true);
    proxy.hang(/./);
    const result = await skipWhile(() => true, CALL_SECONDS, running.done).finally(proxy.heal);
    expect(result.outputs, story(result)).toMatchObject({
      "failure-kind": "engine",
      "failure-reason": "unavailable",
      "failure-message": expect.stringContaining("did not answer"),
      "load-verified": "",
    });
    expect(result.code).toBe(125);
  });
}

function failsOnAFullDisk(lab) {
  test("a load onto a full disk is never green", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN head -c 40m /dev/zero > /big\n` });
    const free = await fillDisk(lab, 10);
    const inputs = { context: ".", tags: "big", load: true, network: "none" };
    const result = await lab.action(inputs, { cwd }).finally(free);
    expect(result.outputs, story(result)).toMatchObject({
      "failure-kind": "load",
      "failure-reason": "disk-full",
      attempts: "1",
    });
    expect(result.outputs["failure-message"]).toContain("is free for");
    expect(result.code).toBe(125);
    expect(removedBy(result.report)).toEqual([]);

    const later = await lab.action(inputs, { cwd });
    expect(later.outputs["load-verified"], story(later)).toBe("true");
    expect(await lab.docker("run", "--rm", "--network=none", "big", "stat", "-c%s", "/big")).toBe(String(40 * 2 ** 20));
  });
}

// The legacy builder's images get the same probe as those of 26, and the containerd store has a test of its own.
for (const engine of ["26", ...inFullRun("20-legacy", "28-containerd")]) {
  labTest("a fully cached build on a damaged layer is caught, and heals", engine, async (lab) => {
    withProbeAlone(lab);
    const project = await builtProject(lab);
    deleteLayer(lab, BASE_FILE);
    const result = await project.build({ "build-args": "V=0", load: false });
    expect(result.outputs, story(result)).toMatchObject({
      "failure-kind": "none",
      "load-verified": "true",
      attempts: "2",
    });
    expect(result.outputs["recovered-from"]).toMatch(/cache-corrupt$/);
    expect(await project.read()).not.toBe("");
  });
}

labTest("of a layer's two copies, the one that a container gets is proved", "28-containerd", async (lab) => {
  withProbeAlone(lab);
  const snapshotNumber = ({ folder }) => Number(basename(folder));
  const copiesOf = (file) => layersHolding(lab.dataRoot, file).sort((a, b) => snapshotNumber(a) - snapshotNumber(b));
  const [sound, broken] = [await builtProject(lab), await builtProject(lab)];
  rmSync(copiesOf(sound.files.deep)[0].folder, { recursive: true });
  rmSync(copiesOf(broken.files.deep)[1].folder, { recursive: true });

  expect((await sound.build({ "build-args": "V=0" })).outputs).toMatchObject({
    "load-verified": "true",
    attempts: "1",
  });
  const result = await broken.build({ "build-args": "V=0" });
  expect(result.outputs, story(result)).toMatchObject({
    "recovered-from": "load/cache-corrupt",
    "load-verified": "true",
  });
  expect(await broken.read()).not.toBe("");
});

for (const engine of ["28+builder", "28-containerd+builder"]) {
  labTest("a load onto a layer that the daemon has lost heals", engine, async (lab) => {
    withProbeAlone(lab);
    const project = await builtProject(lab);
    deleteLayer(lab, BASE_FILE, { store: "daemon" });
    const result = await project.build();
    expect(result.outputs, story(result)).toMatchObject({
      "recovered-from": "load/cache-corrupt",
      "load-verified": "true",
    });
    expect(await project.read()).not.toBe("");
  });
}

describeLoads("20-legacy", {}, passesGoodImages);

describeLoads("26", {}, (lab) => {
  passesGoodImages(lab);
  failsOnAFrozenDaemon(lab);
});

describeLoads("28-containerd", {}, (lab) => {
  passesGoodImages(lab);
  for (const define of inFullRun(failsOnAFrozenDaemon)) define(lab);

  test("the probe holds on to nothing", async () => {
    const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY held /\n", held: "" });
    const { outputs } = await lab.action({ context: ".", tags: "held" }, { cwd });
    expect([outputs["load-verified"], layersHolding(lab.dataRoot, "held").length > 0]).toEqual(["true", true]);
    await lab.docker("system", "prune", "--all", "--force");
    await expect.poll(() => layersHolding(lab.dataRoot, "held"), { timeout: 60_000 }).toEqual([]);
  });

  test("a probe that cannot reach a registry verifies nothing", async () => {
    // BuildKit probes a foreign platform's image, and looks up the image that the trigger names.
    const Dockerfile = "FROM scratch\nCOPY Dockerfile /\nONBUILD COPY --from=localhost:1/gone /a /a\n";
    const inputs = { context: ".", tags: "triggers", platforms: "linux/riscv64" };
    const result = await lab.action(inputs, { cwd: lab.project({ Dockerfile }) });
    expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "load-verified": "" });
    expect(result.warnings[0].message).toMatch(/not verified.*failed to do request/);
  });
});

describeLoads("28-containerd+builder", { disk: "900m" }, (lab) => {
  passesGoodImages(lab);
  failsOnAFullDisk(lab);

  test("what a builder loads by default is verified", async () => {
    const endpoint = `docker-container://${BUILDER_CONTAINER}`;
    await lab.docker("buildx", "create", "--name=loads", "--driver=remote", "--driver-opt=default-load=true", endpoint);
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nLABEL loaded=by-default\n` });
    const result = await lab.action({ context: ".", tags: "by-default", builder: "loads" }, { cwd });
    expect(result.outputs["load-verified"], story(result)).toBe("true");
    expect(result.warnings).toEqual([]);
  });
});

describeLoads("28+builder", { disk: "900m" }, (lab) => {
  passesGoodImages(lab);
  failsOnAFullDisk(lab);

  test("with no output, it says how to load the image", async () => {
    const result = await lab.action(
      { context: ".", tags: "unloaded" },
      { cwd: lab.project({ Dockerfile: `FROM ${lab.image}\n` }) },
    );
    expect(result.outputs).toMatchObject({ "failure-kind": "none", "load-verified": "" });
    expect(result.warnings[0].message).toMatch(/not loaded.*load: true/);
  });

  test("a dropped load is missing or stale, and a retry gets past one that is dropped once", async () => {
    const cwd = lab.project({ Dockerfile: "FROM scratch\nARG V\nCOPY v$V /\n", v0: "", v1: "" });
    await lab.docker("buildx", "build", "--load", "--tag=app-dropped", "--build-arg=V=0", cwd);
    const usual = { context: ".", tags: "app-dropped", load: true, "build-args": "V=1", "retry-delay": 0 };
    const build = (inputs) => lab.action({ ...usual, ...inputs }, { cwd });
    const proxy = await proxySocket(lab);
    proxy.dropLoads();
    const dropped = (inputs) => build({ "max-attempts": 1, ...inputs });
    const failed = (reason) => ({ "failure-kind": "load", "failure-reason": reason, "load-verified": "false" });
    expect((await dropped({ tags: "" })).outputs).toMatchObject(failed("missing"));
    expect((await dropped({ "verify-load": false })).outputs).toMatchObject({
      "failure-kind": "none",
      "load-verified": "",
    });

    const pushed = await build({ tags: `${lab.registry}/pushed:1`, push: true });
    expect(pushed.outputs, story(pushed)).toMatchObject({ ...failed("missing"), attempts: "1" });
    expect(pushed.outputs.digest).toMatch(/^sha256:/);

    proxy.heal();
    proxy.dropLoads({ times: 1 });
    const retried = await build(byDefault);
    expect(retried.outputs, story(retried)).toMatchObject({
      "recovered-from": "load/stale",
      "load-verified": "true",
    });

    // The first image is still in the daemon, but the tag has moved on.
    proxy.dropLoads();
    const taken = await build({ "build-args": "V=0" });
    expect(taken.outputs, story(taken)).toMatchObject({ ...failed("stale"), attempts: "1" });
    expect(taken.errors[0].message).toContain("another job");

    proxy.heal();
    proxy.refuse(/containers\/create/, { status: 403, message: "authorization denied by plugin" });
    const forbidden = await build();
    expect(forbidden.outputs["failure-kind"], story(forbidden)).toBe("none");
    expect(forbidden.warnings[0].message).toContain("authorization denied");
    expect(forbidden.outputs["load-verified"]).toBe("");
    expect(forbidden.summary).toContain("could not verify");
    expect(forbidden.summary).not.toContain("and verified");

    proxy.heal();
    proxy.refuse(/images\/app-.*\/json/);
    const hidden = await build();
    expect(hidden.outputs, story(hidden)).toMatchObject({ "failure-kind": "none", "load-verified": "" });
    expect(hidden.warnings[0].message).toMatch(/not verified.*authorization denied/);
    proxy.heal();
  });
});
