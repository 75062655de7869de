import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWorkflowRun } from "../../src/github/workflow-run.ts";
import { skipExtras } from "../lab/content-check.js";
import { describeBare, describeLab } from "../lab/vitest.js";

const everythingIn = ({ log, summary, outputs, annotations }) => log + summary + JSON.stringify([outputs, annotations]);
const linesWith = (pattern, text) => text.split("\n").filter((line) => pattern.test(line));

describeLab("28", (lab) => {
  skipExtras(lab);
  const mounts = ["env", "npmrc", "inline"].map((id) => `--mount=type=secret,id=${id}`).join(" ");
  const project = (script) =>
    lab.project({
      Dockerfile: `FROM ${lab.image}\nCOPY script /\nRUN ${mounts} sh /script\n`,
      script: `. /run/secrets/env\n${script}\nexit 3\n`,
      ".env": `export TOKEN="QQ-it's-ZZ"\nDEBUG=true\nLONG=QQQQ-0123456789-ZZZZ\n`,
      ".npmrc": "\uFEFF//npm.example.com/:_authToken=QQ-npm-ZZ\r\n",
    });
  const inputs = { context: ".", "secret-files": "env=.env\nnpmrc=.npmrc", secrets: "inline=KEY=QQ-inline-ZZ" };
  const flags = ["--secret=id=env,src=.env", "--secret=id=npmrc,src=.npmrc"];

  test("the values in secret files reach no output, even under set -x", async () => {
    const cwd = project('echo "debug: $DEBUG"; cut -d= -f2 /run/secrets/[in]*; set -x; echo "token: $TOKEN"');
    const result = await lab.action({ ...inputs, "debug-commands": "sh /script" }, { cwd });
    expect(result.code, result.log).toBe(3);
    expect(result.log).toContain("+ echo 'token: ***'");
    for (const text of [result.log, result.errors[0].message, result.summary]) {
      expect(text).toContain("token: ***");
      expect(text).toContain("debug: true");
    }
    expect(linesWith(/QQ|ZZ/, everythingIn(result))).toEqual([]);

    const cli = await lab.cli(["build", ...flags, "--report=report.json", "."], { cwd });
    expect(cli.stderr).toContain("token: ***");
    const report = readFileSync(join(cwd, "report.json"), "utf8");
    expect(linesWith(/QQ|ZZ/, cli.stdout + cli.stderr + report)).toEqual([]);
  });

  test("nor does what is left of one where BuildKit clipped the output", async () => {
    // BuildKit keeps a multiple of 200 KiB and the last 256 KiB. With these lengths, both cuts fall inside a secret.
    const cwd = project(`line() { yes "$LONG" | head -n $1 | tr '\\n' ' '; }
      { printf %18s; line 120000; printf %9s; echo; } > /tmp/output; cat /tmp/output`);
    const { stderr } = await lab.run(["docker", "build", "--progress=plain", ...flags, "."], { cwd });
    expect(stderr).toContain("[output clipped");
    expect(stderr.replaceAll("QQQQ-0123456789-ZZZZ", "").match(/QQQQ|ZZZZ/g)).toEqual(
      expect.arrayContaining(["QQQQ", "ZZZZ"]),
    );

    const result = await lab.action(inputs, { cwd });
    expect(result.outputs).toMatchObject({ "failure-reason": "exit", "failure-line": "3" });
    expect(result.log).toContain("[output clipped");
    expect(everythingIn(result).match(/.{0,30}(QQQQ|ZZZZ).{0,30}/g)).toBeNull();
  });
});

describeBare("a repository's visibility", (lab) => {
  test.each([
    ['{"repository": {"private": false}}', false],
    ['{"repository": {"private": true}}', true],
    ['{"repository": {}}', true],
    ['{"repository": null}', true],
    ['{"schedule": "0 0 * * *"}', true],
    ["", true],
  ])("with the event %j, private is %s", (event, isPrivate) => {
    const GITHUB_EVENT_PATH = join(lab.project({ event }), "event");
    expect(readWorkflowRun({ GITHUB_EVENT_PATH }).isPrivate).toBe(isPrivate);
  });
});
