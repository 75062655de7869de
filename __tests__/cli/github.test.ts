import { expect, test } from "vitest";
import { fakeDocker } from "../action/fake-docker.js";
import { describeBare, describeLab } from "../lab/vitest.js";

describeLab("28", (lab) => {
  test("--github gives a failed RUN the action's outputs, annotation and summary", async () => {
    const Dockerfile = `FROM ${lab.image}\nRUN --mount=type=secret,id=t echo "##[set-output name=x]$(cat /run/secrets/t)"; exit 3\n`;
    const options = { cwd: lab.project({ "api/Dockerfile": Dockerfile }), env: { TOKEN: "hunter22" } };
    const cli = await lab.cliStep(["build", "--github", "--secret=id=t,env=TOKEN", "api"], options);
    const action = await lab.action({ context: "api", "secret-envs": "t=TOKEN" }, options);
    expect(cli.code).toBe(3);
    expect({ ...cli.outputs, report: "" }).toEqual({ ...action.outputs, report: "" });
    expect(cli.errors).toEqual(action.errors);
    expect(cli.errors).toMatchObject([{ file: "api/Dockerfile", line: 2 }]);
    expect(cli.summary).toContain("the application team should act");
    expect(cli.outputs.x).toBeUndefined();
    expect(JSON.stringify(cli)).not.toContain("hunter22");
  });

  test("--github gives a success its image", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY Dockerfile /\n` });
    const { outputs, summary, log } = await lab.cliStep(["build", "--github", "-q", "-t", "app", "."], { cwd });
    const imageid = await lab.docker("inspect", "--format={{.Id}}", "app");
    expect(outputs).toMatchObject({ "failure-kind": "none", "load-verified": "true", imageid });
    expect([log.trim(), summary]).toEqual([imageid, expect.stringContaining("Loaded and verified")]);
  });
});

describeBare("--github", (lab) => {
  const failing = () => {
    fakeDocker(lab, { onBuild: 'console.error("ERROR: the moon is full"); process.exit(1);' });
    return { cwd: lab.project({ Dockerfile: "FROM scratch\n" }) };
  };

  test.each([[[]], [["--github=false"]]])("with %j, a workflow changes nothing", async (flags) => {
    const options = failing();
    const { code, stdout, stderr } = await lab.cli(["build", "."], options);
    const inside = await lab.cliStep(["build", ...flags, "."], options);
    expect(inside).toMatchObject({ code, stdout, stderr, summary: "", commands: [] });
    expect(inside.outputs).toEqual({});
  });

  test("outside a workflow it only warns", async () => {
    const { code, stdout, stderr } = await lab.cli(["build", "--github", "."], failing());
    expect([code, stdout]).toEqual([125, ""]);
    expect(stderr).toMatch(/^warning: --github does nothing here.*\nerror: /s);
  });

  test("a mistaken option reaches the runner too", async () => {
    const { code, outputs, errors } = await lab.cliStep(["build", "--max-attempt=2", "--github", "."]);
    expect([code, outputs["failure-kind"]]).toEqual([1, "config"]);
    expect(errors[0].message).toContain("did you mean --max-attempts?");
  });
});
