import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { serveGit } from "../lab/git.js";
import { describeLab } from "../lab/vitest.js";
import { bake, bakeProject } from "./scene.js";

// buildx 0.13 is the oldest that has to take our overrides.
describeLab("26", (lab) => {
  skipExtras(lab);

  test("a tag that differs in each run, and one that two targets share, are loaded and verified", async () => {
    const cwd = lab.project({
      "docker-bake.hcl": [
        'group "default" { targets = ["web", "worker"] }',
        'target "web" { tags = ["shared:1", format("web:%s", uuidv4())] }',
        'target "worker" {\n  inherits = ["web"]\n  labels = { role = "worker" }\n  tags = ["shared:1"]\n}',
      ].join("\n"),
      Dockerfile: "FROM scratch\nCOPY Dockerfile /\n",
    });
    const { code, stderr, report } = await bake(lab, cwd, ["--load"]);
    expect(code, stderr).toBe(0);
    expect(stderr).toContain("shared:1 is a tag of several targets");
    expect(report.deliveries.map(({ state }) => state)).toEqual(["verified", "verified"]);
  });

  test("a folder of a remote definition need not be on this machine", async () => {
    const files = { "api/Dockerfile": `FROM ${lab.image}\n\nRUN exit 7\n` };
    const { url } = await serveGit(lab, bakeProject(lab, { api: { context: "api" } }, files));
    const { code, stderr, report } = await bake(lab, lab.project({}), [`${url}#main`]);
    expect(code, stderr).toBe(7);
    expect(report.failure).toMatchObject({ target: "api", line: 3, hint: expect.stringContaining("#main:api") });
  });
});
