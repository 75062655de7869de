import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { hashOf } from "../../src/context/file-hashes.ts";
import { createScene, digest } from "./scene.js";

const files = {
  Dockerfile: "FROM base\nCOPY lock /\nRUN install\nCOPY src /src\nARG A\nRUN test\n",
  lock: "1",
  "src/a": "1",
};
const steps = (install, end, copy = install === "cached" ? "cached" : "ran") => ({
  "[2/5] COPY lock /": install === "cached" ? "cached" : "ran",
  "[3/5] RUN install": install,
  "[4/5] COPY src /src": copy,
  "[5/5] RUN test": end,
});
const installs = (version) => ["ran", `Done in 1.2s using pnpm v${version}`];
const words = ({ since }) => since.replace(/^since it last passed \(.*?\): /, "");

test("a step that never passed has no changes", async () => {
  expect(await createScene(files).job(steps("ran", "failed"))).toMatchObject({
    failure: { changes: null },
    since: undefined,
  });
});

test("a moved base and a new tool are named, with versions carried across cached builds", async () => {
  const scene = createScene(files);
  await scene.job(steps(installs("10.33.0"), "ran"));
  scene.write({ "src/a": "2" });
  const commit = scene.commit();
  await scene.job(steps("cached", "ran", "ran"));
  vi.setSystemTime(Date.now() + 50 * 3600_000);
  const { since, failure, flakySteps } = await scene.job(steps(installs("11.0.1"), "failed"), { base: digest("b") });
  expect(since).toBe(
    `since it last passed (${commit.slice(0, 7)}, 2 days ago): none of your files changed; base moved from aaaaaaa to bbbbbbb; pnpm 10.33.0 became 11.0.1`,
  );
  expect(failure.changes).toEqual([
    { kind: "base", name: "base", from: digest("a"), to: digest("b") },
    { kind: "package", name: "pnpm", from: "10.33.0", to: "11.0.1" },
  ]);
  expect(failure.hint).toContain(`to test that, pin the base to base@${digest("a")}; `);
  expect(flakySteps).toEqual([]);

  // The step that printed the new version is now cached too.
  expect(words(await scene.job(steps("cached", "failed"), { base: digest("b") }))).toContain(
    "pnpm 10.33.0 became 11.0.1",
  );
});

test("the last pass outlives many failures", async () => {
  const scene = createScene(files);
  await scene.job(steps("ran", "ran"));
  let last;
  for (let edit = 2; edit < 16; edit++) {
    scene.write({ "src/a": `${edit}` });
    last = await scene.job(steps("cached", "failed", "ran"), { flags: { "build-arg": "A=1" }, version: "v0.31.0" });
  }
  expect(words(last)).toBe("src/a changed; the build argument A was added; BuildKit v0.30.0 became v0.31.0");
  expect(last.failure.hint).not.toContain("pin");
});

test("a COPY whose file is gone names it, and the steps that BuildKit then calls cached have not passed", async () => {
  const scene = createScene({ Dockerfile: "FROM base\nRUN test\nCOPY gone /\n", gone: "" });
  await scene.job({ "[2/3] RUN test": "ran", "[3/3] COPY gone /": "ran" });
  scene.write({ gone: null });
  const missing = { "[2/3] RUN test": "cached", "[3/3] COPY gone /": "missing" };
  expect(words(await scene.job(missing))).toBe("gone was removed");
  await scene.job(missing, { base: digest("b") });
  expect((await scene.job({ "[2/3] RUN test": "failed" }, { base: digest("b") })).flakySteps).toEqual([]);
});

test("a pull request is compared with its base branch, and not with another pull request", async () => {
  const scene = createScene(files);
  const on = (ref, changed, end) => {
    vi.stubEnv("GITHUB_REF", ref);
    vi.stubEnv("GITHUB_BASE_REF", ref.includes("pull") ? "main" : "");
    scene.write({ lock: "1", "src/a": "1", ...changed });
    return scene.job(steps("ran", end));
  };
  await on("refs/heads/main", {}, "ran");
  await on("refs/heads/topic", { lock: "2" }, "ran");
  await on("refs/pull/1/merge", { lock: "3" }, "ran");
  expect(words(await on("refs/pull/2/merge", { "src/a": "2" }, "failed"))).toBe("src/a changed");
});

test("jobs side by side keep each other's builds, and matrix jobs have their own", async () => {
  const scene = createScene(files);
  const tagged = (name) => ({ flags: { tag: `${name}:1`, "build-arg": `A=${name}` } });
  await Promise.all(["a", "b"].map((name) => scene.job(steps("ran", "ran"), tagged(name))));
  for (const name of ["a", "b"])
    expect((await scene.job(steps("cached", "failed"), tagged(name))).failure.changes).toEqual([]);

  const inMatrix = (node, end) => {
    scene.workflow = { workspace: scene.folder, names: [`{"node":${node}}`], service: null };
    return scene.job(steps("ran", end), { flags: { "build-arg": `A=${node}` } });
  };
  await inMatrix(22, "ran");
  expect((await inMatrix(24, "failed")).failure.changes).toBeNull();
});

