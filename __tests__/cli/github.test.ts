import { expect, test } from "vitest";
import { fakeDocker } from "../action/fake-docker.js";
import { describeBare } from "../lab/vitest.js";

describeBare("--github", (lab) => {
  test("a failed RUN gets the action's outputs, annotation and summary", async () => {
    const error = 'process "/bin/sh -c make" did not complete successfully: exit code: 3';
    const log = `#1 [2/2] RUN make\n#1 0.1 ##[set-output name=x]hunter22\n#1 ERROR: ${error}\nERROR: failed to solve: ${error}`;
    fakeDocker(lab, { onBuild: `console.error(${JSON.stringify(log)}); process.exitCode = 1;` });
    const env = { TOKEN: "hunter22", BUILDMEDIC_VERIFY_CONTENTS: "never" };
    const options = { cwd: lab.project({ "api/Dockerfile": "FROM base\nRUN make\n" }), env };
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

  const failing = () => {
    fakeDocker(lab, { onBuild: 'console.error("ERROR: the moon is full"); process.exit(1);' });
    return { cwd: lab.project({ Dockerfile: "FROM scratch\n" }) };
  };

  test("a workflow changes nothing without it, and outside a workflow it only warns", async () => {
    const options = failing();
    const outside = await lab.cli(["build", "--github", "."], options);
    const [warning, ...rest] = outside.stderr.split("\n");
    expect([outside.code, outside.stdout]).toEqual([125, ""]);
    expect([warning, rest.at(-2)]).toEqual([
      expect.stringMatching(/^warning: --github does nothing here/),
      expect.stringMatching(/^error: /),
    ]);
    for (const flags of [[], ["--github=false"]]) {
      const inside = await lab.cliStep(["build", ...flags, "."], options);
      expect(inside).toMatchObject({ code: 125, stdout: "", stderr: rest.join("\n"), summary: "", commands: [] });
      expect(inside.outputs).toEqual({});
    }
  });

  test("a mistaken option reaches the runner too", async () => {
    const { code, outputs, errors } = await lab.cliStep(["build", "--max-attempt=2", "--github", "."]);
    expect([code, outputs["failure-kind"]]).toEqual([1, "config"]);
    expect(errors[0].message).toContain("did you mean --max-attempts?");
  });
});
