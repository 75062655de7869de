import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { actionFolder, repository } from "./lab/bundle.js";

const { jobs, on } = parse(readFileSync(join(repository, ".github/workflows/release.yml"), "utf8"));

/** A checkout whose origin is a bare repository, which has a tag for each of the `published` versions. */
function startRepository(...published) {
  const root = mkdtempSync(join(tmpdir(), "buildmedic-release-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [origin, cwd] = [join(root, "origin.git"), join(root, "checkout")];
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args) => execFileSync("git", args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
  const write = (name, text, mode = 0o644) => writeFileSync(join(cwd, name), text, { mode });
  for (const name of ["dist", "scripts"]) mkdirSync(join(cwd, name), { recursive: true });
  write("../.gitconfig", "[user]\nname = test\nemail = test@localhost\n");
  write("scripts/release.js", readFileSync(join(repository, "scripts/release.js")));
  git("init", "--bare", origin);
  git("init");
  git("remote", "add", "origin", origin);

  function commit(version, bundled = version) {
    write("package.json", JSON.stringify({ version, type: "module" }));
    write("dist/cli.js", `console.log("${bundled}")`);
    git("add", "-A");
    git("commit", "--allow-empty", "-m", version);
  }
  /** Annotated, as one made by hand may be. No copy stays, since a runner's checkout has no tags. */
  function pushTag(name) {
    git("tag", "-am", name, name);
    git("push", "--force", "origin", name);
    git("tag", "-d", name);
  }
  for (const version of published) {
    commit(version);
    pushTag(`v${version}`);
  }
  const run = (argv, added = {}) =>
    spawnSync(argv[0], argv.slice(1), { cwd, env: { ...env, ...added }, encoding: "utf8" });
  const release = (...args) => run([process.execPath, "scripts/release.js", ...args]);
  /** The version at each of origin's tags. */
  const tags = () => {
    const names = git("-C", origin, "tag").split("\n").filter(Boolean);
    return Object.fromEntries(names.map((name) => [name, git("-C", origin, "log", "-1", "--format=%s", name)]));
  };
  return { root, git, write, commit, pushTag, run, release, tags };
}

test.each([
  ["the first release", [], "1.0.0", { v1: "1.0.0" }, true],
  ["a newer release", ["1.9.0"], "1.10.0", { v1: "1.10.0" }, true],
  ["a patch to an older line", ["1.9.0", "1.10.0"], "1.9.1", { v1: "1.10.0" }, false],
  ["a pre-release", ["1.0.0"], "1.1.0-rc.1", { v1: "1.0.0" }, false],
  ["the pre-release of a new major version", ["1.0.0"], "2.0.0-rc.1", { v1: "1.0.0" }, false],
  ["a patch beside a newer pre-release", ["1.1.0-rc.1", "1.0.0"], "1.0.1", { v1: "1.0.1" }, true],
  ["a new major version", ["1.0.0"], "2.0.0", { v1: "1.0.0", v2: "2.0.0" }, true],
  ["the newest patch to an older major version", ["10.0.0", "1.0.0"], "1.0.1", { v1: "1.0.1" }, false],
])("%s: after %j, %s leaves %j", (_, published, version, majors, isLatest) => {
  const { commit, pushTag, release, tags } = startRepository(...published);
  if (published.length > 0) pushTag("v1");
  const before = tags();
  commit(version);
  const { status, stdout, stderr } = release("tag", `v${version}`);
  expect([status, stdout], stderr).toEqual([0, `--prerelease=${version.includes("-")}\n--latest=${isLatest}\n`]);
  expect(tags()).toEqual({ ...before, [`v${version}`]: version, ...majors });
});

test("v1 does not go back from a version that has no tag of its own", () => {
  const { commit, pushTag, release, tags } = startRepository();
  commit("1.1.0");
  pushTag("v1");
  commit("1.0.1");
  expect(release("tag", "v1.0.1").status).toBe(0);
  expect(tags()).toEqual({ v1: "1.1.0", "v1.0.1": "1.0.1" });
});

test("a release that stopped halfway can run again", () => {
  const { release, tags } = startRepository("1.0.0");
  expect([release("tag", "v1.0.0").status, release("tag", "v1.0.0").status]).toEqual([0, 0]);
  expect(tags()).toEqual({ v1: "1.0.0", "v1.0.0": "1.0.0" });
});

test.each([
  ["1.1.0", ["1.1.0"], "is not a tag like"],
  ["v1", ["1.1.0"], "is not a tag like"],
  ["v1.2.0", ["1.1.0"], "package.json has v1.1.0"],
  ["v1.1.0", ["1.1.0", "1.0.0"], "dist/ has v1.0.0"],
  ["v1.0.0", ["1.0.0"], "already published"],
])("%s is refused on a commit with the versions %j", (tag, versions, message) => {
  const { commit, release, tags } = startRepository("1.0.0");
  commit(...versions);
  for (const command of ["check", "tag"])
    expect(release(command, tag)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
  expect(tags()).toEqual({ "v1.0.0": "1.0.0" });
});

test("a bundle that is not committed is refused", () => {
  const { commit, write, release } = startRepository();
  commit("1.1.0", "1.0.0");
  write("dist/cli.js", 'console.log("1.1.0")');
  expect(release("tag", "v1.1.0")).toMatchObject({ status: 1, stderr: expect.stringContaining("not committed") });
});

test("check reads the version of the real bundle, and publishes nothing", () => {
  const { version } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));
  const { git, commit, write, release, tags } = startRepository();
  commit(version);
  write("dist/cli.js", `import ${JSON.stringify(join(actionFolder(), "dist/cli.js"))};`);
  git("commit", "-am", "Bundle");
  expect(release("check", `v${version}`)).toMatchObject({ status: 0, stderr: "" });
  expect(tags()).toEqual({});
});

test("nothing is published when v1 moves during the release", () => {
  const { root, git, commit, pushTag, write, release, tags } = startRepository("1.0.0");
  pushTag("v1");
  commit("1.2.0");
  git("push", "origin", "HEAD:refs/heads/newer");
  commit("1.1.0");
  write("../receive", '#!/bin/sh\ngit -C "$1" tag --force v1 newer >&2\nexec git receive-pack "$1"\n', 0o755);
  git("config", "remote.origin.receivepack", join(root, "receive"));
  expect(release("tag", "v1.1.0").status).toBe(1);
  expect(tags()).toEqual({ v1: "1.2.0", "v1.0.0": "1.0.0" });
});

test("only the workflow's last job may write, after every check", () => {
  expect(Object.keys(on)).toEqual(["workflow_dispatch"]);
  expect(Object.keys(jobs).filter((name) => jobs[name].permissions)).toEqual(["publish"]);
  expect(jobs).toMatchObject({
    ci: { needs: "version", uses: "./.github/workflows/ci.yml" },
    publish: { needs: "ci" },
  });
  expect(jobs.publish.if).toBeUndefined();
});

test("the workflow's last step makes a release only of a tag that it pushed", () => {
  const { root, commit, write, run } = startRepository();
  commit("1.1.0-rc.1");
  write("../gh", '#!/bin/sh\necho "$@"\n', 0o755);
  const publish = (TAG) =>
    run(["bash", "-ec", jobs.publish.steps.at(-1).run], {
      TAG,
      RUNNER_TEMP: root,
      PATH: `${root}:${process.env.PATH}`,
    });
  expect(publish("v1.1.0")).toMatchObject({ status: 1, stdout: "" });
  expect(publish("v1.1.0-rc.1").stdout).toMatch(/^release create v1.1.0-rc.1 .* --prerelease=true --latest=false\n$/);
});
