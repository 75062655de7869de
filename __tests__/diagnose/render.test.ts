import { expect, test } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { diagnosisOf } from "../../src/diagnose/diagnosis.ts";
import { renderDiagnosis } from "../../src/diagnose/render.ts";

test("a failure shows its place, instruction, output and hint", () => {
  const failure = createFailure("run/exit", "RUN failed with exit code 2", "debug it", {
    file: "api/Dockerfile",
    line: 14,
  });
  expect(renderDiagnosis({ ...diagnosisOf(failure), source: ["RUN make test"], output: ["FAIL", ""] })).toBe(
    "RUN failed with exit code 2 (run/exit)\n  --> api/Dockerfile:14\n  RUN make test\n  | FAIL\n  |\nhelp: debug it",
  );
});

test("a failure with no place and no output is one line", () => {
  expect(renderDiagnosis(diagnosisOf(createFailure("timeout", "too\nslow", "wait")))).toBe(
    "too slow (timeout); help: wait",
  );
});

test("a failure names its target, after the cause", () => {
  const failure = { ...createFailure("run/exit", "RUN failed", "look", { cause: "FAIL" }), target: "api" };
  expect(renderDiagnosis(diagnosisOf(failure))).toBe("cause: FAIL\ntarget api: RUN failed (run/exit); help: look");
});

test("the longest failure fits an annotation, with the end of its output and its hint", () => {
  const long = "😀".repeat(5000);
  const failure = {
    ...createFailure("run/exit", long, `${long}hint`, { file: long, line: 1, step: long }),
    target: long,
  };
  const lines = Array(500).fill(long);
  const text = renderDiagnosis({ ...diagnosisOf(failure), source: lines, output: [...lines, "last"], onbuild: true });
  expect(text.length).toBeLessThan(4000);
  expect(text).toMatch(/\| last\nhelp: .*hint$/);
  expect(text.isWellFormed()).toBe(true);
});
