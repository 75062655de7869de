// Where builds go and what may be deleted, with buildx's files and no engine.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  builderPlatform,
  findSharedBuilder,
  inspectAnew,
  inspectBuilder,
  parseBuilder,
} from "../../src/docker/builder/builder.ts";
import { nodeAble, parseNodes } from "../../src/docker/builder/nodes.ts";
import { addressOf } from "../../src/docker/builder/routing.ts";
import { noClues } from "../../src/health/clues.ts";
import { pruneLevels } from "../../src/health/plan/limits.ts";
import { plan } from "../../src/health/plan/plan.ts";
import { runJob } from "../../src/pipeline/attempt/build.ts";
import { parseBuilders } from "../../src/request/builder.ts";
import { placeBeside } from "../../src/side/place.ts";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "builders-"));
  mkdirSync(join(folder, "instances"));
  for (const name of ["BUILDX_BUILDER", "DOCKER_DEFAULT_PLATFORM", "DOCKER_BUILDKIT"]) vi.stubEnv(name, "");
  vi.stubEnv("BUILDX_CONFIG", folder);
});
afterEach(() => rmSync(folder, { recursive: true }));

const store = (Driver, ...names) =>
  writeFileSync(
    join(folder, "instances/b"),
    JSON.stringify({ Name: "b", Driver, Nodes: names.map((Name) => ({ Name })) }),
  );
const inspection = (driver, ...nodes) =>
  `Name: b\nDriver: ${driver}\n\nNodes:\n${nodes.map((text) => `Name: ${text}\n`).join("\n")}`;
/** Its buildx prints `text`, whatever it is asked. */
const sessionWith = (text = "") => ({
  docker: { buildx: ["sh", "-c", `printf . >> ${folder}/asked; printf %s "$0"`, text], hasCli: false },
  signal: new AbortController().signal,
  scratch: folder,
});
const timesAsked = () => readFileSync(join(folder, "asked"), { flag: "a+" }).length;
const requestFor = (platform, more) => ({
  ...{ context: ".", env: {}, stdinFile: null },
  flags: [{ name: "builder", value: "b" }, ...(platform ? [{ name: "platform", value: platform }] : [])],
  ...more,
});

test.each([
  [" a,b \r\n\r\nc, a", {}, ["a", "b", "c"]],
  ["", { BUILDMEDIC_BUILDER: "a\\nb" }, ["a", "b"]],
  ["c", { BUILDMEDIC_BUILDER: "a,b" }, ["c"]],
  ["", { BUILDMEDIC_BUILDER: "a,b", BUILDX_BUILDER: "c" }, []],
])("the input %j with %j is the list %j", (text, env, list) => {
  expect(parseBuilders(text, env)).toEqual(list);
});

test.each([
  ["remote", ["b0\nEndpoint: ssh://ci:p@ss@far:22?key=secret"], "ssh://far:22"],
  ["remote", ["x\nEndpoint: tcp://z:1", "y\nEndpoint: tcp://a:1"], "tcp://a:1, tcp://z:1"],
  [
    "kubernetes",
    ['my_pool\nEndpoint: kubernetes:///b?kubeconfig=%2Fhome\nDriver Options: labels="a=\\"b c\\"" namespace="ci"'],
    "kubernetes:ci/my-pool",
  ],
])("a %s builder has a name that is the same on every runner", (driver, nodes, address) => {
  expect(addressOf(parseBuilder(inspection(driver, ...nodes)))).toBe(address);
});

test("buildx is not started where no builder can be shared, and decides where its files cannot be read", async () => {
  const session = sessionWith(inspection("remote", "b0"));
  store("docker-container", "b0");
  for (const name of [null, "b", "default"]) expect(await findSharedBuilder(session, name)).toBeNull();
  expect(timesAsked()).toBe(0);
  writeFileSync(join(folder, "instances/b"), "{}");
  expect(await findSharedBuilder(session, null)).toMatchObject({ name: "b" });
});

test.each([
  ["docker-container", "running", 1],
  ["docker-container", "inactive", 3],
  ["remote", "inactive", 1],
])("a %s builder that is %s is asked %i times for four answers", async (driver, status, times) => {
  const { docker, signal } = sessionWith(inspection(driver, `b0\nStatus: ${status}`));
  await Promise.all([inspectBuilder(docker, null, signal), inspectBuilder(docker, null, signal)]);
  for (const name of [null, "b"]) await inspectBuilder(docker, name, signal);
  expect(timesAsked()).toBe(times);
  await inspectAnew(docker, "b", signal);
  expect(timesAsked()).toBe(times + 1);
});