test.each([
  ["ARG A=2", [], "the build argument A changed"],
  ["ARG A=1\nARG B", "B=1", "the build argument B was added"],
  ["ARG A=1", "A=2", "none of your files changed; the build argument A changed"],
])("an argument may be an edit of the Dockerfile: %j with %j", async (lines, given, expected) => {
  const scene = createScene({ Dockerfile: "FROM base\nARG A=1\nRUN test\n" });
  await scene.job({ "[2/2] RUN test": "ran" });
  scene.write({ Dockerfile: `FROM base\n${lines}\nRUN test\n` });
  expect(words(await scene.job({ "[2/2] RUN test": "failed" }, { flags: { "build-arg": given } }))).toBe(expected);
});

test("the files of .git do not hide the one that was edited", async () => {
  const git = (text) => Object.fromEntries(["HEAD", "a", "b", "c"].map((name) => [`.git/${name}`, text]));
  const scene = createScene({ Dockerfile: "FROM base\nCOPY . .\nRUN test\n", "src/deep/a": "1", ...git("1") });
  const both = (end) => ({ "[2/3] COPY . .": "ran", "[3/3] RUN test": end });
  await scene.job(both("ran"));
  scene.write({ "src/deep/a": "2", ...git("2") });
  const failed = await scene.job(both("failed"));
  expect([words(failed), failed.failure.changes[0].name]).toEqual(["src/deep/a changed", "src/deep/a"]);
  expect(failed.causes).toEqual(["src/deep/a changed; .git/HEAD and 3 more files in .git changed"]);
});

test("two steps that build one Dockerfile are each compared with their own last pass", async () => {
  const scene = createScene(files);
  const inStep = (name, end) => {
    vi.stubEnv("GITHUB_ACTION", name);
    return scene.job(steps("ran", end), { flags: { "build-arg": `A=${name}` } });
  };
  for (const name of ["slim", "full"]) await inStep(name, "ran");
  scene.write({ "src/a": "2" });
  await inStep("slim", "ran");
  expect(words(await inStep("full", "failed"))).toBe("src/a changed");
});

test("many pull requests do not push out their base branch", async () => {
  const scene = createScene(files);
  for (const ref of ["heads/main", ...Array.from({ length: 9 }, (_, number) => `pull/${number}/merge`)]) {
    vi.stubEnv("GITHUB_REF", `refs/${ref}`);
    await scene.job(steps("ran", "ran"));
  }
  vi.stubEnv("GITHUB_REF", "refs/pull/10/merge");
  expect((await scene.job(steps("cached", "failed"))).failure.changes).toEqual([]);
});

test("the state folder confirms no guess of a password, although it has the key", async () => {
  const scene = createScene({ Dockerfile: "FROM base\nCOPY .env /\nARG DB_PASSWORD\nRUN test\n", ".env": "A=hunter2" });
  const both = (end) => ({ "[2/3] COPY .env /": "ran", "[3/3] RUN test": [end, "+ name@1hunter2"] });
  const options = { flags: { "build-arg": "DB_PASSWORD=hunter2" }, secrets: ["hunter2"] };
  await scene.job(both("ran"), options);
  // Whoever has the right guess and the key cannot make the same marks again.
  scene.write({ ".env": "A=hunter2" });
  expect(words(await scene.job(both("failed"), options))).toBe(
    "some inputs cannot be compared, such as .env and DB_PASSWORD",
  );
  const folder = join(scene.state, "v1");
  const stored = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(stored.join()).not.toMatch(new RegExp(`hunter2|${hashOf("A=hunter2")}`));

  expect((await scene.job([both("failed"), both("ran")], options)).flakySteps).toHaveLength(1);
  scene.write({ ".env": "A=longer one" });
  expect(words(await scene.job(both("failed"), options))).toMatch(/^\.env changed;/);
});

