import { describe, expect, test, vi } from "vitest";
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
  vi.useFakeTimers({ toFake: ["Date"] });
  await scene.job(steps(installs("10.33.0"), "ran"));
  scene.write({ "src/a": "2" });
  const commit = scene.commit();
  await scene.job(steps("cached", "ran", "ran"));
  vi.setSystemTime(Date.now() + 50 * 3600_000);
  const { since, failure, flakySteps } = await scene.job(steps(installs("11.0.1"), "failed"), { base: digest("b") });
  vi.useRealTimers();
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
