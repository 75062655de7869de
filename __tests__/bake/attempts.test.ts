// The attempts of a Bake, against a script that plays buildx.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bakeMetadataOf } from "../../src/bake/metadata.ts";
import { targetsOf } from "../../src/bake/targets.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { debugCommandFor } from "../../src/debug/command-line.ts";
import { renderSummary } from "../../src/github/summary.ts";
import { runBake } from "../../src/pipeline/bake.ts";
import { countAttempts, resultOf } from "../../src/pipeline/outcome.ts";
import { parseSettings } from "../../src/pipeline/settings.ts";

const BUILDX = `cd "$(dirname "$0")"
case "$*" in *--print*) exec cat definition;; bake*) ;; *) exit 1;; esac
echo "$*" >>calls
for arg; do case $arg in --metadata-file=*) metadata=\${arg#*=};; esac; done
run=run-$(($(wc -l <calls)))
[ -e $run ] && . ./$run
exit 1`;

/** Each of the `runs` is a shell script for one Bake. Every target has the Dockerfile `FROM x`, `RUN one`. */
async function bake({ group, ...target }, runs, { inputs = {}, onOutput, ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "bake-attempts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const placed = Object.entries(target).map(([name, fields]) => [name, { context: folder, ...fields }]);
  const files = {
    buildx: BUILDX,
    definition: JSON.stringify({
      group: { default: { targets: Object.keys(target) }, ...group },
      target: Object.fromEntries(placed),
    }),
    Dockerfile: "FROM x\nRUN one\n",
    Copy: "FROM x\nRUN one\n",
    ...Object.fromEntries(runs.map((script, index) => [`run-${index + 1}`, script])),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const session = {
    log: { info() {}, warn() {}, relay: (work) => work(async (_, text) => onOutput?.(text)) },
    signal: new AbortController().signal,
    redact: createRedactor([]),
    docker: { buildx: ["sh", join(folder, "buildx")] },
    scratch: folder,
  };
  const given = { "retry-delay": "0", "verify-push": "false", "verify-contents": "never", ...inputs };
  const request = { remotes: [], targets: [], options: [], env: {}, stdinFile: null };
  const settings = parseSettings((name) => given[name] ?? "");
  const outcome = await runBake(
    session,
    request,
    { ...settings, withFile: (found) => found, ...options },
    (each) => each,
  );
  return {
    outcome,
    results: Object.fromEntries(outcome.targets.map((each) => [each.name, resultOf(each)])),
    calls: readFileSync(join(folder, "calls"), "utf8").trim().split("\n"),
  };
}

const prints = (...lines) => `cat >&2 <<'END'\n${lines.join("\n")}\nEND\n`;
const pushing = (name) => ({ tags: [`r.test/${name}:1`], output: ["type=registry"] });
const pushOf = (name) =>
  prints(
    `#1 [${name}] exporting to image`,
    "#1 exporting manifest sha256:11 done",
    `#1 pushing manifest for r.test/${name}:1@sha256:11 0.1s done`,
    "#1 DONE 1s",
  );
const FAILED_RUN = 'process "/bin/sh -c one" did not complete successfully: exit code: 2';
const failedRunOf = (name) =>
  prints(
    `#2 [${name} 2/2] RUN one`,
    `#2 ERROR: ${FAILED_RUN}`,
    `ERROR: target ${name}: failed to solve: ${FAILED_RUN}`,
  );
const BUSY = "failed to solve: failed to resolve source metadata for r.test/x:1: 429 Too Many Requests";

test("a failure of no target is retried for the unfinished ones, though the first target is pushed", async () => {
  const runs = [pushOf("a") + prints(`ERROR: ${BUSY}`), "exit 0"];
  const { outcome, calls } = await bake({ a: pushing("a"), b: {} }, runs);
  expect(outcome).toMatchObject({ diagnosis: null, attempts: [{ failure: { target: null } }, { failure: null }] });
  expect(calls[1]).toMatch(/ -- b$/);
});

test("a pushed target that fails as another one's context is retried, and exports nothing again", async () => {
  const base = { ...pushing("base"), "cache-to": ["type=inline"] };
  const runs = [pushOf("base") + prints(`ERROR: target app: ${BUSY}`), prints(`ERROR: target base: ${BUSY}`), "exit 0"];
  const { results, calls } = await bake({ app: { contexts: { y: "target:base" } }, base }, runs);
  expect(results).toEqual({ app: "built", base: "built" });
  expect(calls[2]).toContain("--set=base.cache-to= ");
});

test("the retry of a linked target has the token of its cache in a file, not on the command line", async () => {
  const base = { ...pushing("base"), "cache-to": ["type=inline"] };
  const app = { contexts: { y: "target:base" }, "cache-to": ["type=gha,token=hunter22"] };
  const hasToken = `for arg; do case $arg in --file=*) grep -q token=hunter22 "\${arg#*=}" && exit 0;; esac; done`;
  const { results, calls } = await bake({ app, base }, [
    pushOf("base") + prints(`ERROR: target app: ${BUSY}`),
    hasToken,
  ]);
  expect(calls.join()).not.toContain("hunter22");
  expect(results).toEqual({ app: "built", base: "built" });
});

test("a target that finished before attempt-timeout is built, and in the metadata", async () => {
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  function onOutput(text) {
    if (text.includes("DONE")) for (const [expire, ms] of timers.mock.calls) if (ms === 500_000) expire();
  }
  const options = { inputs: { "attempt-timeout": "500", "max-attempts": "1" }, onOutput };
  const { outcome, results } = await bake({ a: pushing("a"), b: {} }, [`${pushOf("a")}exec sleep 600`], options);
  expect(outcome.diagnosis.failure.kind).toBe("timeout");
  expect(results).toEqual({ a: "built", b: "interrupted" });
  expect(Object.keys(JSON.parse(bakeMetadataOf(outcome.targets)))).toEqual(["a"]);
});

test("keep-going ends when a group brings a failed target into every Bake", async () => {
  const definition = { group: { app: { targets: ["app", "db"] } }, app: { args: { A: "1" } }, db: {} };
  const { results, calls } = await bake(definition, Array(5).fill(failedRunOf("db")), { keepGoing: true });
  expect(results).toEqual({ app: "interrupted", db: "failed" });
  expect(calls).toHaveLength(2);
});

test.each([
  ["DONE 1s", "built"],
  ["CANCELED", "interrupted"],
])("a linked target whose last step is %s, when its user fails, is %s", async (end, expected) => {
  const definition = { group: { default: { targets: ["app"] } }, app: { contexts: { y: "target:base" } }, base: {} };
  const { results } = await bake(definition, [prints("#1 [base 2/2] RUN one", `#1 ${end}`) + failedRunOf("app")]);
  expect(results).toEqual({ app: "failed", base: expected });
});

test("a copy of a Dockerfile does not fail along with the original", async () => {
  const definition = { a: {}, copy: { dockerfile: "Copy" }, same: {} };
  const { results } = await bake(definition, [failedRunOf("a"), "exit 0"], { keepGoing: true });
  expect(results).toEqual({ a: "failed", copy: "built", same: "failed" });
});

const runError = (code) => FAILED_RUN.replace(/2$/, code);
const stepOf = (name, number, error) =>
  prints(`#${number} [${name} 2/2] RUN one`, `#${number} 0.1 error: in ${name}`, `#${number} ${error}`);
const lastLine = (name, error) => prints(`ERROR: target ${name}: failed to solve: ${error}`);
/** Their arguments differ, so that they share no step. */
const apart = { a: { args: { N: "a" } }, b: { args: { N: "b" } }, c: { args: { N: "c" } } };
const failuresOf = ({ targets }) => Object.fromEntries(targets.map((each) => [each.name, each.diagnosis?.failure]));

test.each([
  [false, 3, "interrupted"],
  [false, 2, "interrupted"],
  [false, 21, "interrupted"],
  [true, 3, "built"],
])(
  "targets that fail at one moment each have their own failure (keep-going: %s, code %i)",
  async (keepGoing, code, c) => {
    const together =
      stepOf("a", 1, `ERROR: ${runError(2)}`) +
      stepOf("b", 2, `ERROR: ${runError(code)}`) +
      stepOf("c", 3, "CANCELED") +
      lastLine("b", runError(code));
    const { outcome, results, calls } = await bake(apart, [together, "exit 0"], { keepGoing });
    expect(results).toEqual({ a: "failed", b: "failed", c });
    expect(outcome.diagnosis.failure.target).toBe("b");
    expect(failuresOf(outcome)).toMatchObject({
      a: { target: "a", runExitCode: 2, cause: "error: in a", line: 2 },
      b: { target: "b", runExitCode: code, cause: "error: in b", line: 2 },
    });
    expect(calls.slice(1)).toEqual(keepGoing ? [expect.stringMatching(/ -- c$/)] : []);
  },
);

test.each([
  "context canceled",
  "rpc error: code = Canceled desc = grpc: the client connection is closing",
  "no active session for abc: context deadline exceeded",
  runError(137),
])("a step that Bake stopped with %s is no failure", async (error) => {
  const { results } = await bake(apart, [stepOf("b", 3, `ERROR: ${error}`) + failedRunOf("a")]);
  expect(results).toEqual({ a: "failed", b: "interrupted", c: "interrupted" });
});

test.each([
  [true, "built", undefined],
  [false, "failed", "platform"],
])("a busy registry beside a failed RUN (keep-going: %s) leaves its target %s", async (keepGoing, b, owner) => {
  const busy = prints("#5 [b internal] load metadata for r.test/x:1", "#5 ERROR: 429 Too Many Requests");
  const { outcome, results } = await bake(apart, [busy + failedRunOf("a"), "exit 0"], { keepGoing });
  expect(results).toMatchObject({ a: "failed", b });
  expect(failuresOf(outcome).b?.owner).toBe(owner);
});

test("keep-going's runs for the other targets are no retries", async () => {
  const alone = (name) => stepOf(name, 1, `ERROR: ${runError(2)}`) + lastLine(name, runError(2));
  const summaryOf = (outcome) => renderSummary(outcome, { redact: createRedactor([]), cacheNotes: [] });
  const { outcome } = await bake(apart, ["a", "b", "c"].map(alone), { keepGoing: true });
  expect(outcome.attempts.map(({ keptGoing }) => keptGoing)).toEqual([true, true, false]);
  expect(countAttempts(outcome.attempts)).toBe(1);
  expect(summaryOf(outcome)).not.toMatch(/retried|Attempt/);

  const busy = prints("#5 [b internal] load metadata for r.test/x:1", "#5 ERROR: 429 Too Many Requests");
  const runs = [alone("a"), busy + lastLine("b", "429 Too Many Requests"), "exit 0"];
  const { outcome: retried } = await bake(apart, runs, { keepGoing: true });
  expect(countAttempts(retried.attempts)).toBe(2);
  expect(summaryOf(retried)).toMatch(/error: in a<\/td><td>went on with the other targets/);
});

test("a step that failed fails every target that shares it", async () => {
  const definition = { ...apart, likeA: apart.a, likeB: apart.b };
  const { results } = await bake(definition, [stepOf("b", 3, `ERROR: ${runError(3)}`) + failedRunOf("a")]);
  expect(results).toEqual({ a: "failed", likeA: "failed", b: "failed", likeB: "failed", c: "interrupted" });
});

test("a failed check is blamed on its own target, and the one that passed is built", async () => {
  const metadata = {
    a: { "result.statuscode": "0" },
    b: { "result.statuscode": "1" },
    c: { "result.statuscode": "0" },
  };
  const passed = "Check complete, no warnings found.";
  const failed = ["Check complete, 1 warning has been found!", "", "WARNING: SomeRule - https://docs.test/some-rule/"];
  const frame = ["Dockerfile:2", "-".repeat(20), "   2 | >>> RUN one", "-".repeat(20)];
  const report = ["a", "", passed, "", "b", "", ...failed, "Some detail", ...frame, "", "c", "", passed].join("\n");
  const run = `${prints("#1 [a internal] load build definition from Dockerfile", "#1 DONE 0s")}
    echo '${JSON.stringify(metadata)}' >"$metadata"; echo '${report}'`;
  const check = { call: "check" };
  const { outcome, results } = await bake({ a: check, b: check, c: check }, [run]);
  expect(results).toEqual({ a: "built", b: "failed", c: "built" });
  expect(outcome.diagnosis.failure).toMatchObject({ kind: "dockerfile", target: "b", line: 2 });
  expect(outcome.diagnosis.failure.message).not.toContain("no warnings");
});

test("several failed checks each have their own finding", async () => {
  const at = (line) => ({ location: { ranges: [{ start: { line } }] } });
  const failed = (result) => ({ "result.statuscode": "1", "result.json": result });
  const metadata = {
    a: failed({
      warnings: null,
      buildError: { message: "dockerfile parse error on line 2: unknown flag: x", ...at(2) },
    }),
    b: failed({ warnings: [{ ruleName: "SomeRule", ...at(1) }] }),
  };
  const run = `${prints("#1 [a internal] load build definition from Dockerfile")}echo '${JSON.stringify(metadata)}' >"$metadata"`;
  const { outcome } = await bake({ a: { call: "check" }, b: { call: "check" } }, [run]);
  expect(failuresOf(outcome)).toMatchObject({
    a: { kind: "dockerfile", line: 2, message: expect.stringContaining("unknown flag") },
    b: { kind: "dockerfile", line: 1, message: expect.stringContaining("SomeRule") },
  });
});

test("every target learns its result, also after one was refused", async () => {
  const ignored = { tags: ["r.test/a:1"], output: ["type=oci,dest=a.tar,push=true"] };
  const { outcome, results } = await bake({ a: ignored, b: pushing("b") }, [`${pushOf("b")}exit 0`]);
  expect(outcome.diagnosis.failure).toMatchObject({
    target: "a",
    message: expect.stringContaining("nothing was pushed"),
  });
  expect(results).toEqual({ a: "failed", b: "built" });
  expect(outcome.targets[1].deliveries).toMatchObject([{ state: "unverified", digest: "sha256:11" }]);
});

test("the debug command leaves the login out of a Bake file's address", async () => {
  const options = [{ name: "file", value: "https://me:hunter2@files.test/bake.hcl" }];
  const definition = { target: { app: { contexts: { x: "target:base" } }, base: {} } };
  const [{ request }] = targetsOf({ remotes: [], targets: [], options, env: {} }, definition, "");
  const session = { docker: { buildx: ["true"] }, signal: new AbortController().signal, redact: (text) => text };
  expect(await debugCommandFor(session, request, null)).toBe(
    "buildmedic debug --bake=app --file=https://files.test/bake.hcl",
  );
});