test.each([
  ["inactive", "run", 2, "linux/arm64"],
  ["inactive", "boot", 1, "the builder b names no platform"],
  ["running", "run", 1, "the builder b names no platform"],
])("a shared builder that was %s, and whose build got to %s, is asked %i times", async (status, phase, times, said) => {
  const session = sessionWith(inspection("kubernetes", `b0\nStatus: ${status}`));
  await inspectBuilder(session.docker, "b", session.signal);
  session.docker.buildx = sessionWith(inspection("kubernetes", "b0\nPlatforms: linux/arm64")).docker.buildx;

  const job = { run: async () => ({ targets: [], transcript: { steps: [{ phase }] } }) };
  await runJob({ job, watched: session, limited: session }, { plan: {}, targets: [] }, new Map());
  expect(await builderPlatform(session, "b").catch(({ message }) => message)).toBe(said);
  expect(timesAsked()).toBe(times);
});

test("one who gives up on the question costs nobody else the answer", async () => {
  const { docker, signal } = sessionWith(inspection("remote", "b0"));
  const asking = [AbortSignal.abort("late"), signal].map((each) => inspectBuilder(docker, "b", each));
  expect(await Promise.allSettled(asking)).toMatchObject([{ reason: "late" }, { value: { driver: "remote" } }]);
});

test.each([
  ["linux/amd64", ["x\nPlatforms: linux/amd64, linux/arm64", "y\nPlatforms: linux/arm64"], "x"],
  ["linux/arm64/v8", ["x\nPlatforms: linux/amd64", "y\nPlatforms: linux/arm64*"], "y"],
  // The first node emulates what the second was given.
  ["linux/arm64", ["x\nPlatforms: linux/amd64, linux/arm64", "y\nPlatforms: linux/arm64*"], undefined],
  ["linux/arm64", ["x\nStatus: inactive", "y\nPlatforms: linux/arm64"], undefined],
  ["linux/s390x", ["x\nPlatforms: linux/amd64", "y\nPlatforms: linux/arm64"], undefined],
])("%s among %j is built by %s", (platform, nodes, name) => {
  expect(nodeAble(parseNodes(inspection("remote", ...nodes)), platform)?.name).toBe(name);
});

test("a side build without a platform still goes to the build's node, and buildx knows no other", async () => {
  store("remote", "x", "y");
  const whole = sessionWith(inspection("remote", "x\nPlatforms: linux/amd64*", "y\nPlatforms: linux/arm64*"));
  const { session } = await placeBeside(whole, requestFor("linux/arm64"), requestFor());
  const { Nodes } = JSON.parse(readFileSync(join(session.docker.onlyNode.env.BUILDX_CONFIG, "instances/b"), "utf8"));
  expect(Nodes).toEqual([{ Name: "y" }]);
  await expect(placeBeside(whole, requestFor("linux/arm64,linux/amd64"), requestFor())).rejects.toThrow("which node");
});

test.each([
  ["the same context", "", {}, { context: "." }, false],
  ["a Bake", "", { bake: {} }, { context: "/empty" }, true],
  ["another context", "", {}, { context: "/empty" }, "refused"],
  ["random pods", 'loadbalance="random"', {}, { context: "." }, "refused"],
])("on two pods, a side build with %s", async (_, options, follows, side, expected) => {
  store("kubernetes", "b0");
  const pod = `b0\nDriver Options: ${options}`;
  const place = placeBeside(
    sessionWith(inspection("kubernetes", pod, pod)),
    requestFor("", follows),
    requestFor("", side),
  );
  const refusal = ({ message }) => (message.includes("which pod") ? "refused" : message);
  expect(await place.then(({ needsBake }) => needsBake, refusal)).toBe(expected);
});

test.each([
  ["two nodes", inspection("remote", "x", "y")],
  ["two pods", inspection("kubernetes", "x", "x")],
  ["two replicas, of which one runs", inspection("kubernetes", 'x\nDriver Options: replicas="2"')],
])("nothing is deleted or restarted on %s", (_, text) => {
  const builder = parseBuilder(text);
  const records = [{ id: "step", parents: [], type: "regular", description: "" }];
  const clues = { ...noClues, prunable: true };
  const layers = {
    kind: "layers",
    builder,
    clues,
    records,
    damagedRecords: ["step"],
    lostRecords: [],
    bases: [],
    images: [],
  };
  const others = [
    { kind: "build-cache", records, extent: "all" },
    { kind: "failed-download" },
    { kind: "hung-download", containers: [{ name: "c" }] },
  ];
  for (const prune of pruneLevels) {
    const planFor = (damage) => plan({ builder, store: null }, damage, { prune, removeDamagedImages: "all" });
    expect(planFor(layers)).toEqual({ actions: [], bypassCache: true });
    expect(others.flatMap((damage) => planFor(damage).actions)).toEqual([]);
  }
});
