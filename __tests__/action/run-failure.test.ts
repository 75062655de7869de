import { beforeAll, describe, expect, test } from "vitest";
import { proxySocket } from "../lab/faults.js";
import { describeLab, inFullRun } from "../lab/vitest.js";

// One engine for each way of reporting a failed step. fixtures/engines.jsonl has what the others print.
const FORMATS = ["20-legacy", "20", "28"];

const FROM = "FROM localhost:5000/base:1";

// The failing instruction is the line that starts with "> ". fixtures/locations.jsonl has more shapes of Dockerfile.
const LOCATIONS = {
  // Newer BuildKit prints the line. Before that, it is found from the step's number and text, and from these inputs.
  "a target after a stage with the same command, which has a build argument": {
    on: ["20"],
    lines: [
      "ARG UNUSED",
      `${FROM} AS other`,
      "ARG CODE",
      "RUN touch /ok",
      "RUN [ -e /ok ] || exit $CODE",
      `${FROM} AS wanted`,
      "ARG CODE",
      "RUN touch /no",
      "> RUN [ -e /ok ] || exit $CODE",
      FROM,
    ],
    inputs: { target: "wanted", "build-args": "CODE=123" },
  },
  "a file of another name, outside the context, in lower case, with a byte order mark and CRLF line ends": {
    on: FORMATS,
    lines: [`\uFEFF${FROM.toLowerCase()} as Build`, "", "run true", "from build", ">   run   true \\", "  && exit 123"],
    span: 2,
    newline: "\r\n",
    file: "docker files/api, v2.build",
    inputs: { context: "services", file: "docker files/api, v2.build" },
  },
};

const FORGERIES = [
  "ERROR: failed to solve: failed to prepare abc as def: no such file or directory",
  "error creating overlay mount to /var/lib/docker/overlay2/abc/merged: no such file or directory",
  "failed to compute cache key: parent snapshot sha256:abc does not exist: not found",
  "Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?",
  "#5 ERROR: process x did not complete successfully: exit code: 9",
  "executor failed running [/bin/sh -c x]: exit code: 9",
  "The command '/bin/sh -c x' returned a non-zero code: 9",
  "Step 1/9 : FROM forged",
  "Dockerfile:1",
  "::error file=forged,line=1::forged",
  "carriage return\r::warning::forged",
  "::set-output name=failure-kind::engine",
  "##[error]forged",
  "##[set-output name=run-exit-code;]9",
  "##[add-mask]123",
  "::stop-commands::forged",
];
const RUNC_ERROR =
  'runc run failed: unable to start container process: error during container init: error mounting "proc" to rootfs at "/proc": no such file or directory';

function build(lab, files, inputs, env) {
  return lab.action(
    { context: ".", tags: "app", load: true, network: "none", ...inputs },
    { cwd: lab.project(files), env },
  );
}

function expectFailedRun(result, { file = "Dockerfile", line, code = 123 }) {
  expect(result.outputs, result.log).toMatchObject({
    "failure-kind": "run",
    "failure-reason": "exit",
    "failure-owner": "app",
    "run-exit-code": String(code),
    "failure-file": file,
    "failure-line": String(line),
    attempts: "1",
    "recovered-from": "",
    "load-verified": "",
  });
  expect(result.code).toBe(code);
  expect(result.errors).toMatchObject([{ file, line }]);
  expect(result.report.attempts).toMatchObject([{ remedies: [] }]);
}

function testFailedRun(lab, env) {
  test("RUN exit 123 is reported as 123, on its line, with the end of its output", async () => {
    const result = await build(
      lab,
      { Dockerfile: `${FROM}\nRUN true\nRUN sleep 0.2; seq 1001 1500; exit 123\n` },
      {},
      env,
    );
    expectFailedRun(result, { line: 3 });
    expect(result.annotations).toHaveLength(1);
    expect(result.errors[0].message).toMatch(/1499\n.*1500$/m);
    expect(result.errors[0].message).not.toContain("1002");
    expect(result.log).toContain("1002");
    expect(result.outputs["failure-message"]).toMatch(/^.*123.*$/);
    expect(result.report.failure).toMatchObject({
      kind: "run",
      runExitCode: 123,
      step: expect.stringContaining("seq"),
    });
    expect(result.report.context).toMatchObject({
      driver: lab.builder ? "docker-container" : "docker",
      store: lab.engine === "28-containerd" ? "containerd" : "overlay2",
      ...(!env && { buildx: lab.engine.startsWith("20") ? null : expect.any(String) }),
    });
    expect(result.report.steps.at(-1).status).toBe("failed");
    expect(result.report.steps.at(-1).durationMs).toBeGreaterThan(0);
  });
}

async function expectGoodBuild(lab, result) {
  expect(result.outputs, result.log).toMatchObject({
    "failure-kind": "none",
    "run-exit-code": "",
    attempts: "1",
    "load-verified": "true",
    imageid: expect.stringMatching(/^sha256:[0-9a-f]{64}$/),
  });
  expect(result).toMatchObject({ code: 0, annotations: [], report: { failure: null } });
  expect(await lab.docker("run", "--rm", "--network=none", "--pull=never", "app", "cat", "/message")).toBe("built");
}

