import { hash } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import * as unsettled from "../../src/changes/unsettled.ts";
import { hashOf } from "../../src/context/file-hashes.ts";
import { createScene, digest } from "./scene.js";

const COPY_ALL = { Dockerfile: "FROM base\nCOPY . .\nRUN make\n", "src/a": "1", "src/b": "1" };
const allRan = { "[2/3] COPY . .": "ran", "[3/3] RUN make": "ran" };
const allCached = { "[2/3] COPY . .": "cached", "[3/3] RUN make": "cached" };
const runRan = { ...allCached, "[3/3] RUN make": "ran" };
const UNKNOWN = expect.stringMatching(/^some inputs cannot be compared/);

/** Builds before and after an edit, and gives the second build's result. */
async function afterEdit(files, steps, edit, [first, second] = []) {
  const scene = createScene(files);
  await scene.job(Object.fromEntries(Object.keys(steps).map((name) => [name, "ran"])), first);
  if (typeof edit === "function") edit(scene);
  else scene.write(edit);
  return scene.job(steps, second);
}

test("a first build is reported, and not logged", async () => {
  const { cacheMisses, said } = await createScene(COPY_ALL).job(allRan);
  expect(cacheMisses).toMatchObject([{ step: "[2/3] COPY . .", reason: "no-record", changes: [], durationMs: 40_000 }]);
  expect(said).toEqual([]);
});

test("files that were changed, added and removed are the cause, and later steps its cost", async () => {
  const { cacheMisses, said } = await afterEdit(COPY_ALL, allRan, { "src/a": "2", "src/b": null, "new/deep/c": "" });
  expect(cacheMisses[0].changes).toEqual([
    { kind: "file", name: "src/a", from: expect.any(String), to: expect.any(String) },
    { kind: "file", name: "src/b", from: expect.any(String), to: null },
    { kind: "file", name: "new/deep/c", from: null, to: expect.any(String) },
  ]);
  expect(said).toEqual([
    expect.stringMatching(
      /^the cache missed at \S*Dockerfile:2, COPY \. \. \(40.0 s in 2 steps\): src\/a changed; new\/deep\/c was added; src\/b was removed$/,
    ),
  ]);
});

test("a file's mode, a link and an empty folder are causes, and a time or a folder's mode is none", async () => {
  const { causes } = await afterEdit(COPY_ALL, allRan, ({ folder }) => {
    chmodSync(join(folder, "src/a"), 0o755);
    chmodSync(join(folder, "src"), 0o700);
    utimesSync(join(folder, "src/b"), 1, 1);
    symlinkSync("src", join(folder, "link"));
    mkdirSync(join(folder, "empty"));
  });
  expect(causes).toEqual(["src/a changed; link and empty/ were added"]);
});

test.each([
  ["COPY src /s", ["src/a.js", "src/a.md", "src/lib/b.js"]],
  ["COPY ./src/*.js top /s/", ["top", "src/a.js"]],
  ["COPY s?c/l* /s/", ["src/lib/b.js"]],
  ['COPY ["src/lib", "/s"]', ["src/lib/b.js"]],
  ["COPY --exclude=*.md --exclude=lib src /s", ["src/a.js"]],
  ["COPY --parents src/./**/*.js /s/", ["src/a.js", "src/lib/b.js"]],
  ["ADD ../top /", ["top"]],
  ["RUN --mount=src=src/lib,dst=/l --mount=type=cache,target=/c make", ["src/lib/b.js"]],
  ["RUN --mount=target=/all make", ["top", "src/a.js", "src/a.md", "src2/c.js", "src/lib/b.js"]],
])("%s reads %j", async (instruction, read) => {
  const all = ["top", "src/a.js", "src/a.md", "src/lib/b.js", "src2/c.js", "src/ignored.js"];
  const files = (text) => Object.fromEntries(all.map((path) => [path, text]));
  const project = { ...files("1"), Dockerfile: `FROM base\n${instruction}\n`, ".dockerignore": "**/ignored.*\n" };
  const { cacheMisses } = await afterEdit(project, { [`[2/2] ${instruction}`]: "ran" }, files("2"));
  expect(cacheMisses[0].changes.map(({ name }) => name).sort()).toEqual(read.toSorted());
});

