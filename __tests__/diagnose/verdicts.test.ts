import { describe, expect, test } from "vitest";
import { codeOf } from "../../src/core/failure.ts";
import { asEmulated, needsEmulator } from "../../src/diagnose/emulation.ts";
import { renderDiagnosis } from "../../src/diagnose/render.ts";
import { withEmulation } from "../../src/pipeline/diagnose-emulation.ts";
import { nextTreatment, noProgress } from "../../src/recover/policy.ts";
import { diagnoseLive, explain, readFixtures } from "./logs.ts";

const inStep = (name, progress, error) =>
  `#5 ${name}\n${progress}#5 ERROR: ${error}\n------\n > ${name}:\n------\nERROR: failed to build: failed to solve: ${error}\n`;
const inPush = (error) =>
  inStep("exporting to image", "#5 pushing layers 1.0s done\n", `failed to push r.example.com/shop:1: ${error}`);
const inPull = (error) => inStep("[internal] load metadata for r.example.com/base:1", "", error);
const answer = (request, status) => `unexpected status from ${request}: ${status}`;
const upload = "POST request to https://r.example.com/v2/shop/blobs/uploads/";
const token = (kind, scope, status) =>
  inPull(
    `failed to authorize: failed to fetch ${kind} token: ${answer(`GET request to https://r.example.com/token?scope=repository%3A${scope}%3Apull`, status)}`,
  );

function treatmentsOf(diagnosis) {
  const policy = { retryOn: new Set(["auto"]), retryOnOutput: [], maxAttempts: 3, prune: "auto" };
  const first = nextTreatment(diagnosis, 1, noProgress, policy);
  const second = first && nextTreatment(diagnosis, 2, first.progress, policy);
  return [first, second].flatMap((choice) => choice?.treatment ?? []);
}

// biome-ignore format: a table
test.each([
  ["a rate limit in a 403's body", inPush('denied: permission_denied: Error from intermediary with HTTP status code 403 "Forbidden" - with-body: {\n  "message": "You have exceeded a secondary rate limit."\n}'), "rate-limited", true, 2, "wait"],
  ["a rate limit below the status", inPush(`${answer(upload, "403 Forbidden")}\nslow down: this account is being throttled`), "rate-limited", true, 2, "wait"],
  ["a blob that was just sent", inPush("unknown: blob unknown to registry - sha256:0a1b"), "unavailable", true, 2, "provenance: false"],
  ["a token server's 503", token("oauth", "shop", "503 Service Unavailable"), "unavailable", true, 2, "status"],
  ["a token server's 404", token("anonymous", "shop", "404 Not Found"), "unavailable", null, 2, "token server"],
  ["no token for an official image", token("anonymous", "library%2Fbase", "401 Unauthorized"), "unavailable", null, 2, "token server"],
  ["a login that the token server refuses", token("oauth", "shop", "401 Unauthorized"), "denied", null, 1, "outage"],
  ["no token for a private image", token("anonymous", "shop", "403 Forbidden"), "denied", false, 0, "log in"],
  ["a connection that broke", inPush('failed to do request: Put "https://r.example.com/v2/shop/blobs/uploads/1": write: broken pipe'), "unavailable", true, 2, "build again"],
  ["a name that does not resolve", inPull('failed to do request: Head "https://r.example.com/v2/base/manifests/1": dial tcp: lookup r.example.com: no such host'), "unavailable", null, 2, "DNS"],
  ["a quota below the status", inPush(`${answer(upload, "403 Forbidden")}\ndenied: storage quota reached for this project`), "denied", false, 0, "delete old images"],
  ["a refused attestation", inPush("denied: unknown manifest class for application/vnd.oci.empty.v1+json"), "denied", false, 0, "provenance: false"],
  ["an image named like a limit", inPull("pull access denied for acme/ratelimit-quota, repository does not exist"), "denied", false, 0, "no public image"],
])("a registry: %s", (_name, log, reason, transient, retries, hint) => {
  for (const diagnosis of [explain(log), diagnoseLive({ stderr: log })]) {
    expect(diagnosis).toMatchObject({ prunable: false, failure: { kind: "registry", reason, transient } });
    expect(diagnosis.failure.hint).toContain(hint);
    expect(diagnosis.failure.message).toContain(log.trim().split("\n").at(-1).slice(-15));
    expect(treatmentsOf(diagnosis)).toEqual(Array(retries).fill("back-off"));
  }
});

