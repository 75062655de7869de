import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { remedy } from "../../src/health/remedy.ts";
import { createRecorder } from "../../src/log/recorder.ts";
import { outcomeOf } from "../../src/pipeline/outcome.ts";
import { reportOf } from "../../src/pipeline/report/report.ts";
import { secretsOf } from "../../src/request/secrets.ts";
import { fakeDocker } from "../action/fake-docker.js";
import { deleteLayer, proxyRegistry } from "../lab/faults.js";
import { describeBare, inFullRun, labTest } from "../lab/vitest.js";
import { stepNamed } from "../log/steps.ts";
import { story } from "../recover/scene.js";

const linesOf = (path) =>
  readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const targetWith = (deliveries, ...args) => ({
  request: { flags: args.map((value) => ({ name: "build-arg", value })), env: {} },
  deliveries,
});

test("secrets, and the values of build arguments, stay out", () => {
  const name = "[1/1] RUN login hunter22 from-an-arg s3same 1234-5678 v1.2 https://me:pw@host/x";
  const outcome = {
    ...outcomeOf(createFailure("run/exit", "", "", { step: name })),
    transcript: { steps: [stepNamed(name, "failed", 1)] },
    targets: [
      targetWith(
        [{ kind: "push", name: "hunter22/app", digest: null, state: "pending" }],
        "NPM_TOKEN=from-an-arg",
        "DB_PASSWORD=s3same",
        "LICENCE=1234-5678",
        "V=v1.2",
      ),
    ],
  };
  const report = reportOf(
    outcome,
    createRedactor(["hunter22", ...secretsOf({ ...outcome.targets[0].request, context: "." })]),
  );
  expect(report.steps).toEqual([
    {
      name: "[1/1] RUN login *** *** *** $LICENCE v1.2 https://***@host/x",
      target: null,
      status: "failed",
      durationMs: 1000,
    },
  ]);
  expect(JSON.stringify(report)).not.toMatch(/hunter22|from-an-arg|s3same|me:pw/);
});

test("no build makes it too large for an output, and what matters most is kept", () => {
  const text = '"\u0001語'.repeat(10_000);
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const failure = createFailure("run/exit", text, text, { step: text, file: text });
  const remedies = [remedy("prune-all", { removed: many(5000, String) })];
  const steps = many(3000, (index) =>
    stepNamed(`[1/1] RUN ${text.slice(0, 400)}`, index === 2999 ? "failed" : "done", index === 2998 ? 99 : 0),
  );
  const deliveries = many(3000, (index) => ({
    kind: "push",
    name: `app:${index}`,
    state: index === 2999 ? "failed" : "verified",
  }));
  const outcome = {
    ...outcomeOf(failure),
    attempts: many(20, () => ({ failure, remedies })),
    transcript: { steps },
    targets: [targetWith(deliveries)],
  };
  const report = reportOf(outcome, createRedactor([]));
  expect(Buffer.byteLength(JSON.stringify(report))).toBeLessThanOrEqual(400_000);
  expect(report).toMatchObject({ truncated: true, failure: { kind: "run" } });
  expect(report.steps.slice(-2)).toMatchObject([{ durationMs: 99_000 }, { status: "failed" }]);
  expect(report.deliveries.at(-1).state).toBe("failed");
});

test("a step that Docker does not time is timed by the clock, or by its last line", () => {
  let seconds = 0;
  const recorder = createRecorder({ now: () => seconds });
  recorder.write("stderr", "#1 [a 1/1] RUN a\n#2 [b 1/1] RUN b\n#3 [c 1/1] RUN c\n");
  seconds = 3;
  recorder.write("stderr", "#2 7.512 late\n#1 ERROR: x\n#2 CANCELED\n");
  seconds = 5;
  expect(recorder.finish().steps.map((step) => step.seconds)).toEqual([3, 7.5, 5]);
});

describeBare("BUILDMEDIC_REPORT_LOG", (lab) => {
  const run = (path, env) =>
    lab.cli(["build", "."], {
      cwd: lab.project({ Dockerfile: "FROM scratch\n" }),
      env: { BUILDMEDIC_REPORT_LOG: path, ...env },
    });

  test("jobs that end together each add one whole line", async () => {
    fakeDocker(lab, {
      onBuild: 'for (let n = 1; n < 900; n++) console.error("#%d [1/1] RUN %s", n, "x".repeat(250));',
    });
    const [path, jobs] = [join(lab.project(), "log"), ["a", "b", "c"]];
    await Promise.all(jobs.map((GITHUB_JOB) => run(path, { GITHUB_JOB })));
    expect(
      linesOf(path)
        .map(({ context, steps }) => `${context.job} ${steps.length}`)
        .sort(),
    ).toEqual(jobs.map((job) => `${job} 899`));
  });

  test.each(["no-such-folder/log", "pipe"])("%s costs a warning", async (name) => {
    fakeDocker(lab);
    const folder = lab.project();
    execFileSync("mkfifo", [join(folder, "pipe")]);
    expect(await run(join(folder, name))).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("warning: could not add the report"),
    });
  });
});

