import { expect, test } from "vitest";
import { codeOf } from "../../src/core/failure.ts";
import { engineLogs, explain, readFixtures, savedLogs } from "./logs.ts";

const logs = readFixtures("targets.jsonl");
const logOf = (id) => logs.find((each) => each.id === id).log;
const targetIn = (log) => explain(log)?.failure.target ?? null;
const failedRun = (name) => `------\n > ${name} RUN make:\n0.1 no\n------\n`;
const solveError = 'failed to solve: process "/bin/sh -c make" did not complete successfully: exit code: 2\n';

test.each(logs)("$id names $target, also as a runner saves it", ({ log, code, line, target }) => {
  for (const text of [log, log.replaceAll("\n", "\r\n").replace(/^(?=.)/gm, "2026-01-02T03:04:05.6789012Z ")]) {
    const { failure } = explain(text);
    expect([codeOf(failure), failure.line, failure.target]).toEqual([code, line, target]);
  }
});

test("Compose's double-spaced excerpt gives the instruction", () => {
  expect(explain(logOf("compose-5")).source).toEqual(['RUN echo "make: *** [test] Error 1" && exit 3']);
});

test.each([
  ["the error, over a shared step's name", `${failedRun("[api base 2/3]")}ERROR: target web: ${solveError}`, "web"],
  ["bake-action's error", `##[error]buildx bake failed with: ERROR: target web: ${solveError}`, "web"],
  ["a word before the stage", `${failedRun("[web build 2/3]")}${solveError}`, "web"],
  ["a word before the platform", `${failedRun("[web linux/arm64 2/3]")}${solveError}`, "web"],
  [
    "an export",
    "#9 [web] exporting to image\n#9 ERROR: no space left on device\nERROR: failed to solve: no space left on device",
    "web",
  ],
  ["Compose 1", `${failedRun("[2/3]")}${solveError}ERROR: Service 'web' failed to build : Build failed`, "web"],
  ["Compose's progress", `${failedRun("[2/3]")} ⠸ Service web  Building  1.0s\n${solveError}`, "web"],
  ["no lone word, which may be a stage", `${failedRun("[web 2/3]")}${solveError}`, null],
  ["no platform", `${failedRun("[linux/arm64 build 2/3]")}${solveError}`, null],
  [
    "nothing that a RUN printed",
    `#5 [2/3] RUN make\n#5 0.1 target web: failed to solve: no\n#5 ERROR: x\n${solveError}`,
    null,
  ],
])("the target comes from %s", (_, log, target) => {
  expect(targetIn(log)).toBe(target);
});

test("a syntax error that several targets can have caused names none, unless their files differ", () => {
  const early = logOf("bake-0.13-syntax").replace(/^#[67] .*\n/gm, "");
  expect(targetIn(early)).toBeNull();
  expect(targetIn(early.replace("[api internal] load build definition from Dockerfile", "$&.api"))).toBe("web");
});

test("a target is named only in logs of Bake and Compose", () => {
  expect(engineLogs.filter(({ stdout, stderr }) => targetIn(stdout + stderr)).map(({ id }) => id)).toEqual([]);
  const named = savedLogs.filter(({ log }) => /Service '|^(ERROR: )?target \S+: /m.test(log));
  expect(named.length).toBeGreaterThan(10);
  for (const { id, log } of named)
    expect([id, targetIn(log)]).toEqual([id, /(?:Service '|target )([\w-]+)[':]/.exec(log)[1]]);
});