// biome-ignore format: a table
test.each([
  ["error while interpolating services.web.image: required variable TAG is missing a value", "config/invalid", "set the variable"],
  ["env file /srv/shop/.env not found: stat /srv/shop/.env: no such file or directory", "config/invalid", "required: false"],
  ["no configuration file provided: not found", "config/invalid", "with -f"],
  ["yaml: line 4: did not find expected key", "config/invalid", "compose config"],
  ["no such service: wbe", "config/invalid", "compose config"],
  ["compose build requires buildx 0.17 or later", "config/unsupported", "upgrade the buildx"],
  ['ERROR: docker-bake.hcl:3,3-6: Unsupported argument; An argument named "tag" is not expected here.', "config/invalid", "--print"],
  ["Error: no Containerfile or Dockerfile specified or found in context directory, /srv/shop", "config/invalid", "-f"],
  ["Cannot connect to Podman. Please verify your connection to the Linux system", "engine/unavailable", "podman machine start"],
  ["Error: cannot re-exec process", "engine/internal", "user namespaces"],
  ["ERROR: Error response from daemon: client version 1.41 is too old. Minimum supported API version is 1.44", "engine/unavailable", "upgrade buildx"],
  ["ERROR: Error response from daemon: client version 1.52 is too new. Maximum supported API version is 1.43", "engine/unavailable", "upgrade Docker"],
])("outside any step: %s", (error, code, hint) => {
  for (const { failure, prunable } of [explain(error), diagnoseLive({ stderr: `${error}\n` })])
    expect([codeOf(failure), failure.hint, prunable]).toEqual([code, expect.stringContaining(hint), false]);
});

test.each([
  [
    "$ docker compose build\nservices.web.ports has an invalid value",
    "config/invalid",
    "services.web.ports has an invalid value",
  ],
  ["#1 [internal] load local bake definitions\n#1 DONE 0.0s\nthe moon is not full", "unknown", "the moon is not full"],
  ["$ podman build .\nError: the moon is full", "unknown", "the moon is full"],
  ["$ docker compose build\nall is well", "unknown", "found no Docker build in this text"],
])("what no table knows is given in its own words: %j", (log, code, message) => {
  const { failure } = explain(log);
  expect([codeOf(failure), failure.message]).toEqual([code, message]);
});

function failedRun(output, exitCode = 1, shell = "/bin/sh") {
  const error = `process "${shell} -c make" did not complete successfully: exit code: ${exitCode}`;
  return explain(inStep("[linux/arm64 2/2] RUN make", `#5 0.1 ${output}\n`, error));
}

/** The log alone does not tell these from a mistake of the user's. */
const BEYOND_THE_LOG = [
  "buildah-panics-in-run",
  "compose-default-target-regression",
  "openshift-push-unauthorized-at-times",
];

const reports = ["failures-4.jsonl", "failures-5.jsonl"].flatMap(readFixtures);

test.each(reports.filter(({ id }) => !BEYOND_THE_LOG.includes(id)))("$id", (label) => {
  const { failure } = explain(label.log);
  expect(failure).toMatchObject({ kind: label.kind, runExitCode: label.runExitCode, line: label.line });
  expect(label.reasons).toContain(failure.reason);
  expect(failure.cause ?? "").toContain(label.cause ?? "");
  expect(failure.hint).toContain(label.hint ?? "");
  if (label.transient !== null) expect(failure.transient).not.toBe(!label.transient);
});