test.each([
  ["a link", "COPY link /s", "[2/2] COPY link /s"],
  ["a variable of the base image", "COPY $FROM_IMAGE/a /s", "[2/2] COPY src/a /s"],
  ["a mount at such a variable", "RUN --mount=target=$FROM_IMAGE make", "[2/2] RUN --mount=target=/go make"],
  ["an ONBUILD trigger", "RUN make", "[2/3] ONBUILD COPY . ."],
])("what is read through %s is not guessed", async (_, instruction, step) => {
  const scene = createScene({ Dockerfile: `FROM base\n${instruction}\n`, "src/a": "1", a: "1" });
  symlinkSync("src", join(scene.folder, "link"));
  const steps = { [step]: "ran", ...(instruction === "RUN make" && { "[3/3] RUN make": "ran" }) };
  await scene.job(steps);
  scene.write({ "src/a": "2", a: "2" });
  expect((await scene.job(steps)).cacheMisses).toMatchObject([{ step, reason: "no-record", changes: [] }]);
});

test.each([
  ["ARG A=1\nRUN make", "ARG A=2\nRUN make", "the build argument A changed"],
  ["ARG A=1\nENV B=$A\nRUN make", "ARG A=2\nENV B=$A\nRUN make", "the build argument A changed"],
  ["ENV B=1\nRUN make", "# note\nENV B=2\nLABEL a=b\nRUN make", "ENV B changed"],
  ["RUN make", "USER 5\nRUN make", "USER was added"],
  ["RUN make", "RUN make all", "the instruction changed"],
  ["RUN <<EOF\na\nEOF", "RUN <<EOF\nb\nEOF", "the instruction changed"],
  ["COPY a /\nRUN make", "RUN make", "COPY of line 2 was removed"],
  ["COPY a /", "RUN new\nCOPY a /", "the instruction was added"],
  ["COPY a /", "COPY b /", "the instruction changed"],
  ["ENV A=1\nENV B=1\nRUN make", "ENV B=1\nENV A=1\nRUN make", UNKNOWN],
])("%j to %j: %s", async (before, after, cause) => {
  const stepsOf = (text) =>
    Object.fromEntries(text.match(/^(RUN|COPY).*/gm).map((step, index) => [`[${index + 2}/3] ${step}`, "ran"]));
  const scene = createScene({ Dockerfile: `FROM base\n${before}\n`, a: "a", b: "b" });
  await scene.job(stepsOf(before));
  scene.write({ Dockerfile: `FROM base\n${after}\n` });
  expect((await scene.job(stepsOf(after))).causes).toEqual([cause]);
});

test("only the arguments that a step has count, and no proxy", async () => {
  const files = { Dockerfile: "FROM base\nARG A HIDDEN\nENV HIDDEN=1\nRUN make\nARG LATER\n" };
  const given = (value) => ({
    flags: { "build-arg": ["A", "HIDDEN", "LATER", "UNDECLARED", "HTTP_PROXY"].map((name) => `${name}=${value}`) },
  });
  const { causes } = await afterEdit(files, { "[2/2] RUN make": "ran" }, {}, [given(1), given(2)]);
  expect(causes).toEqual(["the build argument A changed"]);
});

test("a base that moved is the cause only at the step on it", async () => {
  const moved = [{}, { base: digest("b") }];
  expect((await afterEdit(COPY_ALL, allRan, {}, moved)).causes).toEqual(["base moved from aaaaaaa to bbbbbbb"]);
  // The first step is cached, so the new digest has the same layers.
  expect((await afterEdit(COPY_ALL, runRan, {}, moved)).causes).toEqual([UNKNOWN]);
});

test.each([
  ["FROM base AS a\nFROM a\nWORKDIR /\nRUN make\n", "[stage-1 1/2] RUN make"],
  ["FROM base AS a\nFROM scratch\nCOPY --from=a /uv /\n", "[stage-1 1/1] COPY --from=a /uv /"],
  ["FROM scratch\nCOPY --from=base /uv /\n", "[1/1] COPY --from=base /uv /"],
])("a base that moved shows through %j", async (Dockerfile, step) => {
  const { causes } = await afterEdit({ Dockerfile }, { [step]: "ran" }, {}, [{}, { base: digest("b") }]);
  expect(causes).toEqual(["base moved from aaaaaaa to bbbbbbb"]);
});

