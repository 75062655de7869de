import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { commitAll, serveGit } from "../lab/git.js";
import { describeLab } from "../lab/vitest.js";

describeLab("28", (lab) => {
  skipContentCheck(lab);
  const files = () => ({
    Dockerfile: `FROM ${lab.image}\nRUN exit 3\n`,
    "api/Dockerfile": `FROM ${lab.image}\n\nRUN exit \\\n  4\n`,
    "lint/Dockerfile": `# Two findings.\nFROM ${lab.image} as one\nMAINTAINER nobody\n`,
  });
  let git;
  beforeAll(async () => {
    git = await serveGit(lab, lab.project(files()));
  });

  function expectMarked({ errors, outputs }, file, line) {
    expect(errors).toMatchObject([{ file, line }]);
    expect(outputs).toMatchObject({ "failure-file": file, "failure-line": String(line) });
  }

  function expectOnlyNamed({ errors, outputs }, location) {
    expect(errors).toEqual([{ level: "error", message: expect.stringContaining(location) }]);
    expect(outputs).toMatchObject({ "failure-kind": "run", "failure-file": "" });
  }

  test("the Git context, with nothing on disk", async () => {
    expectMarked(await lab.action({}, { env: git.env }), "Dockerfile", 2);
  });

  test("a folder of the Git context", async () => {
    expectMarked(await lab.action({ context: "{{defaultContext}}:api" }, { env: git.env }), "api/Dockerfile", 3);
  });

  test("another repository's Git URL", async () => {
    const env = { ...git.env, GITHUB_REPOSITORY: "owner/other" };
    const result = await lab.action({ context: `${git.url}#main`, file: "api/Dockerfile" }, { env });
    expectOnlyNamed(result, `line 3 of api/Dockerfile in ${git.url}#main`);
  });

  test("checkouts in subfolders: ours, and another repository's", async () => {
    const cwd = lab.project({
      "ours/api/Dockerfile": files()["api/Dockerfile"],
      "theirs/Dockerfile": files().Dockerfile,
    });
    for (const folder of ["ours", "theirs"]) await commitAll(lab, join(cwd, folder));
    await lab.sh("git -C theirs remote set-url origin http://127.0.0.1:3000/other/repo", { cwd });
    expectMarked(await lab.action({ context: "ours/api" }, { cwd }), "api/Dockerfile", 3);
    expectOnlyNamed(await lab.action({ context: "theirs" }, { cwd }), "line 2 of theirs/Dockerfile");
  });

  test("a Dockerfile outside the workspace", async () => {
    const file = join(lab.project(files()), "Dockerfile");
    expectOnlyNamed(await lab.action({ context: ".", file }), `line 2 of ${file}`);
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
