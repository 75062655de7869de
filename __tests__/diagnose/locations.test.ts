import { expect, test } from "vitest";
import { diagnoseLive, readFixtures } from "./logs.ts";

test.each(readFixtures("locations.jsonl"))("the failed RUN of $id is on line $line", (log) => {
  const { line, endLine } = log;
  const expected = { kind: "run", reason: "exit", owner: "app", runExitCode: 123, line, endLine };
  expect(diagnoseLive(log).failure).toMatchObject(expected);
});