test.each([
  ["", "engine/internal"],
  ["target web: ", "config/invalid"],
])("two exports that name an image at once are built again: %j", (target, code) => {
  const error = 'image "r.example.com/shop:1": already exists';
  const log = inStep("exporting to image", "#5 naming to r.example.com/shop:1 done\n", error);
  const diagnosis = diagnoseLive({ stderr: log.replace("failed to build: ", target) });
  expect([codeOf(diagnosis.failure), diagnosis.failure.transient]).toEqual([code, true]);
  expect(treatmentsOf(diagnosis)).toEqual(["retry"]);
});

test("a passing fault stays one when it hits the cache's export", () => {
  const { failure } = explain(inStep("exporting cache to registry", "", answer(upload, "502 Bad Gateway")));
  expect([codeOf(failure), failure.transient, failure.hint]).toEqual([
    "cache/export-failed",
    true,
    expect.stringContaining("build again"),
  ]);
});

describe("emulation", () => {
  const builtIn = "/dev/.buildkit_qemu_emulator /bin/sh";

  test.each([
    ["qemu: uncaught target signal 11 (Segmentation fault) - core dumped", 139, "/bin/sh", "the emulator may be"],
    ["starting", 132, builtIn, "the emulator may be"],
    ["a.c:1:1: error: no type named 'T'", 2, builtIn, "open a shell"],
  ])("is named, and suspected only of a crash: %s", (output, exitCode, shell, hint) => {
    const { failure } = failedRun(output, exitCode, shell);
    expect(failure.message).toBe(`RUN failed with exit code ${exitCode} under QEMU emulation`);
    expect(failure.hint).toContain(hint);
  });

  test("is not guessed from a step's platform, nor named when it was missing", () => {
    expect(failedRun("Segmentation fault", 139).failure.message).toBe("RUN failed with exit code 139");
    const unemulated = failedRun("exec /bin/sh: exec format error");
    expect(asEmulated(unemulated, "emulation")).toBe(unemulated);
  });

  test.each([
    [["linux/amd64"], " under emulation of linux/arm64"],
    [["linux/arm64"], ""],
    [["linux/amd64", "linux/arm64"], ""],
  ])("is found by asking a builder whose nodes are %j", async (nodes, said) => {
    const text = `Name: b\nDriver: docker-container\n${nodes.map((own, n) => `Name: b${n}\nPlatforms: ${own}, linux/riscv64\n`).join("")}`;
    const session = { docker: { buildx: ["sh", "-c", 'printf %s "$0"', text] }, signal: new AbortController().signal };
    const { failure } = await withEmulation(session, { flags: [] }, failedRun("oops"), { builder: null });
    expect(failure.message).toBe(`RUN failed with exit code 1${said}`);
  });

  test.each([
    ["linux/arm64", "linux/amd64", true],
    ["linux/s390x", "linux/ppc64le", true],
    ["linux/amd64/v3", "linux/amd64", false],
    ["linux/386", "linux/amd64", false],
    ["linux/arm/v7", "linux/arm64", false],
    ["local", "linux/amd64", false],
  ])("of %s on %j: %s", (platform, native, expected) => expect(needsEmulator(platform, native)).toBe(expected));
});

test.each([
  ["curl: (22) The requested URL returned error: 503", true, "note: a re-run is likely to pass"],
  ["a.c:1:1: error: no type named 'T'", false, "note: a re-run will not help"],
  ["curl: (6) Could not resolve host: a.example.com", null, undefined],
  ["--- FAIL: TestSum (0.00s)", null, undefined],
])("whether a re-run helps after %s is %s", (output, transient, note) => {
  const diagnosis = failedRun(output);
  expect(diagnosis.failure.transient).toBe(transient);
  expect(/^note: .*/m.exec(renderDiagnosis(diagnosis))?.[0]).toBe(note);
});