test("another image is a changed argument, and no base that moved", async () => {
  const files = { Dockerfile: "ARG IMAGE\nFROM $IMAGE\nRUN make\n" };
  const [first, second] = ["a", "b"].map((name) => ({ flags: { "build-arg": `IMAGE=${name}@${digest(name)}` } }));
  expect((await afterEdit(files, { "[2/2] RUN make": "ran" }, {}, [first, second])).causes).toEqual([
    "the build argument IMAGE changed",
  ]);
});

test("a step that copies from a stage which ran is that miss's cost", async () => {
  const files = {
    Dockerfile: "FROM base AS a\nCOPY x /\nFROM a AS b\nRUN make\nFROM base\nCOPY --from=b /x /\n",
    x: "1",
  };
  const steps = { "[a 2/2] COPY x /": "ran", "[b 1/1] RUN make": "ran", "[stage-2 2/2] COPY --from=b /x /": "ran" };
  expect((await afterEdit(files, steps, { x: "2" })).cacheMisses).toMatchObject([{ cause: "x changed", steps: 3 }]);
});

test.runIf(process.arch === "x64")("of two platforms, only the one whose file changed has a cause", async () => {
  const Dockerfile = `FROM --platform=$BUILDPLATFORM base AS build
ARG TARGETARCH
COPY lib/$TARGETARCH /lib/
RUN cat /lib/$TARGETARCH > /out
FROM scratch
COPY --from=build /out /
`;
  const steps = {
    "[linux/amd64 build 2/3] COPY lib/amd64 /lib/": "cached",
    "[linux/amd64 build 3/3] RUN cat /lib/amd64 > /out": "cached",
    "[linux/amd64 stage-1 1/1] COPY --from=build /out /": "cached",
    "[linux/amd64->arm64 build 2/3] COPY lib/arm64 /lib/": "ran",
    "[linux/amd64->arm64 build 3/3] RUN cat /lib/arm64 > /out": "ran",
    "[linux/arm64 stage-1 1/1] COPY --from=build /out /": "ran",
  };
  const both = { flags: { platform: "linux/amd64,linux/arm64" } };
  const files = { Dockerfile, "lib/amd64": "1", "lib/arm64": "1" };
  const { cacheMisses } = await afterEdit(files, steps, { "lib/arm64": "2" }, [both, both]);
  expect(cacheMisses).toMatchObject([{ cause: "lib/arm64 changed", steps: 3 }]);
});

test("a step that failed last time is compared with its last pass", async () => {
  const scene = createScene(COPY_ALL);
  await scene.job(allRan);
  scene.write({ "src/a": "2" });
  await scene.job({ ...allRan, "[3/3] RUN make": "failed" });
  expect((await scene.job(runRan)).causes).toEqual(["src/a changed"]);
});

const SAME = "its inputs are the same, but the cache was not available: ";
const failedImport = { "importing cache manifest from r/c": "ERROR: r/c: 503" };
test.each([
  [{}, {}, "the builder does not have it, and there is no cache-from", 1],
  [{ builder: "two" }, {}, "the builder is new, and there is no cache-from", 0],
  [
    { builder: "two", flags: { "cache-from": "r/c" } },
    failedImport,
    "the builder is new, and the import of a cache-from failed",
    1,
  ],
  [
    { version: "v0.31.0" },
    {},
    "the builder does not have it, and BuildKit v0.30.0 became v0.31.0, and there is no cache-from",
    1,
  ],
])("the same inputs with %j", async (options, more, evidence, lines) => {
  const scene = createScene({ Dockerfile: "FROM base\nRUN make\n" });
  await scene.job({ "[2/2] RUN make": "ran" });
  const { cacheMisses, said } = await scene.job({ ...more, "[2/2] RUN make": "ran" }, options);
  expect(cacheMisses).toMatchObject([{ reason: "unavailable", changes: [], cause: SAME + evidence }]);
  expect(said).toHaveLength(lines);
});

