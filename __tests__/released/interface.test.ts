// What release 1.0.0 promised, seen through action.yml and the bundle. Add to this file, but change nothing in it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { fakeDocker } from "../action/fake-docker.js";
import { repository } from "../lab/bundle.js";
import { deleteLayer, proxySocket } from "../lab/faults.js";
import { describeBare, describeLab } from "../lab/vitest.js";

const words = (text) => text.trim().split(/\s+/);
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

const INPUTS_WITHOUT_DEFAULT = words(`
  context file tags target platforms builder build-args build-contexts no-cache-filters cache-from cache-to outputs
  labels annotations attests provenance sbom secrets secret-envs secret-files ssh add-hosts allow network cgroup-parent
  shm-size ulimit call attempt-timeout cache cache-key debug-commands debug-image`);
const DEFAULTS = {
  load: "false",
  push: "false",
  "no-cache": "false",
  pull: "false",
  "github-token": "${{ github.token }}",
  "retry-on": "auto",
  "max-attempts": "4",
  "retry-delay": "2",
  prune: "auto",
  "remove-damaged-images": "replaceable",
  "verify-load": "true",
  "cache-matrix": "${{ toJSON(matrix) }}",
};
const OUTPUTS = words(`
  failure-kind failure-reason failure-owner failure-message failure-file failure-line run-exit-code attempts
  recovered-from load-verified debug-image report imageid digest metadata`);
const FAILURE_FIELDS = words("kind reason owner message hint runExitCode step file line endLine");

const solveError = (text) => `ERROR: failed to solve: ${text}\n`;
const inStep = (name, error) => `#5 ${name}\n#5 ERROR: ${error}\n------\n > ${name}:\n------\n${solveError(error)}`;
const inPull = (error) => inStep("[internal] load metadata for example.com/base:1", `example.com/base:1: ${error}`);
const inLoad = (error) =>
  `#4 exporting to docker image format\n#4 DONE 0.1s\n\n${inStep("importing to docker", error)}`;
function inRun(output, code) {
  const error = `process "/bin/sh -c make" did not complete successfully: exit code: ${code}`;
  return `#5 [2/2] RUN make\n#5 0.100 ${output}\n#5 ERROR: ${error}\n${solveError(error)}`;
}
const LAYER = `/var/lib/docker/overlay2/${"d9412eab".repeat(8)}`;

/** Code, owner, exit code, and what Docker prints. */
const FAILURES = [
  ["run/exit", "app", 2, inRun("make: *** [all] Error 1", 2)],
  ["run/exit", "app", 1, inRun("failed", 125)],
  ["run/exit", "app", 1, inRun("failed", 130)],
  ["run/out-of-memory", "app", 137, inRun("Killed", 137)],
  ["run/exec-format", "app", 255, inRun("exec /bin/sh: exec format error", 255)],
  ["run/disk-full", "app", 2, inRun("tar: maps.db: No space left on device", 2)],
  ["run/network", "app", 6, inRun("curl: (6) Could not resolve host: example.com", 6)],
  ["dockerfile/syntax", "app", 1, solveError("dockerfile parse error on line 2: unknown instruction: RUM")],
  ["dockerfile/missing-file", "app", 1, inStep("[2/2] COPY a /", 'failed to compute cache key: "/a": not found')],
  ["dockerfile/invalid", "app", 1, solveError("source can't be a git ref for COPY")],
  ["config/invalid", "app", 1, solveError("secret npmrc: not found")],
  ["config/unsupported", "app", 1, "ERROR: attestations are not supported by the current buildkitd\n"],
  ["registry/denied", "app", 1, inPull("pull access denied, repository does not exist or may require authorization")],
  ["registry/not-found", "app", 1, inPull("not found")],
  ["registry/rate-limited", "platform", 125, inPull("429 Too Many Requests")],
  ["registry/unavailable", "platform", 125, inPull("503 Service Unavailable")],
  ["registry/tls", "platform", 125, inPull("x509: certificate signed by unknown authority")],
  ["engine/cache-corrupt", "platform", 125, solveError(`stat ${LAYER}: no such file or directory`)],
  ["engine/disk-full", "platform", 125, solveError(`mkdir ${LAYER}: no space left on device`)],
  ["engine/unavailable", "platform", 125, "ERROR: Cannot connect to the Docker daemon at unix:///run/docker.sock.\n"],
  ["engine/internal", "platform", 125, solveError("exit code: 2")],
  ["load/cache-corrupt", "platform", 125, inLoad(`open ${LAYER}/.tmp-committed17: no such file or directory`)],
  ["load/disk-full", "platform", 125, inLoad(`mkdir ${LAYER}: no space left on device`)],
  ["load/import-failed", "platform", 125, inLoad("the archive was refused")],
  ["cache/import-failed", "platform", 125, inStep("importing cache manifest from local:81", "invalid manifest")],
  ["cache/export-failed", "platform", 125, inStep("exporting cache to registry", "error writing layer blob: EOF")],
  ["unknown", "platform", 125, solveError("the moon is full")],
];
const OTHER_CODES = words("load/missing load/stale load/unusable timeout cancelled");

