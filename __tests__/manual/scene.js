// Runs the manual's examples as they are written. Only the names of hosts, folders and this repository are replaced.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { parse } from "yaml";
import { actionFolder } from "../lab/bundle.js";
import { serveGit } from "../lab/faults.js";
import { story } from "../recover/scene.js";

export const FAILING_TESTS = `echo 'ok: adds_numbers'
echo 'FAIL: parses_dates'
mkdir reports && echo '<failure name="parses_dates"/>' > reports/tests.xml
exit 2
`;

/** The project that the manual's examples build. */
export const filesOf = (lab, tests = "true") => ({
  Dockerfile: `FROM ${lab.image}\nCOPY . .\nRUN sh test.sh\n`,
  "test.sh": tests,
});

/** An example is a whole workflow, or a list of steps. */
export function workflowOf(text) {
  const parsed = parse(text);
  return parsed.jobs ? parsed : { on: "push", jobs: { build: { "runs-on": "ubuntu-latest", steps: parsed } } };
}

export const stepsOf = (text) => workflowOf(text).jobs.build.steps;

let gitPort = 9418;

/** Runs the example's buildmedic step on a project, which is both the workspace and the run's commit. */
export async function runStep(lab, text, cwd, env = {}) {
  const step = stepsOf(text.replaceAll("registry.example.com", lab.registry)).find(({ uses }) =>
    uses?.startsWith("OWNER/buildmedic"),
  );
  const inputs = step.with ?? {};
  const git = inputs.context || inputs.source ? {} : await serveGit(lab, cwd, { port: gitPort++ });
  return (step.uses.includes("/bake@") ? lab.bake : lab.action)(inputs, { cwd, env: { ...git.env, ...env } });
}

/** Runs a shell script with `buildmedic` on its PATH. Its `stdout` has both streams. */
export function runScript(lab, script, options) {
  const command = `#!/bin/sh\nexec ${process.execPath} ${join(actionFolder(), "dist/cli.js")} "$@"\n`;
  writeFileSync(join(lab.dir, "bin/buildmedic"), command, { mode: 0o755 });
  return lab.run(["/bin/bash", "-c", `exec 2>&1\n${script}`], options);
}

const withoutTimes = (text) => text.replace(/\d{4}-\d\d-\d\d/g, "DATE").replace(/\d+(\.\d+)? m?s\b/g, "TIME");

/** Whether the shown lines are the whole output, apart from dates, times and the lines that `...` stands for. */
export function isCutFrom(shown, output) {
  const lines = withoutTimes(shown).trimEnd().split("\n");
  const pattern = lines.map((line) => (line === "..." ? "(?:.*\n)*" : `${line.replace(/[^\w ]/g, "\\$&")}\n`));
  return new RegExp(`^${pattern.join("")}$`).test(`${withoutTimes(output).trimEnd()}\n`);
}

/** Runs the lines that start with `$`, and compares the others with their output. Resolves to the last exit code. */
export async function replay(lab, text, options) {
  const commands = text.match(/(?<=^\$ ).*/gm).join("\n");
  const result = await runScript(lab, commands, options);
  expect(isCutFrom(text.replace(/^\$ .*\n/gm, ""), result.stdout), result.stdout).toBe(true);
  return result.code;
}

export function expectOutputs(result, outputs) {
  expect(result.outputs, story(result)).toMatchObject(outputs);
}
