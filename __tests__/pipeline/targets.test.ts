import { expect, test } from "vitest";
import { splitPair } from "../../src/core/attributes.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { plannedDeliveries } from "../../src/job/planned-deliveries.ts";
import { createRecorder } from "../../src/log/recorder.ts";
import { allVerified } from "../../src/pipeline/outcome.ts";
import { runPipeline } from "../../src/pipeline/pipeline.ts";
import { parseSettings } from "../../src/pipeline/settings.ts";
import { tagsOf } from "../../src/request/exports.ts";

const RATE_LIMITED = "ERROR: failed to solve: failed to push r.test/b:2: 429 Too Many Requests\n";

function targetOf(name, ...options) {
  const flags = options.map(splitPair).map(([name, value]) => ({ name, value }));
  const request = { context: "/nowhere", flags, env: {}, stdinFile: null };
  return { name, request, deliveries: plannedDeliveries(request), status: "pending", imageId: null, metadata: null };
}

/** Runs a job that builds everything, except that its first run fails at the tag `refused`. */
async function runJob(targets, refused) {
  const runs = [];
  const run = async (_session, _targets, requests) => {
    runs.push(Array.from(requests, ([name, request]) => `${name}: ${tagsOf(request)}`));
    const all = [...requests];
    const at = runs.length === 1 ? all.findIndex(([, request]) => tagsOf(request).includes(refused)) : all.length;
    const recorder = createRecorder({});
    if (all[at]) recorder.write("stderr", RATE_LIMITED);
    const transcript = recorder.finish();
    const builds = new Map(all.map(([name], index) => [name, { exitCode: index < at ? 0 : 1, transcript }]));
    const failed = all[at] ? { target: all[at][0], trouble: { exitCode: 1, transcript } } : null;
    return { targets: [], transcript, builds, failed };
  };
  const log = { info() {}, warn() {} };
  const session = {
    log,
    signal: new AbortController().signal,
    redact: createRedactor([]),
    docker: { buildx: ["buildx"] },
  };
  const inputs = { "retry-delay": "0", "verify-push": "false", "verify-contents": "never" };
  const settings = parseSettings((name) => inputs[name] ?? "");
  return { runs, outcome: await runPipeline(session, { targets, run }, { ...settings, withFile: (found) => found }) };
}

test("only the unfinished targets are built again", async () => {
  const targets = [
    targetOf("a", "push", "tag=r.test/a:1"),
    targetOf("b", "push", "tag=r.test/b:1", "tag=r.test/b:2"),
    targetOf("c", "push", "tag=r.test/c:1"),
  ];
  const { runs, outcome } = await runJob(targets, "r.test/b:2");
  expect(runs[1]).toEqual(["b: r.test/b:1,r.test/b:2", "c: r.test/c:1"]);
  expect(outcome).toMatchObject({
    diagnosis: null,
    attempts: [{ failure: { reason: "rate-limited" } }, { failure: null }],
  });
  expect(outcome.targets.map(({ status }) => status)).toEqual(["finished", "finished", "finished"]);
  expect(targets.map(({ status }) => status)).toEqual(["pending", "pending", "pending"]);
});

test.each([
  [["tag=a"], []],
  [["load"], ["load null"]],
  [
    ["load", "push", "tag=a", "tag=b"],
    ["load a", "load b", "push a", "push b"],
  ],
  [
    ["output=type=docker,name=here", "output=type=image,name=there,push=true"],
    ["load here", "push there"],
  ],
  [["output=type=image,name=repo,push=true,push-by-digest=true"], ["push repo by digest"]],
  [["output=type=docker,dest=a.tar", "tag=a"], []],
  [["push", "tag=a", "call=check"], []],
])("%j delivers %j", (options, expected) => {
  const { deliveries } = targetOf("default", ...options);
  expect(deliveries.map(({ kind, name, byDigest }) => `${kind} ${name}${byDigest ? " by digest" : ""}`)).toEqual(
    expected,
  );
});

test.each([
  [[], null],
  [["verified", "verified"], true],
  [["verified", "unverified"], null],
  [["verified", "pending"], null],
  [["verified", "failed"], false],
])("targets whose loads are %j give load-verified: %j", (states, expected) => {
  expect(allVerified({ targets: states.map((state) => ({ deliveries: [{ kind: "load", state }] })) }, "load")).toBe(
    expected,
  );
});
