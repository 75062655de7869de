import { expect, test } from "vitest";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { checkFrontend, dockerfileToDebug, positionBeforeLine, positionOfResult } from "../../src/debug/position.ts";
import { createRerunReader } from "../../src/debug/rewrite/rerun.ts";
import { rewrite, shellOf } from "../../src/debug/rewrite/rewrite.ts";
import { parseDockerfile } from "../../src/dockerfile/dockerfile.ts";
import { argsAt } from "../../src/dockerfile/scope.ts";

const sourceOf = (text, buildArgs) => checkFrontend(parseDockerfile({ text, target: null, buildArgs }));
const source = sourceOf(
  "ARG G=1\nFROM a AS Base\nARG G\n# note\nRUN a \\\n b\n\nFROM base\nARG TARGETOS NONE\nRUN c\n",
  {},
);

test.each([
  [4, 0, 5],
  [6, 0, 5],
  [7, 0, null],
  [10, 1, 10],
])("line %i is in stage %i, before line %s", (line, index, before) => {
  const { stage, next } = positionBeforeLine(source, line);
  expect([stage.index, next?.firstLine ?? null]).toEqual([index, before]);
});

test.each([
  [1, "no filesystem before line 1"],
  [8, "no filesystem before line 8"],
  [11, "only 10 lines"],
])("line %i is refused", (line, message) => {
  expect(() => positionBeforeLine(source, line)).toThrow(message);
});

test("the result is that of the target", () => {
  expect([null, "BASE"].map((target) => positionOfResult({ ...source, target }).stage.index)).toEqual([1, 0]);
  expect(() => positionOfResult({ ...source, target: "other" })).toThrow('no stage named "other"');
});

test("only BuildKit has inherited and automatic ARGs", () => {
  expect([false, true].map((legacy) => argsAt(positionBeforeLine(source, 10), legacy))).toEqual([
    ["G", "TARGETOS"],
    [],
  ]);
});

test.each([
  ["RUN make all", "/usr/local/bin/_entry.sh make all", ["/usr/local/bin/_entry.sh"]],
  ["RUN conda list", "conda run -n x /bin/bash -c conda list", ["conda", "run", "-n", "x", "/bin/bash", "-c"]],
  ["RUN --network=none <<EOF\n  make\nEOF", "/bin/bash -ec   make\n", ["/bin/bash", "-ec"]],
  ["RUN <<EOF\n#!/bin/perl\nEOF", "/bin/bash -c /dev/pipes/EOF", ["/bin/bash", "-c"]],
])("the base image's SHELL for %j is read from the error", (run, command, shell) => {
  const position = positionBeforeLine(sourceOf(`FROM a\n${run}\n`, {}), 2);
  expect(shellOf(position, position.next, command)).toEqual(shell);
});

test.each([
  "# syntax=docker/dockerfile:1",
  "\ufeff#syntax = docker/dockerfile:1.7-labs \r",
  `# SYNTAX=docker.io/docker/dockerfile:1@sha256:${"a".repeat(64)}`,
  "# syntax=docker/dockerfile\n# check=error=true",
  "# syntax=mirror.test:5000/docker/dockerfile-upstream:master",
])("the header %j is accepted, and stays first", (header) => {
  const position = positionOfResult(sourceOf(`${header}\nFROM a`, {}));
  const { text } = rewrite({ id: "ID", position, tools: "busybox" }, false);
  expect(text.split("\nFROM ")[0]).toBe(header.replace("\ufeff", ""));
});

test("another frontend and Windows are refused with the reason", async () => {
  expect(sourceOf("# syntax=me/other\nFROM a", { BUILDKIT_SYNTAX: "dockerfile.v0" }).stages).toHaveLength(1);
  expect(() => sourceOf("\ufeff# Syntax = me/other\r\nFROM a", {})).toThrow("the frontend me/other,");
  expect(() => sourceOf("FROM a", { BUILDKIT_SYNTAX: "me/other" })).toThrow("the frontend me/other");
  const request = { flags: [{ name: "platform", value: "windows/amd64" }] };
  await expect(dockerfileToDebug({}, request)).rejects.toThrow("Windows containers");
});

test("a log that BuildKit clipped ends with its step, and other steps stay out", async () => {
  const lines = [];
  const { write, result } = createRerunReader("ID", createRedactor([]), async (line) => void lines.push(line));
  const log =
    "#5 [2/2] RUN echo ID step 9\n#5 0.1 ID step 3\n#5 0.2 one\n#6 0.2 other\n#5 0.2 \n#5 0.3 two\n#5 ERROR: x\n#5 0.3 two\n";
  for (const character of log) await write("stderr", character);
  expect(lines).toEqual(["one", "", "two"]);
  expect(result).toEqual({ stepCode: "3", commandsCode: null });
});
