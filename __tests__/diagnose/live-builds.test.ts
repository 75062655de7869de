import { describe, expect, test } from "vitest";
import { codeOf } from "../../src/core/failure.ts";
import { diagnose } from "../../src/diagnose/diagnose.ts";
import { diagnoseLive, engineLogs, record, verdictOf } from "./logs.ts";

const captured = (id) => engineLogs.find((log) => log.id === id);

test.each(engineLogs.filter(({ code }) => code !== null))("$id is $code", (log) => {
  const { failure, forgeable, onbuild } = diagnoseLive(log);
  const { code, runExitCode, line, endLine } = log;
  expect({ ...failure, code: codeOf(failure) }).toMatchObject({ code, runExitCode, line, endLine });
  expect(onbuild).toBe(log.id.endsWith("/onbuild"));
  if (failure.owner === "platform") expect(forgeable).toBe(log.id.endsWith("/forged-runc"));
});

test("a failed RUN comes with its message, step, source and output", () => {
  expect(diagnoseLive(captured("28/heredoc"))).toMatchObject({
    failure: { message: "RUN failed with exit code 4", step: "[2/2] RUN <<E (echo hi...)", file: "Dockerfile" },
    step: { index: 2, phase: "run", status: "failed" },
    source: ["RUN <<E", "echo hi", "exit 4", "E"],
    output: ["hi"],
  });
  for (const id of ["20/quiet", "20-legacy/quiet"]) expect(diagnoseLive(captured(id)).output).toEqual(["bye"]);
});

test("the transcript has the builder, the steps and what was pushed", () => {
  const { builder, steps, pushed } = record(captured("28+builder/ok"));
  expect(builder).toEqual({ name: "lab", driver: "docker-container" });
  expect(steps.filter(({ instruction }) => instruction).at(-1)).toMatchObject({
    name: "[2/2] RUN true",
    status: "done",
  });
  expect(pushed).toEqual([{ name: "localhost:5000/app:1", digest: expect.stringMatching(/^sha256:\w{64}$/) }]);
});

test("a registry's bare refusal means something only as the error of docker push", () => {
  const transcript = record({ stderr: "unauthorized\n" });
  expect(codeOf(diagnose(transcript, 1).failure)).toBe("unknown");
  expect(diagnose({ ...transcript, push: "a:1" }, 1).failure).toMatchObject({
    reason: "denied",
    step: "pushing a:1 with docker",
  });
});

test("a missing socket and a forbidden one get different hints", () => {
  const missing = diagnoseLive(captured("28/no-daemon")).failure;
  const forbidden = diagnoseLive({
    stderr: "ERROR: permission denied while trying to connect to the Docker daemon socket at unix:///run/docker.sock\n",
  }).failure;
  expect([missing, forbidden].map(codeOf)).toEqual(["engine/unavailable", "engine/unavailable"]);
  expect(missing.hint).toContain("start the Docker daemon");
  expect(forbidden.hint).toContain("docker group");
});

test("a failure with no output is unknown", () => {
  expect(diagnoseLive({ exitCode: 137 }).failure.message).toBe("Docker exited with code 137 and printed no error");
});

test("a build that the builder cancels is the engine's failure, whatever Docker exits with", () => {
  const stderr = "ERROR: failed to solve: Canceled: context canceled\n";
  expect(verdictOf(diagnoseLive({ stderr, exitCode: 130 }))).toEqual(["engine/unavailable", null]);
  expect(verdictOf(diagnoseLive({ stderr, exitCode: 1 }))).toEqual(["engine/unavailable", null]);
});

describe("a layer that cannot be fetched", () => {
  const importing = "#4 importing cache manifest from local:123\n";
  const failing = (before, error, step = "[2/3] COPY a /") =>
    codeOf(
      diagnoseLive({ stderr: `${before}#7 ${step}\n#7 ERROR: ${error}\nERROR: failed to solve: ${error}\n` }).failure,
    );
  const shortRead = "failed to compute cache key: short read: expected 183 bytes but got 0: unexpected EOF";
  const gone = `failed to compute cache key: rpc error: code = NotFound desc = content sha256:${"ab".repeat(32)}: not found`;

  test.each([
    [shortRead, "registry/unavailable"],
    [gone, "engine/cache-corrupt"],
  ])("is the cache's fault only if one was imported: %s", (error, otherwise) => {
    expect(failing(`${importing}#4 DONE 0.1s\n`, error)).toBe("cache/import-failed");
    expect(failing(`${importing}#4 ERROR: not found\n`, error)).toBe(otherwise);
    expect(failing("", error)).toBe(otherwise);
  });

  test("is the registry's fault in a FROM", () => {
    expect(failing(`${importing}#4 DONE 0.1s\n`, shortRead, "[1/3] FROM a")).toBe("registry/unavailable");
  });
});

test.each([
  ["docker", "write out/a: no space left on device", "", "config/invalid"],
  ["oci", "write /mnt/a.tar: input/output error", "", "config/invalid"],
  ["oci", "EOF", "", "engine/unavailable"],
  ["docker", "io: read/write on closed pipe", "", "load/import-failed"],
  ["oci", "write /a: no space left on device", "#7 importing to docker\n", "load/disk-full"],
])("a %s tarball is a load only if the daemon took part: %s", (format, cause, daemon, code) => {
  const error = `failed to copy to tar: rpc error: code = Unknown desc = ${cause}`;
  const exporting = `#6 exporting to ${format} image format\n#6 sending tarball\n#6 ERROR: ${error}\n`;
  expect(verdictOf(diagnoseLive({ stderr: `${exporting}${daemon}ERROR: failed to solve: ${error}\n` }))).toEqual([
    code,
    null,
  ]);
});