describe("flaky", () => {
  const [passes, fails] = [steps("cached", "ran"), steps("cached", "failed")];
  const FLAKY = ["[5/5] RUN test"];

  test("in one job, whose misses are counted once", async () => {
    const { flakySteps, cacheMisses } = await createScene(files).job([steps("ran", "failed"), passes]);
    expect(flakySteps).toEqual(FLAKY);
    expect(cacheMisses).toMatchObject([{ step: "[2/5] COPY lock /", steps: 4, durationMs: 80_000 }]);
  });

  test("across jobs, in either order", async () => {
    const scene = createScene(files);
    expect((await scene.job(steps("ran", "failed"))).flakySteps).toEqual([]);
    expect((await scene.job(fails)).flakySteps).toEqual([]);
    expect((await scene.job(passes)).flakySteps).toEqual(FLAKY);
    const again = await scene.job(fails);
    expect(again.flakySteps).toEqual(FLAKY);
    expect(words(again)).toMatch(/^none of your files changed; .*so it is flaky$/);
  });

  test("not for a step that broke after an installer above it ran again, until it has recovered", async () => {
    const scene = createScene(files);
    await scene.job(steps("ran", "ran"));
    const broken = await scene.job(steps("ran", "failed"));
    expect([broken.flakySteps, words(broken)]).toEqual([[], expect.stringMatching(/downloaded something else$/)]);
    expect((await scene.job(steps("ran", "failed"))).flakySteps).toEqual([]);
    expect((await scene.job(steps("ran", "ran"))).flakySteps).toEqual(FLAKY);
    expect((await scene.job(steps("ran", "failed"))).flakySteps).toEqual(FLAKY);
  });

  test("not when the Dockerfile names another frontend", async () => {
    const scene = createScene(files);
    const withSyntax = (tag) => ({
      during: (write) => write("stderr", `#90 docker-image://docker.io/docker/dockerfile:${tag}@${digest(tag)}\n`),
    });
    await scene.job(steps("ran", "ran"), withSyntax("1"));
    const failed = await scene.job(fails, withSyntax("2"));
    expect([failed.flakySteps, words(failed)]).toEqual([[], "some inputs cannot be compared, such as # syntax"]);
  });

  test.each([
    ["a file", (scene) => scene.write({ "src/a": "2" }), passes, {}],
    ["an argument", () => {}, passes, { flags: { "build-arg": "A=1" } }],
    ["a package", () => {}, steps(installs("2.0.0"), "ran"), {}],
    ["the builder", () => {}, passes, { version: "v0.31.0" }],
    ["a memory limit", () => {}, passes, { flags: { memory: "1g" } }],
  ])("not when %s differs", async (_, edit, second, options) => {
    const scene = createScene(files);
    await scene.job(steps(installs("1.0.0"), "failed"));
    edit(scene);
    expect((await scene.job(second, options)).flakySteps).toEqual([]);
  });

  test.each([
    { kind: "engine", reason: "cache-corrupt" },
    { kind: "run", reason: "disk-full" },
    { kind: "cancelled", reason: null },
  ])("not after %j", async (reason) => {
    const scene = createScene(files);
    await scene.job(steps("ran", "failed"), { reason });
    expect((await scene.job(passes)).flakySteps).toEqual([]);
  });

  test("not for a failure from before damage was found", async () => {
    const scene = createScene(files);
    await scene.job(steps("ran", "failed"));
    const healed = await scene.job([fails, steps("ran", "ran")], {
      reason: { kind: "engine", reason: "cache-corrupt" },
    });
    expect([healed.flakySteps, (await scene.job(steps("ran", "ran"))).flakySteps]).toEqual([[], []]);
  });

  test("a secret is known to be the same only within a job, or while its step stays cached", async () => {
    const run = "RUN --mount=type=secret,id=s login";
    const withSecret = { Dockerfile: `FROM base\n${run}\nRUN test\n` };
    const both = (login, end) => ({ [`[2/3] ${run}`]: login, ...(end && { "[3/3] RUN test": end }) });
    const flakyIn = async (...jobs) => {
      const scene = createScene(withSecret);
      const results = [];
      for (const job of jobs) results.push(await scene.job(job));
      return results.at(-1).flakySteps.length > 0;
    };
    expect(await flakyIn([both("failed"), both("ran", "ran")])).toBe(true);
    expect(await flakyIn(both("failed"), both("ran", "ran"))).toBe(false);
    expect(await flakyIn(both("ran", "failed"), both("cached", "ran"))).toBe(true);
    expect(await flakyIn(both("ran", "failed"), both("ran", "ran"))).toBe(false);
  });

  test("not below an ONBUILD trigger, whose files are not known", async () => {
    const scene = createScene({ Dockerfile: "FROM base\nRUN test\n" });
    const both = (end) => ({ "[2/3] ONBUILD COPY . .": "ran", "[3/3] RUN test": end });
    await scene.job(both("ran"));
    const failed = await scene.job(both("failed"));
    expect([failed.flakySteps, words(failed)]).toEqual([[], "some inputs cannot be compared"]);
  });

  test("a download is known to be the same only within a job", async () => {
    const withDownload = { Dockerfile: "FROM base\nADD https://example.test/a /\nRUN test\n" };
    const both = (add, end) => ({ "[2/3] ADD https://example.test/a /": add, "[3/3] RUN test": end });
    expect(
      (await createScene(withDownload).job([both("ran", "failed"), both("cached", "ran")])).flakySteps,
    ).toHaveLength(1);
    const scene = createScene(withDownload);
    await scene.job(both("ran", "ran"));
    const failed = await scene.job(both("ran", "failed"));
    expect([failed.flakySteps, words(failed)]).toEqual([[], expect.stringMatching(/^some inputs cannot be compared$/)]);
  });
});