test("no-cache is the cause whatever changed, and a new builder gets no advice", async () => {
  const uncached = await afterEdit(COPY_ALL, allRan, { "src/a": "2" }, [{}, { flags: { "no-cache": undefined } }]);
  expect(uncached).toMatchObject({ cacheMisses: [{ reason: "no-cache", changes: [] }], said: [] });
  const cold = await afterEdit(COPY_ALL, allRan, { "dist/a": "2" }, [{}, { builder: "two" }]);
  expect(cold).toMatchObject({ cacheMisses: [{ reason: "changed", help: null }], said: [] });
});

test("a change is not the whole cause when a new builder could import nothing", async () => {
  const second = { builder: "two", flags: { "cache-from": "r/c" } };
  const scene = createScene(COPY_ALL);
  await scene.job(allRan);
  scene.write({ "dist/a": "1" });
  expect((await scene.job({ ...failedImport, ...allRan }, second)).cacheMisses).toMatchObject([
    { cause: "dist/a was added; the builder is also new, and the import of a cache-from failed", help: null },
  ]);
});

test("advice to ignore a folder comes only when nothing else changed", async () => {
  const git = (text) => Object.fromEntries(["index", "a/1", "a/2", "a/3", "a/4"].map((name) => [`.git/${name}`, text]));
  const { said } = await afterEdit({ ...COPY_ALL, ...git("1") }, allRan, git("2"));
  expect(said[0]).toMatch(/: \.git\/index and 4 more files in \.git changed$/);
  expect(said[1]).toBe("help: no other file changed. If the build does not read .git, add it to .dockerignore");
  expect((await afterEdit({ ...COPY_ALL, ...git("1") }, allRan, { ...git("2"), "src/a": "2" })).said).toHaveLength(1);

  const asked = { Dockerfile: "FROM base\nCOPY dist /d\n", "dist/a": "1" };
  expect((await afterEdit(asked, { "[2/2] COPY dist /d": "ran" }, { "dist/a": "2" })).said).toHaveLength(1);

  const scene = createScene(COPY_ALL);
  const output = { flags: { output: `type=local,dest=${scene.folder}/site` } };
  await scene.job(allRan, output);
  scene.write({ "site/index.html": "" });
  expect((await scene.job(allRan, output)).said[1]).toMatch(/does not read site, add it/);
});

test.each([
  ["RUN make", "ran", [false, true]],
  ["RUN make", "DONE 1.0s", [false, false]],
  ["RUN make STAMP", "ran", [false, false]],
])("advice to move an ARG above %s, which ends with %s", async (run, end, advised) => {
  const scene = createScene({ Dockerfile: `FROM base\nARG STAMP\n${run}\n` });
  const results = [];
  for (const value of [1, 2, 3])
    results.push(await scene.job({ [`[2/2] ${run}`]: end }, { flags: { "build-arg": `STAMP=${value}` } }));
  expect(results.slice(1).map(({ said }) => /every build has another STAMP/.test(said[1]))).toEqual(advised);
});

test("a file that is edited before the builder has it is never named, and never called the same", async () => {
  const scene = createScene(COPY_ALL);
  await scene.job(allRan, { during: () => scene.write({ "src/a": "2", late: "" }) });
  expect((await scene.job(allRan)).causes).toEqual([UNKNOWN]);
  scene.write({ "src/b": "2" });
  await scene.job(allRan, { during: () => scene.write({ "src/a": "3" }) });
  scene.write({ "src/b": "3" });
  expect((await scene.job(allRan)).causes).toEqual(["src/b changed"]);
});

test("a Dockerfile that is edited during the build leaves no record", async () => {
  const scene = createScene(COPY_ALL);
  await scene.job(allRan, { during: () => scene.write({ Dockerfile: `${COPY_ALL.Dockerfile}USER 1\n` }) });
  expect((await scene.job(allRan)).cacheMisses).toMatchObject([{ reason: "no-record" }]);
});

test("a file that is edited after the builder has it is the next build's cause", async () => {
  const scene = createScene(COPY_ALL);
  const during = async (write) => {
    const { findUnsettled } = unsettled;
    const listedAgain = new Promise((resolve) => {
      vi.spyOn(unsettled, "findUnsettled").mockImplementationOnce((...given) =>
        findUnsettled(...given).finally(resolve),
      );
    });
    await write("stderr", "#9 transferring context: 1kB done\n#8 0.1 working\n");
    vi.advanceTimersByTime(300);
    await listedAgain;
    scene.write({ "src/a": "2" });
  };
  await scene.job(allRan, { during });
  expect((await scene.job(allRan)).causes).toEqual(["src/a changed"]);
});

