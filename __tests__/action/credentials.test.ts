// Credentials that were not passed as secrets, and secrets in base64, against a script that plays buildx.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { describeBare } from "../lab/vitest.js";
import { fakeDocker } from "./fake-docker.js";

const TOKEN = "QQ7-t0ken-of-the-registry-ZZ9";
const DIGEST = `sha256:${"0123456789abcdef".repeat(4)}`;
const base64 = (text) => Buffer.from(text).toString("base64");
const dockerfileWith = (token) => `FROM x\nARG NPM_TOKEN=${token}\nRUN login\n`;
const everythingIn = ({ log, stderr, summary, outputs, annotations }) =>
  log + stderr + summary + JSON.stringify([outputs, annotations]);

const metadata = {
  "buildx.build.provenance": {
    invocation: {
      parameters: { args: { "build-arg:NPM_TOKEN": TOKEN, "build-arg:DB_PASS": "abc", "build-arg:A": "b" } },
    },
  },
  "buildx.build.warnings": [{ sourceInfo: { data: base64(dockerfileWith(TOKEN)) } }],
  "containerimage.digest": DIGEST,
  "image.name": "app",
};
const passes = `const file = args.find((arg) => arg.startsWith("--metadata-file=")).slice(16);
  const fields = ${JSON.stringify(metadata)};
  const { "buildx.build.warnings": warnings, ...own } = fields;
  fs.writeFileSync(file, JSON.stringify(args[1] === "bake" ? { app: own, "buildx.build.warnings": warnings } : fields));
  console.error("#1 [2/2] RUN login ${TOKEN}\\n#1 DONE 1.5s");`;
const FAILED = 'process "/bin/sh -c login" did not complete successfully: exit code: 3';
const failsAfter = (printed) => {
  const lines = ["#1 [2/2] RUN login", `#1 0.1 Error: refused ${printed}`, `#1 ERROR: ${FAILED}`];
  return `console.error(${JSON.stringify(`${lines.join("\n")}\nERROR: failed to solve: ${FAILED}`)}); process.exit(1);`;
};

describeBare("credentials", (lab) => {
  const project = () => lab.project({ Dockerfile: dockerfileWith(TOKEN) });
  const targets = { app: { args: { NPM_TOKEN: TOKEN, DB_PASS: "abc" } } };
  const quick = { "verify-contents": "never", "verify-push": false };
  const cli = (cwd, ...args) =>
    lab.cliStep([...args, "--github", "--verify-contents=never", "--metadata-file=meta.json"], {
      cwd,
      env: { NPM_TOKEN: TOKEN },
    });

  describe.each([
    ["the action", (cwd) => lab.action({ ...quick, context: ".", "build-args": `NPM_TOKEN=${TOKEN}` }, { cwd }), false],
    ["the Bake action", (cwd) => lab.bake({ ...quick, source: "." }, { cwd }), false],
    ["buildmedic build", (cwd) => cli(cwd, "build", "--build-arg=NPM_TOKEN", "."), true],
    ["buildmedic bake", (cwd) => cli(cwd, "bake"), true],
  ])("in a build argument of %s", (_who, run, writesFile) => {
    test("reach no output of a green build", async () => {
      fakeDocker(lab, { onBuild: passes, targets });
      const cwd = project();
      const result = await run(cwd);
      expect(result.code, result.stdout).toBe(0);
      expect(everythingIn(result)).not.toMatch(/QQ|ZZ/);
      expect(result.summary).toContain("RUN login ***");
      // The runner would drop every job output that has a masked value, also those of other steps.
      expect(result.masks).not.toContain(TOKEN);

      const file = writesFile ? [readFileSync(join(cwd, "meta.json"), "utf8")] : [];
      for (const shown of [result.outputs.metadata, ...file].map((text) => JSON.parse(text))) {
        const own = shown.app ?? shown;
        expect(own).toMatchObject({ "containerimage.digest": DIGEST, "image.name": "app" });
        expect(Object.values(own["buildx.build.provenance"].invocation.parameters.args)).toEqual(["***", "***", "b"]);
        expect(shown["buildx.build.warnings"]).toEqual([{ sourceInfo: { data: base64(dockerfileWith("***")) } }]);
      }
    });

    test("nor of a RUN that prints them", async () => {
      fakeDocker(lab, { onBuild: failsAfter(TOKEN), targets });
      const result = await run(project());
      expect(result.outputs["failure-cause"], result.stdout).toBe("Error: refused ***");
      expect(everythingIn(result)).not.toMatch(/QQ|ZZ/);
    });
  });

  test("a secret in a Basic header reaches no output", async () => {
    fakeDocker(lab, { onBuild: failsAfter(`Basic ${base64(`me:${TOKEN}`)}`) });
    const result = await lab.action({ ...quick, context: ".", secrets: `npm=${TOKEN}` }, { cwd: project() });
    expect(result.outputs["failure-cause"], result.stdout).toBe("Error: refused Basic bWU6***k=");
    expect(everythingIn(result)).not.toContain(base64(TOKEN).slice(0, 8));
  });

  test("nor does a credential that the CLI quotes when it refuses a build", async () => {
    fakeDocker(lab);
    const args = ["build", `--build-arg=NPM_TOKEN=${TOKEN}`, `--iidfile=no-such-folder/${TOKEN}/id`, "."];
    const { stderr } = await lab.cli(args, { cwd: project() });
    expect(stderr).toContain("no-such-folder/***");
  });

  test("in a public repository, an argument with a secret's value lowers the provenance", async () => {
    const calls = fakeDocker(lab);
    const inputs = { "build-args": `LICENCE=${TOKEN}`, secrets: `licence=${TOKEN}` };
    await lab.action({ ...quick, context: ".", tags: "app", push: true, ...inputs }, { cwd: project() });
    expect(calls().flatMap(({ args }) => args.join(" ").match(/attest=\S+?mode=\w+/g) ?? [])).toEqual([
      "attest=type=provenance,mode=min",
    ]);
  });

  test("the Bake action hands those of set and vars over in variables", async () => {
    const calls = fakeDocker(lab, { targets });
    await lab.bake(
      { ...quick, source: ".", set: `*.args.NPM_TOKEN=${TOKEN}`, vars: `API_KEY=${TOKEN}2\nA=b` },
      { cwd: project() },
    );
    const bakes = calls().filter(({ args }) => args[1] === "bake");
    expect(bakes).toHaveLength(2);
    for (const { args, env } of bakes) {
      expect(args.join()).not.toContain(TOKEN);
      expect(args).toEqual(expect.arrayContaining(["--set=*.args.NPM_TOKEN", "--var=A=b"]));
      expect(env).toMatchObject({ NPM_TOKEN: TOKEN, API_KEY: `${TOKEN}2` });
    }
  });
});
