import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { EXIT_MS, GIVE_UP_MS } from "../../src/action/lifetime.ts";
import { expireLimit, patientClock, until } from "../lab/program.js";
import { GITHUB_TOKEN } from "../lab/runner.js";
import { describeBare } from "../lab/vitest.js";
import { readOutputs } from "../lab/workflow-commands.js";
import { fakeDocker } from "./fake-docker.js";

const outputNames = Object.keys(parse(readFileSync(new URL("../../action.yml", import.meta.url), "utf8")).outputs);
const HANG = 'console.error("#1 [1/1] RUN sleep"); setInterval(() => {}, 1000);';

function expectOneLine(result, code, exitCode, words) {
  expect(Object.keys(result.outputs).toSorted()).toEqual(outputNames.toSorted());
  expect([result.outputs["failure-kind"], result.outputs["failure-reason"]].filter(Boolean).join("/")).toBe(code);
  expect(result.code).toBe(exitCode);
  expect(result.errors).toEqual([{ level: "error", message: expect.stringMatching(/^.+; help: .+$/) }]);
  expect(result.errors[0].message).toMatch(words);
  expect(result.stderr).toBe("");
  expect(result.log).not.toMatch(/^\s+at /m);
}

describeBare("without Docker", (lab) => {
  test("the platform is told to install it", async () => {
    expectOneLine(await lab.action(), "engine/unavailable", 125, /no docker on the PATH.*install Docker/);
  });
});

describeBare("a step that cannot build", (lab) => {
  const project = () => lab.project({ Dockerfile: "FROM scratch\n", "empty/file": "" });

  test.each([
    [{ load: "yes" }, /load cannot be "yes".*false, true/],
    [{ "max-attempts": "0" }, /max-attempts cannot be "0".*1 to 20/],
    [{ "retry-on": "corruption" }, /retry-on cannot be "corruption"/],
    [{ cache: "everything" }, /cache.*everything/],
    [{ labels: '"a=b' }, /"labels" has a quote that is never closed/],
    [{ labels: '"a=b" c' }, /"labels" has text after a closing quote/],
    [{ context: "nowhere" }, /"nowhere" is not a folder.*check out/],
    [{ context: "-" }, /no standard input/],
    [{ context: "empty" }, /no Dockerfile at "empty\/Dockerfile"/],
    [{ file: "a\n::error::forged" }, /no Dockerfile at/],
    [{ push: true }, /a push needs a tag/],
  ])("%j", async (inputs, words) => {
    const calls = fakeDocker(lab);
    const result = await lab.action({ context: ".", ...inputs }, { cwd: project() });
    expectOneLine(result, "config/invalid", 1, words);
    expect(result.outputs.attempts).toBe("0");
    expect(calls().filter(({ args }) => args.includes("build"))).toEqual([]);
  });

  test.each([[{ secrets: 'a=hunter2\n"b=hunter2' }], [{ secrets: "a=hunter2", pull: `hunter2 ${GITHUB_TOKEN}` }]])(
    "the refusal of %j quotes no secret",
    async (inputs) => {
      const result = await lab.action(inputs);
      expectOneLine(result, "config/invalid", 1, /"secrets"|pull/);
      expect(JSON.stringify([result.log, result.outputs, result.annotations, result.summary])).not.toMatch(
        /hunter2|ghs_/,
      );
    },
  );

  test("Docker fails without a word", async () => {
    fakeDocker(lab, { onBuild: "process.exit(3)" });
    expectOneLine(await lab.action({ context: "." }, { cwd: project() }), "unknown", 125, /exited with code 3/);
  });

  test("Docker is interrupted by someone else", async () => {
    fakeDocker(lab, {
      onBuild: 'console.error("ERROR: failed to solve: Canceled: context canceled"); process.exit(130)',
    });
    const result = await lab.action({ context: ".", "retry-on": "none" }, { cwd: project() });
    expect(result.errors).toHaveLength(1);
    expect(result.report.failure).toEqual(result.report.attempts[0].failure);
  });

  test("a build that the builder cancels is tried again, although buildx exits 130", async () => {
    fakeDocker(lab, {
      inspect: "Name: lab\nDriver: remote\n",
      onBuild:
        'console.error("ERROR: failed to build: failed to solve: Canceled: context canceled"); process.exit(130)',
    });
    const result = await lab.action({ context: ".", "max-attempts": 2, "retry-delay": 0 }, { cwd: project() });
    expect(result.outputs).toMatchObject({ "failure-kind": "engine", "failure-reason": "unavailable", attempts: "2" });
    expect(result.code).toBe(125);
  });

  test("an exception that nothing catches stops the build", async () => {
    const calls = fakeDocker(lab, { onBuild: HANG });
    const preload = lab.project({ "bug.cjs": 'process.on("SIGUSR2", () => { throw new Error("a bug"); });' });
    const env = { NODE_OPTIONS: `--require=${join(preload, "bug.cjs")}` };
    const action = lab.startAction({ context: "." }, { cwd: project(), env });
    await action.waitFor("RUN sleep");
    await action.kill("SIGUSR2");
    expectOneLine(await action.done, "unknown", 125, /a bug/);
    const { pid } = calls().find(({ args }) => args.includes("build"));
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  });

  test("a cancelled step ends although Docker ignores the signal and nobody reads the log", async () => {
    const flood = 'process.on("SIGINT", () => {}); setInterval(() => console.error("#1 0.1 x".repeat(20000)), 5);';
    fakeDocker(lab, { onBuild: flood });
    const env = { ...patientClock, GITHUB_OUTPUT: join(lab.project({ output: "" }), "output") };
    const action = lab.startAction({ context: "." }, { cwd: project(), env });
    await action.waitFor("#1 0.1");
    // Node resumes a child's streams by itself, but only once the child has exited.
    action.child.stdout.pause();
    await until(() => action.child.stdout.readableLength >= action.child.stdout.readableHighWaterMark, "a full pipe");
    await action.kill("SIGINT");
    const written = () => readFileSync(env.GITHUB_OUTPUT, "utf8");
    await until(() => written().includes("metadata<<"), "the last output");
    await expireLimit(action);
    await until(() => action.child.exitCode !== null, "the action to end");
    const { code, runnerTemp } = await action.done;
    const outputs = readOutputs(written());
    expect([code, outputs["failure-kind"], outputs.attempts]).toEqual([130, "cancelled", "1"]);
    expect(readdirSync(runnerTemp)).toEqual([]);
    // This clock waits for any limit. The runner sends SIGTERM after 7.5 s.
    expect([GIVE_UP_MS < EXIT_MS, EXIT_MS < 7500]).toEqual([true, true]);
  });

  test("outputs that cannot be written fail the step, and a summary only warns", async () => {
    fakeDocker(lab);
    const run = (variable) =>
      lab.action({ context: ".", outputs: "out" }, { cwd: project(), env: { [variable]: lab.dir } });
    expect(await run("GITHUB_OUTPUT")).toMatchObject({ code: 125, errors: [{ level: "error" }], stderr: "" });
    expect(await run("GITHUB_STEP_SUMMARY")).toMatchObject({
      code: 0,
      annotations: [{ level: "warning", message: expect.stringContaining("could not write the job summary") }],
    });
  });
});