const codeOf = ({ kind, reason }) => (reason === null ? kind : `${kind}/${reason}`);
const printing = (log) => ({ onBuild: `console.error(${JSON.stringify(log)}); process.exit(1);` });
const HANGING = { onBuild: 'console.error("#1 [1/1] RUN sleep"); setInterval(() => {}, 1000);' };

function expectFailure(failure, code, owner) {
  expect(Object.keys(failure)).toEqual(expect.arrayContaining(FAILURE_FIELDS));
  expect([codeOf(failure), failure.owner], failure.message).toEqual([code, owner]);
  expect(failure).toMatchObject({ message: expect.any(String), hint: expect.any(String) });
}

function expectStep({ outputs, report, code: exited }, code, owner, exitCode) {
  expectFailure(report.failure, code, owner);
  const [kind, reason = ""] = code.split("/");
  expect(Object.keys(outputs)).toEqual(expect.arrayContaining(OUTPUTS));
  expect(outputs).toMatchObject({ "failure-kind": kind, "failure-reason": reason, "failure-owner": owner ?? "" });
  expect(exited).toBe(exitCode);
}

test("action.yml keeps its inputs, their defaults and its outputs", () => {
  const { inputs, outputs } = parse(readFileSync(join(repository, "action.yml"), "utf8"));
  // An input that the runner's owner can set has its default in its description. settings.test.ts holds the code to that.
  const defaultOf = (input) =>
    input.default ?? /on the runner, or else `(?!none)(.*)`\.$/.exec(input.description)?.[1] ?? "";
  const defaults = Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, defaultOf(input)]));
  expect(defaults).toMatchObject({
    ...Object.fromEntries(INPUTS_WITHOUT_DEFAULT.map((name) => [name, ""])),
    ...DEFAULTS,
  });
  expect(Object.keys(inputs).filter((name) => inputs[name].required)).toEqual([]);
  expect(Object.keys(outputs)).toEqual(expect.arrayContaining(OUTPUTS));
});

