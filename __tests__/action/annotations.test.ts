import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { findDockerfile } from "../../src/github/repository-path.ts";
import { readWorkflowRun } from "../../src/github/workflow-run.ts";
import { skipExtras } from "../lab/content-check.js";
import { serveGit } from "../lab/git.js";
import { describeBare, describeLab } from "../lab/vitest.js";

describeBare("the file to annotate", (lab) => {
  const find = (context, GITHUB_WORKSPACE) => {
    const run = readWorkflowRun({
      GITHUB_SERVER_URL: "https://git.test",
      GITHUB_REPOSITORY: "owner/repo",
      GITHUB_WORKSPACE,
    });
    return findDockerfile({ context, flags: [], env: {}, stdinFile: null }, run);
  };

  test.each([
    ["https://git.test/owner/repo.git", "Dockerfile"],
    ["https://git.test/owner/other.git", null],
    ["https://elsewhere.test/owner/repo.git", null],
  ])("of the Git context %s is %s", async (remote, file) => {
    expect(await find(`${remote}#main`)).toEqual({ file, location: `Dockerfile in ${remote}#main` });
  });

  test.each([
    ["owner/repo", "api/Dockerfile"],
    ["other/repo", null],
  ])("of a checkout of %s in a subfolder is %s", async (repository, file) => {
    const workspace = lab.project({ "checkout/api/Dockerfile": "" });
    const git = (...args) => execFileSync("git", args, { cwd: join(workspace, "checkout"), stdio: "pipe" });
    git("init");
    git("remote", "add", "origin", `https://git.test/${repository}`);
    const context = join(workspace, "checkout/api");
    expect(await find(context, workspace)).toEqual({ file, location: join(context, "Dockerfile") });
  });
});

describeLab("28", (lab) => {
  skipExtras(lab);
  const files = () => ({
    Dockerfile: `FROM ${lab.image}\nRUN exit 3\n`,
    "api/Dockerfile": `FROM ${lab.image}\n\nRUN exit \\\n  4\n`,
    "lint/Dockerfile": `# Two findings.\nFROM ${lab.image} as one\nMAINTAINER nobody\n`,
  });
  let git;
  beforeAll(async () => {
    git = await serveGit(lab, lab.project(files()));
  });

  test("the Git context, with nothing on disk", async () => {
    const { errors, outputs } = await lab.action({ context: "{{defaultContext}}:api" }, { env: git.env });
    expect(errors).toMatchObject([{ file: "api/Dockerfile", line: 3 }]);
    expect(outputs).toMatchObject({ "failure-file": "api/Dockerfile", "failure-line": "3" });
  });

  test("a Dockerfile outside the workspace", async () => {
    const file = join(lab.project(files()), "Dockerfile");
    const { errors, outputs } = await lab.action({ context: ".", file });
    expect(errors).toEqual([{ level: "error", message: expect.stringContaining(`line 2 of ${file}`) }]);
    expect(outputs).toMatchObject({ "failure-kind": "run", "failure-file": "" });
  });

  const findings = [
    { file: "lint/Dockerfile", line: 2, message: expect.stringMatching(/^FromAsCasing: .*match\nSee https:/) },
    { file: "lint/Dockerfile", line: 3, title: expect.stringContaining("MAINTAINER") },
  ];

  test("build checks become warnings", async () => {
    const result = await lab.action({ context: "{{defaultContext}}:lint" }, { env: git.env });
    expect(result).toMatchObject({ code: 0, annotations: findings });
  });

  test("call: check fails on its findings and marks each", async () => {
    const result = await lab.action({ context: "lint", call: "check" }, { cwd: lab.project(files()) });
    expect(result).toMatchObject({ code: 1, outputs: { "failure-kind": "dockerfile" }, warnings: findings });
    expect(result.errors).toHaveLength(1);
    expect(result.log).toContain("WARNING: MaintainerDeprecated");
  });

  test("call: check runs nothing, and passes a clean Dockerfile", async () => {
    const result = await lab.action({ context: ".", call: "check", load: true }, { cwd: lab.project(files()) });
    expect(result).toMatchObject({ code: 0, annotations: [], outputs: { "load-verified": "" } });
  });

  test("variables turn off the warnings and the summary", async () => {
    const env = { DOCKER_BUILD_CHECKS_ANNOTATIONS: "false", DOCKER_BUILD_SUMMARY: "False" };
    const result = await lab.action({ context: "lint" }, { cwd: lab.project(files()), env });
    expect(result).toMatchObject({ code: 0, annotations: [], summary: "" });
  });
});