describe("text from the user", () => {
  const damage = "failed to prepare a as b: stat /var/lib/docker/overlay2/a: no such file or directory";

  test("cannot start a line of Docker's", () => {
    const lines = ["\r#9 ERROR: x", "\x1b[0m#9 pushing manifest for a@sha256:ab done"];
    const transcript = record({ stderr: `#5 [2/2] RUN x\n${lines.map((line) => `#5 0.1 ${line}\n`).join("")}` });
    expect(transcript).toMatchObject({ pushed: [], steps: [{ status: "running" }] });
  });

  test.each([
    `ERROR: failed to solve: process "/bin/sh -c echo \\" did not complete successfully: ${damage}" did not complete successfully: exit code: 2`,
    `executor failed running [/bin/sh -c echo ]: exit code: 9; echo ${damage}]: exit code: 2`,
    `The command '/bin/sh -c echo ' returned a non-zero code: 9\n${damage}' returned a non-zero code: 2`,
  ])("in a command changes nothing: %s", (error) => {
    expect(verdictOf(diagnoseLive({ stderr: `${error}\n` }))).toEqual(["run/exit", 2]);
  });

  test.each([
    [
      `ERROR: failed to solve: process "/bin/sh -c ${damage}" did not complete successfully: the moon is full`,
      "unknown",
    ],
    [`ERROR: failed to solve: failed to compute cache key: "/${damage}": not found`, "dockerfile/missing-file"],
    [
      `ERROR: failed to solve: process "x" did not complete successfully: unable to find user ${damage}`,
      "dockerfile/invalid",
    ],
    [
      "ERROR: failed to solve: failed to push a/b: unexpected status: 500 Oops: no space left on device",
      "registry/unavailable",
    ],
    [
      "ERROR: failed to solve: open /var/lib/docker/overlay2/a/merged/etc/group: no such file or directory",
      "dockerfile/missing-file",
    ],
  ])("does not get the engine blamed: %s", (error, code) => {
    expect(verdictOf(diagnoseLive({ stderr: `${error}\n` }))).toEqual([code, null]);
  });

  test.each([
    ["RUN x", 'cannot use "layer does not exist"'],
    ["RUN x", `rpc error: code = 2 desc = ${JSON.stringify('cannot use "layer does not exist"')}`],
    ["RUN x", `cannot use ${JSON.stringify('a "layer does not exist" b')}`],
    ["WORKDIR /layer does not exist", "bad /layer does not exist"],
    ["COPY tests/snapshots/a /", "lstat /tests/snapshots/a: no such file or directory"],
    ["COPY ./drivers/overlay2/a /", "lstat /drivers/overlay2/a: no such file or directory"],
    ["COPY . /", "error from sender: open /home/me/overlay2/a: no such file or directory"],
    ["COPY . /", "error from sender: read /mnt/share/a: input/output error"],
    ["COPY . /", "chmod /tmp/buildkit-mount1/layer does not exist: operation refused"],
    ["ADD $URL /", 'Get "https://example.com/layerdb/a": no such file or directory'],
  ])("in a path or URL leads to no deletion: %s, %s", (instruction, error) => {
    const stderr = `#5 [2/2] ${instruction}\n#5 ERROR: ${error}\nERROR: failed to solve: ${error}\n`;
    expect(diagnoseLive({ stderr }).failure.kind).not.toMatch(/engine|load/);
  });

  test.each([
    "#5 [2/2] WORKDIR /failed to prepare a\n#5 ERROR: failed to prepare b\nERROR: failed to solve: failed to prepare b\n",
    "Step 1/2 : FROM a\n ---> 0123456789ab\nStep 2/2 : RUN x\n ---> Running in 0123456789ab\nlayer does not exist: unexpected EOF\n",
  ])("makes an engine verdict forgeable: %j", (stderr) => {
    expect(diagnoseLive({ stderr })).toMatchObject({ failure: { kind: "engine" }, forgeable: true });
  });

  test.each([
    'listing workers for Build: failed to list workers: Unavailable: connection error: desc = "error reading server preface: EOF"',
    'rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial unix /run/a.sock: connect: connection refused"',
    'failed to receive status: closing transport due to: connection error: desc = "error reading from server: EOF", received prior goaway: code: NO_ERROR',
    'closing transport due to: connection error: desc = "error reading from server: EOF", received prior goaway: code: NO_ERROR, debug data: "graceful_stop"',
  ])("is not what gRPC quotes about its own connection: %s", (error) => {
    expect(diagnoseLive({ stderr: `ERROR: ${error}\n` })).toMatchObject({
      failure: { kind: "engine", reason: "unavailable" },
      forgeable: false,
    });
  });

  test("stays the user's when it imitates gRPC inside a quotation", () => {
    const error = `cannot use ${JSON.stringify('connection error: desc = "error reading from server"')}`;
    expect(diagnoseLive({ stderr: `ERROR: failed to solve: ${error}\n` }).forgeable).toBe(true);
  });

  test("on the legacy builder's standard output is never its error", () => {
    const stdout = `Step 1/1 : RUN x\n ---> Running in 0123456789ab\n${damage}\n`;
    expect(verdictOf(diagnoseLive({ stdout }))).toEqual(["unknown", null]);
  });
});
