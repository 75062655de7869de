import { readFileSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { describeLab } from "../lab/vitest.js";

describeLab("28", (lab) => {
  skipContentCheck(lab);

  const definition = `group "default" { targets = ["api", "web", "worker"] }
variable "MODE" { default = "lax" }
variable "NPM_TOKEN" {}
variable "HOME" {}
target "base" { context = "base" }
target "api" {
  context = "base"
  tags = ["api:1"]
}
target "web" {
  context = "web"
  contexts = { base = "target:base" }
  args = { CODE = MODE == "very strict" ? 3 : 0 }
}
target "worker" { context = "worker" }
`;
  const project = () =>
    lab.project({
      "docker-bake.hcl": definition,
      "base/Dockerfile": `FROM ${lab.image}\nRUN echo base >/made\n`,
      "web/Dockerfile": "FROM base\nARG WHO CODE\nRUN echo web >>/made && exit $CODE\n",
      "worker/Dockerfile": `FROM ${lab.image}\nCOPY missing /\n`,
      "metadata.json": '{"stale": {}}',
    });
  const metadataIn = (cwd) => JSON.parse(readFileSync(join(cwd, "metadata.json"), "utf8"));

  test("every failure is shown, then a line for each target, and the metadata has what finished", async () => {
    const cwd = project();
    const args = ["bake", "--keep-going", "--load", "--metadata-file", "metadata.json", "--set", "web.args.WHO=me"];
    const { code, stderr } = await lab.cli(args, {
      cwd,
      env: { MODE: "very strict", NPM_TOKEN: "hunter22", OTHER: "1" },
    });
    expect(stderr).toMatch(/^(error: )?target web: RUN failed with exit code 3 .*\n {2}--> web\/Dockerfile:3$/m);
    expect(stderr).toMatch(/^(error: )?target worker: .*\(dockerfile\/missing-file\)\n {2}--> worker\/Dockerfile:2$/m);
    expect(code).toBe(stderr.indexOf("--> web/") < stderr.indexOf("--> worker/") ? 3 : 1);
    expect(stderr.split("\n").slice(-5)).toEqual([
      "api     built        loaded api:1",
      expect.stringMatching(/^base +\w+ +only used by other targets$/),
      "web     failed       run/exit",
      "worker  failed       dockerfile/missing-file",
      "",
    ]);
    const id = await lab.docker("image", "inspect", "--format={{.Id}}", "api:1");
    expect(metadataIn(cwd).api["containerimage.config.digest"]).toBe(id);
    for (const name of ["stale", "web", "worker"]) expect(metadataIn(cwd)).not.toHaveProperty(name);

    const [, variables, debug] = / with: (.*) buildmedic (debug --bake=web.*)/.exec(stderr);
    expect(variables).toBe(`MODE='very strict' NPM_TOKEN="$NPM_TOKEN"`);
    const env = { MODE: "very strict" };
    const shell = await lab.cli([...split(debug), "--command", "cat /made; echo $WHO"], { cwd, env });
    expect([shell.code, shell.stdout]).toEqual([0, "base\nweb\nme\n"]);
    const group = await lab.cli(["debug", "--bake=default", "--command=true"], { cwd });
    expect(group.stderr).toContain("name one of them: api, web, worker");
  });

  test("a piped definition builds quietly, and a refusal leaves the metadata alone", async () => {
    const cwd = project();
    const input = definition.replace("api:1", "api:piped");
    const args = ["bake", "-f", "-", "--progress", "quiet", "--metadata-file=metadata.json", "api"];
    const refused = await lab.cli([...args, "--set=api.output=type=tar,dest=-"], { cwd, input });
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining("cannot go to standard output")]);
    expect(metadataIn(cwd)).toEqual({ stale: {} });

    expect(await lab.cli(args, { cwd, input })).toMatchObject({ code: 0, stdout: "", stderr: "" });
    expect(metadataIn(cwd).api["image.name"]).toContain("api:piped");
  });

  test.each([
    ["--print", "web"],
    ["--list", "targets"],
    ["--print", "nothing"],
  ])("%s %s is Bake's own", async (...args) => {
    const options = { cwd: project() };
    const { code, stdout } = await lab.run(["docker", "buildx", "bake", ...args], options);
    expect(await lab.cli(["bake", "--keep-going", ...args], options)).toMatchObject({ code, stdout });
  });
});
