import { expect, test } from "vitest";
import { codeOf } from "../../src/core/failure.ts";
import { diagnoseLive, explain, readFixtures, verdictOf } from "./logs.ts";

const logs = readFixtures("other-builders.jsonl");
const logOf = (id) => logs.find((each) => each.id === id).log;

function resultOf(log) {
  const diagnosis = explain(log);
  const { runExitCode = null, step = null, line = null } = diagnosis?.failure ?? {};
  const code = diagnosis && codeOf(diagnosis.failure);
  return { code, runExitCode, step, line, lastOutput: (step && diagnosis.output.at(-1)) ?? null };
}

const eachLine = (prefix) => (log) => log.replace(/^(?=.)/gm, prefix);
const habits = {
  clean: (log) => log,
  CRLF: (log) => log.replaceAll("\n", "\r\n"),
  "GitHub's timestamps": eachLine("2025-03-01T10:00:00.1234567Z "),
  "GitLab's timestamps": eachLine("2025-03-01T10:00:00.123456Z 01E "),
  "in a job": (log) => `$ ./build.sh\n${log}Cleaning up project directory and file based variables\n`,
};

test.each(logs)("$id is $code", ({ id, log, ...expected }) => {
  for (const [name, change] of Object.entries(habits)) expect(resultOf(change(log)), name).toEqual(expected);
});

test.each([
  ["podman-4.3/ok", "podman-5.4/run"],
  ["podman-5.4/run", "buildah-1.39/ok"],
  ["kaniko/pushed", "kaniko/run"],
  ["kaniko/run", "kaniko/no-push"],
])("after %s, %s is the build that is explained", (earlier, id) => {
  expect(resultOf(logOf(earlier) + logOf(id))).toEqual(resultOf(logOf(id)));
});

test("a log that stops in a RUN is no success", () => {
  expect(verdictOf(explain("STEP 1/2: FROM a\nSTEP 2/2: RUN make\n--> 0123456789ab\n"))).toEqual(["unknown", null]);
});

test("a RUN that prints a success, or an engine's error, keeps its exit code", () => {
  const printed = "COMMIT app\n--> 0123456789ab\nERROR: stat /var/lib/docker/overlay2/a: no such file or directory\n";
  const [steps, error] = [
    "STEP 1/2: FROM a\nSTEP 2/2: RUN make\n",
    'Error: building at STEP "RUN make": exit status 7\n',
  ];
  expect(verdictOf(explain(steps + printed + error))).toEqual(["run/exit", 7]);
  expect(verdictOf(diagnoseLive({ stdout: steps, stderr: printed + error }))).toEqual(["run/exit", 7]);
});

test("Podman inside a RUN does not lend Docker's build its exit code", () => {
  const inner = 'Error: building at STEP "RUN x": while running runtime: exit status 9';
  const stdout = `Step 1/1 : RUN make\n ---> Running in 0123456789ab\n${inner}\n`;
  const stderr = "The command '/bin/sh -c make' returned a non-zero code: 2\n";
  expect(verdictOf(explain(stdout + stderr))).toEqual(["run/exit", 2]);
});

test.each([
  ["one stage", "STEP 1/3: FROM a\nSTEP 2/3: RUN make\nSTEP 3/3: RUN make\n", "FROM a\nRUN make\nRUN make\n", 3],
  ["two stages", "[2/2] STEP 1/2: FROM b\n[2/2] STEP 2/2: RUN make\n", "FROM a\nRUN true\nFROM b\nRUN make\n", 4],
  [
    "two stages alike",
    "[2/2] STEP 1/2: FROM b\n[2/2] STEP 2/2: RUN make\n",
    "FROM a\nRUN make\nFROM b\nRUN make\n",
    null,
  ],
])("Podman behind docker, with %s, gives the RUN's code and line", (_, stdout, dockerfile, line) => {
  const stderr = 'building at STEP "RUN make": while running runtime: exit status 3\n\n';
  expect(diagnoseLive({ stdout, stderr, dockerfile }).failure).toMatchObject({ kind: "run", runExitCode: 3, line });
});