labTest("a fleet's log has every run, and buildmedic report sums it up", "28", async (lab) => {
  const folder = lab.project();
  const path = join(folder, "reports.jsonl");
  const build = (RUNNER_NAME, steps) => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN touch /made\n${steps}` });
    return lab.action(
      { context: ".", tags: "app", network: "none", "verify-contents": "never" },
      { cwd, env: { RUNNER_NAME, BUILDMEDIC_REPORT_LOG: path } },
    );
  };
  const green = await build("sound", "");
  const red = await build("sound", "RUN sleep 0.2; echo 'error: no luck'; exit 3\n");
  deleteLayer(lab, "made");
  const healed = await build("damaged", "RUN touch /more\n");

  expect(linesOf(path)).toEqual([green.report, red.report, healed.report]);
  expect(red.report.context).toEqual({
    startedAt: expect.stringMatching(/^\d{4}-.*Z$/),
    repository: "owner/repo",
    commit: expect.stringMatching(/^[\da-f]{40}$/),
    ref: "refs/heads/main",
    runId: expect.stringMatching(/^\d+$/),
    runAttempt: "1",
    builder: "default",
    buildkit: expect.stringMatching(/^\d+\.\d+/),
    workflow: "ci",
    job: "build",
    runner: "sound",
    docker: await lab.docker("version", "--format={{.Server.Version}}"),
    buildx: (await lab.docker("buildx", "version")).split(" ")[1].replace(/^v/, ""),
    driver: "docker",
    store: "overlay2",
  });
  expect(green.report.deliveries).toEqual([
    { kind: "load", name: "app", digest: green.outputs.imageid, target: null, state: "verified" },
  ]);
  expect(red.report.steps.slice(-2)).toMatchObject([
    { name: "[2/3] RUN touch /made", status: "cached", durationMs: 0 },
    { status: "failed" },
  ]);
  expect(red.report.steps.at(-1).durationMs).toBeGreaterThan(0);
  expect(red.summary).toMatch(/RUN sleep 0\.2[^<]*<\/code> \(failed\)/);

  const { durationMs, attempts } = healed.report;
  const parts = attempts.flatMap((attempt) => [attempt, ...attempt.remedies]).map((part) => part.durationMs);
  expect(Math.min(...parts)).toBeGreaterThan(0);
  expect(durationMs).toBeGreaterThanOrEqual(parts.reduce((sum, part) => sum + part));

  const fix = () =>
    lab.cli(["doctor", "--fix", "--remove-damaged-images=all"], {
      env: { RUNNER_NAME: "damaged", BUILDMEDIC_REPORT_LOG: path },
    });
  deleteLayer(lab, "more");
  expect([(await fix()).code, (await fix()).code]).toEqual([0, 0]);
  expect(linesOf(path).slice(3)).toMatchObject([{ command: "doctor", failure: null }]);
  expect(JSON.parse((await lab.cli(["report", "--json", "--since=1", path])).stdout)).toMatchObject({
    builds: 3,
    doctorRuns: 1,
    runners: [{ name: "damaged", runs: 2, faults: 2, failed: 0 }],
    causes: [{ repository: "owner/repo", code: "run/exit", cause: "error: no luck" }],
    healed: expect.arrayContaining([
      expect.objectContaining({ code: "engine/cache-corrupt", remedies: expect.arrayContaining(["prune-targeted"]) }),
    ]),
    lost: { retriesMs: attempts[0].durationMs },
  });
});

for (const engine of ["28", ...inFullRun("28+builder")]) {
  labTest(
    "a cache-from that cannot be reached gets a warning, and one that is not there yet gets none",
    engine,
    async (lab) => {
      const proxy = await proxyRegistry(lab);
      proxy.fail(403, { on: /\/v2\/closed\// });
      const caches = ["closed", "new"].map((name) => `type=registry,ref=${proxy.host}/${name}:1`);
      const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY Dockerfile /\n` });
      const result = await lab.action({ context: ".", load: true, "cache-from": caches.join("\n") }, { cwd });
      expect(
        result.warnings.map(({ message }) => message),
        story(result),
      ).toEqual([expect.stringMatching(/^a cache-from could not be reached.*closed:1/)]);
      expect([result.code, result.summary]).toEqual([0, expect.stringContaining("could not be reached")]);
    },
  );
}
