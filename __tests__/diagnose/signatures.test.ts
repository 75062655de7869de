import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codeOf } from "../../src/core/failure.ts";
import { classify } from "../../src/diagnose/classify.ts";
import { classifyLoadError, DAMAGED_LAYER } from "../../src/diagnose/load-error.ts";
import { signatures } from "../../src/diagnose/signatures/index.ts";
import { diagnoseLive, engineLogs, verdictOf } from "./logs.ts";

const cured = readFileSync(new URL("../fixtures/prunable.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const errorsFrom = (source) => cured.filter(({ from }) => from === source).map(({ error }) => error);
const failing = (error) => diagnoseLive({ stderr: `${error}\n` });

/** The errors that this pattern matches, and no other in its list. */
function decidedBy(pattern, patterns, errors) {
  const matches = (each, error) => (typeof each === "string" ? error.includes(each) : each.test(error));
  return errors.filter((error) => patterns.every((each) => matches(each, error) === (each === pattern)));
}

describe("a pattern that can lead to a deletion decides a fixture", () => {
  const rows = signatures.filter(({ prunable }) => prunable);

  test.each(rows.flatMap((row) => row.any.map((pattern) => [String(pattern).slice(-50), pattern, row])))(
    "in a build: %s",
    (_, pattern, row) => {
      const ranks = decidedBy(pattern, row.any, errorsFrom("build")).map(
        (error) => classify(error, { certain: true })?.rank,
      );
      expect(ranks).toContain(signatures.indexOf(row));
    },
  );

  test.each(DAMAGED_LAYER)("in a probe: %s", (pattern) => {
    expect(decidedBy(pattern, DAMAGED_LAYER, errorsFrom("probe")).map(classifyLoadError)).toContain(
      "load/cache-corrupt",
    );
  });

  test.each(cured)("$id has evidence, and may be pruned for", ({ from, error, evidence }) => {
    expect(evidence).toMatch(/\w.{20,}/);
    if (from === "build") expect(failing(error).prunable).toBe(true);
    else expect(classifyLoadError(error)).toBe("load/cache-corrupt");
  });
});

const layer = "/var/lib/docker/overlay2/4f2a";
const solving = "ERROR: failed to solve:";

test.each([
  [`${solving} failed to init repo at ${layer}/diff: exec: "git": executable file not found in $PATH`, "install git"],
  [`${solving} failed to prepare a as b: open ${layer}/link: too many open files`, "open files"],
  [`${solving} open ${layer}/a: too many open files: stat ${layer}: no such file or directory`, "open files"],
  [`${solving} failed to prepare a as b: mkdir ${layer}: read-only file system`, "check the disk"],
  [`${solving} failed to prepare a as b: invalid argument`, "prune"],
  [`${solving} failed to create temp dir: mkdir /tmp/containerd-mount1: no space left on device`, "builder's disk"],
  [`${solving} failed to copy: write /home/ci/out/a: no space left on device`, "builder's disk"],
  ["ERROR: open /home/ci/.docker/buildx/refs/lab/lab0/x: disk quota exceeded", "runs the docker command"],
  ["ERROR: write /var/lib/docker/volumes/ci/_data/overlay2/id: no space left on device", "runs the docker command"],
])("the platform is blamed, and nothing is pruned on the word of: %s", (error, hint) => {
  expect(failing(error)).toMatchObject({
    prunable: false,
    failure: { owner: "platform", hint: expect.stringContaining(hint) },
  });
});

test.each([
  ["/too-large", "too large for the registry"],
  ["/immutable", "push under a new tag"],
  ["/load-platforms", "load one platform at a time"],
  ["/ignore-", "correct the pattern in .dockerignore"],
  ["/policy$|/source-policy", "that the build policy allows"],
  ["/policy-syntax", "correct the build policy"],
  ["/(client|iidfile|metadata|tmp)-full", "the machine that runs the docker command"],
  ["/read-only", "check the disk"],
])("the real builds %s get the hint: %s", (id, hint) => {
  const logs = engineLogs.filter((log) => new RegExp(id).test(log.id));
  expect(logs).not.toEqual([]);
  for (const log of logs) {
    expect(diagnoseLive(log), log.id).toMatchObject({
      prunable: false,
      failure: { hint: expect.stringContaining(hint) },
    });
  }
});

test.each([
  [
    "ERROR: failed to build: unknown: <html>\r\n<head><title>413 Request Entity Too Large</title></head>\r\n</html>",
    "registry/denied",
    "too large for the registry",
  ],
  ["checking context: syntax error in pattern", "config/invalid", "correct the pattern in .dockerignore"],
])("Docker 28's %j is %s", (error, code, hint) => {
  const { failure } = failing(error);
  expect([codeOf(failure), failure.hint]).toEqual([code, expect.stringContaining(hint)]);
});

// BuildKit 0.32's and buildx 0.36's wording, from their sources.
test.each([
  'exporter option "rewrite-timestamp" conflicts with "unpack"',
  'exporter option "compression=zstd" conflicts with "oci-mediatypes=false"',
  'non-bool value specified for push: strconv.ParseBool: parsing "yes": invalid syntax',
  'non-bool value for platform-split: no: strconv.ParseBool: parsing "no": invalid syntax',
  'non-integer value max specified for compression-level: strconv.ParseInt: parsing "max": invalid syntax',
  "unsupported compression type zst",
  "cannot overwrite app from linux/amd64 with linux/arm64 when split option is disabled",
  "duplicate cache exports [registry]",
  "sbom generator cannot be empty",
  'oci-layout reference "docker.io/library/base" has no digest',
  "invalid boolean value for multi-platform: yes",
  "failed to use base as context base for app because targets build with different drivers",
  'failed to read dockerfile: unexpected query "sub"',
  'ref conflicts: "main" vs "dev"',
])("a mistaken option is the app's to correct: %s", (error) => {
  expect(codeOf(failing(`${solving} ${error}`).failure)).toBe("config/invalid");
});

test.each([
  "unexpected key 'taget' in 'taget=/root/.npm' (did you mean target?)",
  "unexpected key 'required' for mount type 'cache'",
  "secret mount should not have a from",
  "ssh does not support source",
])("so is a mistaken mount: %s", (error) => {
  const rule = "-".repeat(20);
  const frame = `Dockerfile:2\n${rule}\n   1 |     FROM base\n   2 | >>> RUN --mount=x true\n${rule}`;
  const start =
    '#0 building with "default" instance using docker driver\n\n#1 [internal] load build definition from Dockerfile\n#1 DONE 0.0s';
  const { failure } = failing(`${start}\n${frame}\n${solving} ${error}`);
  expect([codeOf(failure), failure.line]).toEqual(["dockerfile/invalid", 2]);
});

describe("a failed RUN", () => {
  function printing(...lines) {
    const error = 'process "/bin/sh -c make" did not complete successfully: exit code: 1';
    const output = lines.map((line) => `#5 0.1 ${line}\n`).join("");
    return diagnoseLive({ stderr: `#5 [2/2] RUN make\n${output}#5 ERROR: ${error}\n${solving} ${error}\n` });
  }

  test.each([
    "  ✓ NAME (3 ms)",
    "  ✔ NAME",
    "  ✕ NAME (3 ms)",
    "  ● uploads › NAME",
    "  1) NAME",
    "ok 4 - NAME",
    "not ok 4 - NAME",
    "=== RUN   TestUpload/NAME",
    "    --- PASS: TestUpload/NAME (0.00s)",
    "test NAME ... ok",
    "tests/test_io.py::test_retry[NAME] PASSED      [ 40%]",
    "UploadTest > NAME PASSED",
    "[       OK ] Upload.NAME (0 ms)",
  ])("takes no reason from a test's name: %s", (title) => {
    const words = ["ENOSPC", "No space left on device", "out of memory", "ECONNRESET", "exec format error"];
    const output = words.map((word) => title.replace("NAME", `retries on ${word}`));
    expect(verdictOf(printing(...output, "1 failing"))).toEqual(["run/exit", 1]);
  });

  test.each([
    ["    retries on ENOSPC", "run/exit"],
    ["npm error code ENOSPC", "run/disk-full"],
    ["Error: ENOSPC: no space left on device, write", "run/disk-full"],
    ["Error: write ENOSPC", "run/disk-full"],
    ["  code: 'ENOSPC',", "run/disk-full"],
    ["Error: ENOSPC: System limit for number of file watchers reached", "run/exit"],
  ])("that prints %j is %s", (line, code) => {
    const { failure, prunable } = printing("  ✓ starts", line);
    expect([codeOf(failure), prunable]).toEqual([code, false]);
  });
});
