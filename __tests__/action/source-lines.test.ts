import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { commitAll, serveGit } from "../lab/git.js";
import { describeLab } from "../lab/vitest.js";
import { story } from "../recover/scene.js";

const CODE = "int a;\nint b = c;\n";
const compile = (lab) => ({
  "api/Dockerfile": `FROM ${lab.image}\nWORKDIR /app\nCOPY . .\nRUN cd src && cat ../errors && false\n`,
  "api/errors": "m.c:2:9: error: 'c' undeclared, not hunter2\nmade.c:1:1: error: generated\n",
  "api/src/m.c": CODE,
});
const source = { file: "api/src/m.c", line: 2, column: 9, message: "m.c:2:9: error: 'c' undeclared, not ***" };
const secrets = "token=hunter2";

describeLab("28", (lab) => {
  skipExtras(lab);

  test("a committed line that the cause names is annotated", async () => {
    const cwd = lab.project(compile(lab));
    await commitAll(lab, cwd);
    writeFileSync(join(cwd, "api/src/made.c"), CODE);
    const result = await lab.action({ context: "api", secrets }, { cwd });
    expect(result.report.failure.sources, story(result)).toEqual([source]);
    expect(result.errors).toMatchObject([
      { file: "api/Dockerfile", line: 4, message: expect.stringContaining("source: api/src/m.c:2:9\n") },
      { file: "api/src/m.c", line: 2, message: source.message, title: "Docker build failed at api/Dockerfile:4" },
    ]);
    expect(result.summary).toContain("Source: <code>api/src/m.c:2:9</code>");
  });

  test("a Git context's lines are the commit's, with or without a checkout", async () => {
    const project = lab.project(compile(lab));
    const { env } = await serveGit(lab, project);
    rmSync(join(project, "api/src/m.c"));
    for (const cwd of [project, lab.project()]) {
      const result = await lab.action({ context: "{{defaultContext}}:api", secrets }, { cwd, env });
      expect(result.report.failure.sources, story(result)).toEqual([source]);
    }
  });

  test("a failed COPY says that a Git context lacks what an earlier step made", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY made /\n`, ".dockerignore": "made\n" });
    const { env } = await serveGit(lab, cwd, { port: 9419 });
    writeFileSync(join(cwd, "made"), "");
    const { outputs } = await lab.action({}, { cwd, env });
    expect(outputs["failure-message"]).toMatch(/^"made" .* in the workspace, but not in the commit$/);
  });
});
