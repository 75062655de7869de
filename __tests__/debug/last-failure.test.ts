import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { forgetFailure, recallFailure, rememberFailure } from "../../src/debug/last-failure.ts";
import { diagnosisOf } from "../../src/diagnose/diagnosis.ts";
import { withPassedRerun } from "../../src/pipeline/debug-failed-run.ts";
import { outcomeOf } from "../../src/pipeline/outcome.ts";
import { stepNamed } from "../log/steps.ts";

const failedRun = (code = "run/exit", step = "[2/2] RUN test") => ({
  ...diagnosisOf(createFailure(code, "", "", { line: 2, runExitCode: 3, step, transient: false })),
  step: stepNamed(step),
});

/** Gives the request for some `name=value` flags. The Dockerfile was saved before the program began, unless `isNew`. */
function project({ isNew = false } = {}) {
  const context = mkdtempSync(join(tmpdir(), "last-failure-"));
  vi.stubEnv("BUILDMEDIC_STATE_DIR", context);
  writeFileSync(join(context, "Dockerfile"), "FROM x\nRUN test\n");
  const began = vi.spyOn(performance, "timeOrigin", "get").mockReturnValue(Date.now() + (isNew ? -60_000 : 60_000));
  onTestFinished(() => {
    began.mockRestore();
    vi.unstubAllEnvs();
    rmSync(context, { recursive: true });
  });
  return (...pairs) => {
    const flags = pairs.map((pair) => ({ name: pair.split("=")[0], value: /=(.*)/.exec(pair)?.[1] }));
    return { context, flags, env: {}, stdinFile: null };
  };
}

test("a failure is recalled whatever the tags and the order of the arguments, until the build passes", () => {
  const request = project();
  rememberFailure(request("tag=app", "build-arg=A=1", "build-arg=B=2"), failedRun());
  const same = request("build-arg=B=2", "build-arg=A=1");
  expect(recallFailure(same).diagnosis.failure).toMatchObject({ line: 2, runExitCode: 3 });
  forgetFailure(same);
  expect(recallFailure(same)).toBeNull();
});

test.each(["target=test", "build-arg=A=1", "build-context=x=y", "platform=linux/arm64", "file=Other", "no-cache"])(
  "it is not recalled for a build with %s",
  (flag) => {
    const request = project();
    rememberFailure(request(), failedRun());
    expect(recallFailure(request())).not.toBeNull();
    expect(recallFailure(request(flag))).toBeNull();
  },
);

test("it is not recalled after an edit of the Dockerfile", () => {
  const request = project()();
  rememberFailure(request, failedRun());
  writeFileSync(join(request.context, "Dockerfile"), "FROM x\nRUN other\nRUN test\n");
  expect(recallFailure(request)).toBeNull();
});

test("it is not remembered when the Dockerfile was saved during the build", () => {
  const request = project({ isNew: true })();
  rememberFailure(request, failedRun());
  expect(recallFailure(request)).toBeNull();
});

test("of several platforms, only one that the log names is remembered", () => {
  const request = project()("platform=linux/amd64,linux/s390x");
  rememberFailure(request, failedRun("run/exit", "[linux/s390x 2/2] RUN test"));
  expect(recallFailure(request).request.flags).toEqual([{ name: "platform", value: "linux/s390x" }]);
  rememberFailure(request, failedRun());
  expect(recallFailure(request)).toBeNull();
});

test.each([
  [["run/exit"], true],
  [["run/disk-full"], false],
  [["engine/cache-corrupt", "run/exit"], false],
])("a step that passes its debug run after %s is flaky: %s", (codes, isFlaky) => {
  const diagnoses = codes.map((code) => failedRun(code));
  const { flakySteps, diagnosis } = withPassedRerun({
    ...outcomeOf(null),
    diagnosis: diagnoses.at(-1),
    attempts: diagnoses,
  });
  expect([flakySteps, diagnosis.failure.transient]).toEqual(isFlaky ? [["[2/2] RUN test"], null] : [[], false]);
});