const stateFiles = ({ state }, kind) =>
  readdirSync(join(state, "v1")).flatMap((name) => (name.startsWith(kind) ? join(state, "v1", name) : []));

test("an unchanged file is not read again, and a cached build with the same listing writes nothing", async () => {
  const scene = createScene(COPY_ALL);
  await scene.job(allRan);
  const record = () => readFileSync(stateFiles(scene, "record-1")[0], "utf8");
  const first = record();
  await scene.job(allCached);
  expect(record()).toBe(first);

  // Only a build that trusts the index can see a change that is in the index alone.
  const [index] = stateFiles(scene, "file-index");
  const json = readFileSync(index, "utf8").split("\n")[1].replaceAll(hashOf("1"), "other");
  writeFileSync(index, `${hash("sha256", json)}\n${json}`);
  expect((await scene.job(allRan)).causes).toEqual(["src/a and src/b changed"]);
});

test.each([
  ["damaged", (scene) => writeFileSync(stateFiles(scene, "record-1")[0], "{")],
  ["without its key", (scene) => writeFileSync(stateFiles(scene, "record-key")[0], "")],
  ["in a folder that cannot be written", (scene) => Object.assign(scene, { state: join(scene.folder, "src/b/state") })],
])("a record that is %s is no record", async (_, harm) => {
  const { cacheMisses, said } = await afterEdit(COPY_ALL, allRan, harm);
  expect([cacheMisses, said]).toMatchObject([[{ reason: "no-record", changes: [] }], []]);
});

test.each([
  ["COPY a /", "COPY b /"],
  ["ARG A=a\nCOPY $A /", "ARG A=b\nCOPY $A /"],
  ["RUN make", "RUN new\nRUN make"],
])("where the marks cannot tell %j from %j, nothing else is blamed", async (before, after) => {
  const stepsOf = (text, end) =>
    Object.fromEntries(
      text
        .match(/^(RUN|COPY).*/gm)
        .map((step, index) => [`[${index + 2}/3] ${step.replace("$A", text[6])}`, end(index)]),
    );
  const scene = createScene({ Dockerfile: `FROM base\n${before}\n`, a: "a", b: "b" });
  await scene.job(stepsOf(before, () => "ran"));
  writeFileSync(stateFiles(scene, "record-key")[0], "");
  scene.write({ Dockerfile: `FROM base\n${after}\n` });
  const { causes } = await scene.job(
    stepsOf(after, (index) => (after.includes("new") && index === 0 ? "cached" : "ran")),
  );
  expect(causes).toEqual([UNKNOWN]);
});

test("names stay one line of text, without secrets", async () => {
  const names = { "a\n::error::\u001b[2J\u202eb": "", "hunter2.txt": "" };
  const scene = createScene(COPY_ALL);
  await scene.job(allRan, { secrets: ["hunter2"] });
  scene.write(names);
  expect((await scene.job(allRan, { secrets: ["hunter2"] })).causes).toEqual([
    "***.txt and a?::error::?[2J?b were added",
  ]);
  expect(readFileSync(stateFiles(scene, "record-1")[0], "utf8")).not.toContain("hunter2");
});

test("a branch of a Git context counts only if the builder got the same commit", async () => {
  const scene = createScene(COPY_ALL);
  const context = "git://example.test/owner/repo.git#main";
  scene.write({ "../gitconfig": `[url "${scene.folder}"]\ninsteadOf = git://example.test/owner/repo.git\n` });
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(scene.root, "gitconfig"));
  const build = (commit) =>
    scene.job({ "[internal] load git source": ["ran", `${commit}\trefs/heads/main`], ...allRan }, { context });
  const first = scene.commit();
  await build(first);
  scene.write({ "src/a": "2" });
  const second = scene.commit();
  expect((await build(first)).cacheMisses).toMatchObject([{ reason: "no-record" }]);
  expect((await build(second)).causes).toEqual(["src/a changed"]);
});
