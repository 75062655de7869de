// Where builds go and what may be deleted, with buildx's files and no engine.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseBuilder } from "../../src/docker/builder/builder.ts";
import { nodeAble, parseNodes } from "../../src/docker/builder/nodes.ts";
import { addressOf, findSharedBuilder, storedBuilder } from "../../src/docker/builder/stored.ts";
import { noClues } from "../../src/health/clues.ts";
import { pruneLevels } from "../../src/health/plan/limits.ts";
import { plan } from "../../src/health/plan/plan.ts";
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

const node = (Name, Endpoint, architecture, DriverOpts = null) => ({
  ...{ Name, Endpoint, DriverOpts },
  Platforms: architecture ? [{ os: "linux", architecture }] : null,
});
const store = (Driver, ...Nodes) =>
  writeFileSync(join(folder, "instances/b"), JSON.stringify({ Name: "b", Driver, Nodes }));
const inspection = (driver, ...nodes) =>
  `Name: b\nDriver: ${driver}\n\nNodes:\n${nodes.map((text) => `Name: ${text}\n`).join("\n")}`;
/** Its buildx prints `text`, whatever it is asked. */
const sessionWith = (text = "") => ({
  docker: { buildx: ["sh", "-c", 'printf %s "$0"', text], hasCli: false },
  signal: new AbortController().signal,
  scratch: folder,
});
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
  ["remote", [node("b0", "ssh://ci:p@ss@far:22?key=secret")], "ssh://far:22"],
  ["remote", [node("x", "tcp://z:1"), node("y", "tcp://a:1")], "tcp://a:1, tcp://z:1"],
  [
    "kubernetes",
    [node("my_pool", "kubernetes:///b?kubeconfig=%2Fhome", "", { namespace: "ci" })],
    "kubernetes:ci/my-pool",
  ],
])("a %s builder has a name that is the same on every runner", (driver, nodes, address) => {
  store(driver, ...nodes);
  expect(addressOf(storedBuilder("B"))).toBe(address);
});

test("a builder of the runner's own is told without starting a program", async () => {
  store("docker-container", node("b0", "unix:///docker.sock"));
  writeFileSync(join(folder, "current"), JSON.stringify({ Key: "unix:///docker.sock", Name: "b" }));
  const docker = {
    buildx: ["no-such-program"],
    get hasCli() {
      return expect.unreachable();
    },
  };
  for (const name of [null, "b", "default"]) expect(await findSharedBuilder(docker, name)).toBeNull();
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
  store("remote", node("x", "tcp://x", "amd64"), node("y", "tcp://y", "arm64"));
  const { session } = await placeBeside(sessionWith(), requestFor("linux/arm64"), requestFor());
  const { Nodes } = JSON.parse(readFileSync(join(session.docker.onlyNode.env.BUILDX_CONFIG, "instances/b"), "utf8"));
  expect(Nodes).toEqual([node("y", "tcp://y", "arm64")]);
  await expect(placeBeside(sessionWith(), requestFor("linux/arm64,linux/amd64"), requestFor())).rejects.toThrow(
    "which node",
  );
});

test.each([
  ["the same context", null, {}, { context: "." }, false],
  ["a Bake", null, { bake: {} }, { context: "/empty" }, true],
  ["another context", null, {}, { context: "/empty" }, "refused"],
  ["random pods", { loadbalance: "random" }, {}, { context: "." }, "refused"],
])("on two pods, a side build with %s", async (_, options, follows, side, expected) => {
  store("kubernetes", node("b0", "kubernetes:///b", "", options));
  const place = placeBeside(
    sessionWith(inspection("kubernetes", "b0", "b0")),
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