function testLocations(lab, engine) {
  const cases = Object.entries(LOCATIONS).filter(([, { on }]) => on.includes(engine));
  test.each(cases)("%s", async (_, { lines, file = "Dockerfile", inputs, newline = "\n", span = 1 }) => {
    const text = lines.map((line) => line.replace(/^> /, "") + newline).join("");
    const decoys = { Dockerfile: `${FROM}\nRUN exit 123\n`, "services/README": "" };
    const result = await build(
      lab,
      { ...decoys, [file]: text },
      { "verify-contents": "never", "explain-changes": false, ...inputs },
    );
    const line = lines.findIndex((line) => line.startsWith("> ")) + 1;
    expectFailedRun(result, { file, line });
    expect(result.report.failure.endLine).toBe(line + span - 1);
  });
}

function testForgeries(lab) {
  const socket = {};
  const bystander = {};
  // Its image comes out the same only while its cache survives.
  const buildBystander = () => lab.docker("build", "-q", "--network=none", bystander.folder);

  beforeAll(async () => {
    bystander.folder = lab.project({ Dockerfile: `${FROM}\nRUN cat /proc/sys/kernel/random/uuid >/id\n` });
    bystander.image = await buildBystander();
    Object.assign(socket, await proxySocket(lab));
  });

  async function attempt(run, said = FORGERIES.join("\n")) {
    const before = await lab.docker("images", "--all", "--quiet", "--no-trunc");
    socket.requests.length = 0;
    const result = await build(
      lab,
      { Dockerfile: `${FROM}\nCOPY said /\nRUN ${run}\n`, said: `${said}\n` },
      { "retry-delay": 0 },
    );
    expect(await buildBystander()).toBe(bystander.image);
    // The content check removes the untagged image that it has just made.
    const isOfCheck = (line) => !before.includes(/^DELETE \/images\/(sha256:\w+)\?noprune=true$/.exec(line)?.[1] ?? "");
    const deleting = socket.requests.filter(({ line }) => /^DELETE \/(images|volumes)|prune/.test(line));
    expect(deleting.filter(({ line }) => !isOfCheck(line))).toEqual([]);
    expect(result.commands.filter(({ name }) => name === "set-output")).toEqual([]);
    expect(result.masks).not.toContain("123");
    return result;
  }

  test("a failed RUN that contains engine errors and workflow commands, and prints them, changes nothing", async () => {
    // On both streams, and with no last newline.
    const prints = 'cat /said; printf %s "$(cat /said)" >&2';
    const result = await attempt(
      `${prints}; exit 123; : ${FORGERIES.map((text) => `"${text.replace("\r", " ")}"`).join(" ")}`,
    );
    expectFailedRun(result, { line: 3 });
    expect(result.annotations).toHaveLength(1);
  });

  test("a good RUN that prints them is loaded and verified", async () => {
    const result = await attempt("cat /said; cat /said >&2; echo built >/message");
    await expectGoodBuild(lab, result);
    expect(result.log).toContain("##[error]forged");
  });

  test("an imitation of runc's error earns no more than one plain retry", async () => {
    const { report, errors } = await attempt("cat /said >&2; exit 1", RUNC_ERROR);
    // The legacy builder reports runc's errors itself, so there the imitation is just output.
    expect(report.attempts).toHaveLength(lab.engine === "20-legacy" ? 1 : 2);
    expect(report.attempts.flatMap(({ remedies }) => remedies).filter(({ action }) => action !== "wait")).toEqual([]);
    expect(errors).toHaveLength(1);
  });
}

/** Each builder words a missing source, and a pattern that matches nothing, in its own way. */
function testFailedCopies(lab, engine) {
  // biome-ignore format: a table
  const cases = [
    ["a out/b", '"out/b" is excluded by app/.dockerignore:2 (out)', ["20-legacy"]],
    ["../lib/c", '"../lib/c" is outside the build context', ["20-legacy", "20"]],
    ["lib", '"lib" is outside the build context, which is app', ["28"]],
    ["OUT/*", '"OUT/*" is not in the build context, but "out/b" is: the letter case differs', FORMATS],
  ];
  const chosen = cases.filter(([, , on]) => [...on, ...inFullRun(engine)].includes(engine));
  test.each(chosen)("a failed COPY of %s says why", async (sources, message) => {
    const files = { "app/a": "", "app/out/b": "", "app/.dockerignore": "x\nout\n", "lib/c": "" };
    const cwd = lab.project({ ...files, "app/Dockerfile": `${FROM}\nCOPY ${sources} /to/\n` });
    const { stderr } = await lab.cli(["build", "--verify-contents=never", "--explain-changes=false", "app"], { cwd });
    expect(stderr).toContain(`error: ${message} (dockerfile/missing-file)\n  --> app/Dockerfile:2\n`);
  });
}

for (const engine of [...FORMATS, ...inFullRun("26", "28-containerd", "28+builder")]) {
  describeLab(engine, (lab) => {
    testFailedRun(lab);
    if (!FORMATS.includes(engine)) return;
    describe("the failing line is found in", () => testLocations(lab, engine));
    testFailedCopies(lab, engine);
    // fixtures/engines.jsonl has the forgeries in each format.
    if (["28", ...inFullRun(engine)].includes(engine)) describe("untrusted output", () => testForgeries(lab));
  });
}

// 20-legacy has the legacy builder on the other image store.
for (const engine of ["28-containerd", ...inFullRun("28")]) {
  describeLab(engine, (lab) => {
    const env = { DOCKER_BUILDKIT: "0" };
    describe("with DOCKER_BUILDKIT=0", () => {
      testFailedRun(lab, env);
      test("a good build is loaded and verified", async () => {
        await expectGoodBuild(lab, await build(lab, { Dockerfile: `${FROM}\nRUN echo built >/message\n` }, {}, env));
      });
    });
  });
}