describeBare("with a Docker that does as it is told", (lab) => {
  const project = () => lab.project({ Dockerfile: "FROM example.com/base:1\nRUN make\n", token: "from-a-file" });
  const action = (inputs) => lab.startAction({ context: ".", "retry-on": "none", ...inputs }, { cwd: project() });
  /** Each option as `--name=value`, whichever way it was passed. */
  const buildOptions = (calls) =>
    calls()
      .find(({ args }) => args.includes("build"))
      .args.join("\0")
      .replace(/(\0--[\w-]+)\0(?!--)/g, "$1=")
      .split("\0");

  test.each(FAILURES)("%s belongs to %s and exits with %i", async (code, owner, exitCode, log) => {
    fakeDocker(lab, printing(log));
    expectStep(await action().done, code, owner, exitCode);
  });

  test("timeout belongs to platform and exits with 125", async () => {
    fakeDocker(lab, HANGING);
    expectStep(await action({ "attempt-timeout": "0.1" }).done, "timeout", "platform", 125);
  });

  test("cancelled belongs to nobody and exits with 130", async () => {
    fakeDocker(lab, HANGING);
    const running = action();
    await running.waitFor("RUN sleep");
    await running.kill("SIGINT");
    expectStep(await running.done, "cancelled", null, 130);
  });

  test("the inputs of a build reach Docker", async () => {
    const options = {
      file: ["Dockerfile", "--file"],
      tags: ["app:1", "--tag"],
      target: ["build", "--target"],
      platforms: ["linux/amd64", "--platform"],
      builder: ["lab", "--builder"],
      "build-args": ["A=1", "--build-arg"],
      "build-contexts": ["base=docker-image://other", "--build-context"],
      "no-cache-filters": ["build", "--no-cache-filter"],
      "cache-from": ["type=local,src=in", "--cache-from"],
      "cache-to": ["type=local,dest=out", "--cache-to"],
      outputs: ["type=tar,dest=out.tar", "--output"],
      labels: ["a=b", "--label"],
      annotations: ["c=d", "--annotation"],
      attests: ["type=sbom", "--attest"],
      ssh: ["default", "--ssh"],
      "add-hosts": ["db:10.0.0.1", "--add-host"],
      allow: ["network.host", "--allow"],
      network: ["host", "--network"],
      "cgroup-parent": ["ci", "--cgroup-parent"],
      "shm-size": ["2g", "--shm-size"],
      ulimit: ["nofile=1024:1024", "--ulimit"],
    };
    const inputs = Object.fromEntries(Object.entries(options).map(([name, [value]]) => [name, value]));
    const secrets = { secrets: "a=from-an-input", "secret-envs": "b=HOME", "secret-files": "c=token" };
    const calls = fakeDocker(lab, printing(inRun("failed", 2)));
    await action({ ...inputs, ...secrets, pull: true, push: true, provenance: false }).done;
    expect(buildOptions(calls)).toEqual(
      expect.arrayContaining([
        ...Object.values(options).map(([value, flag]) => `${flag}=${value}`),
        ...["a", "b", "c"].map((id) => expect.stringContaining(`--secret=id=${id},`)),
        ...["pull", "push"].map((name) => expect.stringMatching(`^--${name}\\b`)),
        "--attest=type=provenance,disabled=true",
      ]),
    );
  });

  test.each([
    ["auto", "replaceable", "--verify-load"],
    ["targeted", "all", "--verify-load=false"],
    ["never", "none", "--verify-load=true"],
  ])("build takes its own flags, with --prune %s, and passes on Docker's", async (prune, removal, verify) => {
    const codes = [...FAILURES.map(([code]) => code), ...OTHER_CODES];
    const retryOn = ["auto", ...codes, ...codes.flatMap((code) => code.split("/"))].join();
    const calls = fakeDocker(lab, printing(inRun("failed", 7)));
    const cwd = project();
    const own = `--retry-on ${retryOn} --max-attempts 2 --retry-delay 0 --attempt-timeout 60 --prune ${prune}
      --remove-damaged-images ${removal} ${verify} --report report.json`;
    const docker = "-t app -f Dockerfile --build-arg A=1 --no-cache --not-yet-known=1 .";
    const { code, stderr } = await lab.cli(["build", ...words(own), ...words(docker)], { cwd });
    expect(code, stderr).toBe(7);
    expect(buildOptions(calls)).toEqual(
      expect.arrayContaining(words("--tag=app --file=Dockerfile --build-arg=A=1 --not-yet-known=1")),
    );
    expect(buildOptions(calls).join(" ")).not.toMatch(/--(retry|max-attempts|attempt|prune|remove|verify|report)/);

    const failure = { kind: "run", runExitCode: 7, step: "[2/2] RUN make", file: "Dockerfile", line: 2, endLine: 2 };
    const attempt = { durationMs: expect.any(Number), failure: { kind: "run" }, remedies: expect.any(Array) };
    expect(readJson(cwd, "report.json")).toMatchObject({ version: 1, failure, attempts: [attempt, attempt] });
  });

  test("explain reads a file or standard input, and exits with 0", async () => {
    const input = inRun("failed", 7);
    const json = await lab.cli(["explain", "--json", "-"], { input });
    expectFailure(JSON.parse(json.stdout), "run/exit", "app");
    const text = await lab.cli(["explain", "build.log"], { cwd: lab.project({ "build.log": input }) });
    expect(text.stdout).toContain("run/exit");
    const success = await lab.cli(["explain", "--json"], {
      input: "Step 1/1 : FROM a\nSuccessfully built 0123456789ab\n",
    });
    expect(JSON.parse(success.stdout)).toBeNull();
    expect([json.code, text.code, success.code]).toEqual([0, 0, 0]);
  });

  test("--version and --help exit with 0, and a wrong flag with 1", async () => {
    const { version } = readJson(repository, "package.json");
    expect(await lab.cli(["--version"])).toMatchObject({ code: 0, stdout: expect.stringContaining(version) });
    expect(await lab.cli(["--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("buildmedic build") });
    expect(await lab.cli(["build", "--prune=sometimes", "."])).toMatchObject({ code: 1 });
  });
});

describeLab("28", (lab) => {
  test("a recovery is reported in the outputs and the report", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN touch /damaged\nARG V\nRUN echo $V > /v\n` });
    await lab.docker("build", "-t", "healed", cwd);
    deleteLayer(lab, "damaged");
    const { code, outputs, report } = await lab.action({ context: ".", tags: "healed", "build-args": "V=1" }, { cwd });
    expect(code).toBe(0);
    expect(outputs).toMatchObject({
      "failure-kind": "none",
      attempts: "2",
      "recovered-from": "engine/cache-corrupt",
      "load-verified": "true",
      imageid: await lab.docker("inspect", "--format={{.Id}}", "healed"),
      digest: expect.stringMatching(/^sha256:/),
    });
    expect(JSON.parse(outputs.metadata)).toHaveProperty(["containerimage.digest"], outputs.digest);
    expect(report).toMatchObject({ version: 1, failure: null, attempts: [{}, { failure: null, remedies: [] }] });
    expectFailure(report.attempts[0].failure, "engine/cache-corrupt", "platform");
    expect(report.attempts[0].remedies.at(-1)).toMatchObject({
      action: "prune-targeted",
      ok: true,
      removed: expect.arrayContaining([expect.any(String)]),
      freedBytes: expect.any(Number),
    });
  });

  test("a failed RUN is reported in the outputs, and debugged", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN touch /partial && exit 3\n` });
    const inputs = { context: ".", "debug-commands": "echo found $(ls /partial)", "debug-image": "failed:step" };
    const { outputs, log } = await lab.action(inputs, { cwd });
    expect(outputs).toMatchObject({
      "failure-message": expect.stringContaining("exit code 3"),
      "failure-file": "Dockerfile",
      "failure-line": "2",
      "run-exit-code": "3",
      "debug-image": "failed:step",
    });
    expect(log).toContain("found /partial");

    const debug = ["debug", "--at", "before", "--tools", lab.image, "--command", "[ -e /partial ] || exit 9", "."];
    expect(await lab.cli(debug, { cwd })).toMatchObject({ code: 9 });
    expect(await lab.cli(["debug", "--clean"])).toMatchObject({ code: 0 });
  });
});

describeLab("28+builder", (lab) => {
  test("load/missing and load/stale belong to platform and exit with 125", async () => {
    await lab.docker("tag", lab.image, "stale");
    (await proxySocket(lab)).dropLoads();
    const cwd = lab.project({ Dockerfile: "FROM scratch\nCOPY Dockerfile /\n" });
    for (const reason of ["missing", "stale"]) {
      const result = await lab.action({ context: ".", tags: reason, load: true, "retry-on": "none" }, { cwd });
      expectStep(result, `load/${reason}`, "platform", 125);
      expect(result.outputs["load-verified"]).toBe("false");
    }
  });
});
