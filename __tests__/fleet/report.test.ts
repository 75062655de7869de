import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { lineReader } from "../../src/fleet/logged-run.ts";
import { renderFleet } from "../../src/fleet/render.ts";
import { createSummary } from "../../src/fleet/sum-up.ts";
import { createTally } from "../../src/fleet/tally.ts";
import { describeBare } from "../lab/vitest.js";

const failure = (code, more) => ({ ...createFailure(code, `message of ${code}`, ""), ...more });
const attempt = (failed, remedies = {}, more = {}) => ({
  durationMs: 1000,
  failure: typeof failed === "string" ? failure(failed) : failed,
  remedies: Object.entries(remedies).map(([action, durationMs]) => ({ action, ok: true, durationMs })),
  ...more,
});
const run = (runner, attempts, { context, ...more } = {}) => ({
  version: 1,
  failure: attempts.at(-1)?.failure ?? null,
  attempts,
  context: { startedAt: "2026-03-02T10:00:00.000Z", repository: "team/app", runner, ...context },
  ...more,
});
const green = attempt(null);

function sumUp(...runs) {
  const [summary, read] = [createSummary(), lineReader()];
  for (const each of runs) summary.add(read(JSON.stringify(each))[0]);
  return summary.result();
}
const brief = (machines) => machines.map(({ name, runs, faults, failed }) => [name, runs, faults, failed]);

test("a runner is sick for its engine's faults, and not for a failed test or a registry's outage", () => {
  const report = sumUp(
    run("sound", [green]),
    run("sound", [attempt("run/exit")]),
    run("sound", [attempt("registry/unavailable")]),
    run("heals", [attempt("engine/cache-corrupt", { "prune-targeted": 1 }), attempt("run/exit")]),
    run("sound", [attempt("cancelled")]),
    run("heals", [green]),
    run("full", [attempt("engine/disk-full", { "prune-all": 1 }), attempt("load/disk-full")]),
    run("misconfigured", [], { failure: failure("config/invalid", { owner: "platform" }) }),
  );
  expect(brief(report.runners)).toEqual([
    ["full", 1, 1, 1],
    ["misconfigured", 1, 1, 1],
    ["heals", 2, 1, 0],
  ]);
  expect(report.healed).toEqual([{ code: "engine/cache-corrupt", remedies: ["prune-targeted"], runs: 1 }]);
  expect(report.failures[0]).toEqual({ owner: "app", code: "run/exit", runs: 2 });
  expect([report.builds, report.failedBuilds]).toEqual([8, 5]);
});

test("a shared builder's fault counts for that builder, whichever runner met it", () => {
  const down = attempt("engine/unavailable", { "next-builder": 0 }, { sharedBuilder: "tcp://one:1234" });
  const spare = { sharedBuilder: "tcp://two:1234" };
  const report = sumUp(
    run("a", [down, attempt(null, {}, spare)]),
    run("b", [down, attempt("load/missing", {}, spare)]),
    run("c", [attempt("engine/internal")], { context: { driver: "remote" } }),
  );
  expect(brief(report.builders)).toEqual([
    ["tcp://one:1234", 2, 2, 1],
    ["an unnamed remote builder", 1, 1, 1],
  ]);
  expect(brief(report.runners)).toEqual([["b", 1, 1, 1]]);
});

test("time is lost in repeated attempts, repairs and waits", () => {
  const limited = attempt("registry/rate-limited", { wait: 16_000 });
  const report = sumUp(
    run("a", [limited, limited, green]),
    run("a", [attempt("engine/cache-corrupt", { "prune-targeted": 700 }), attempt("engine/cache-corrupt")]),
    run("a", [attempt("run/exit")]),
  );
  expect(report.lost).toEqual({ retriesMs: 3000, repairsMs: 700, waitsMs: 32_000 });
  expect(report.healed).toEqual([{ code: "registry/rate-limited", remedies: ["wait"], runs: 1 }]);
});

test("to go on with the other targets is no retry, and heals nothing", () => {
  const [api, web] = [failure("run/exit", { target: "api" }), failure("registry/unavailable", { target: "web" })];
  const targets = [
    { name: "api", status: "failed", failure: api },
    { name: "web", status: "built", failure: null },
  ];
  const report = sumUp(run("a", [attempt(api), attempt(web, { wait: 5 }), green], { failure: api, targets }));
  expect(report).toMatchObject({
    lost: { retriesMs: 1000 },
    healed: [{ code: "registry/unavailable" }],
    failures: [{ code: "run/exit", runs: 1 }],
  });
});

test("a report that says which attempts kept going is believed, also where a retry met another target's failure", () => {
  const [api, web] = [failure("registry/unavailable", { target: "api" }), failure("run/exit", { target: "web" })];
  const targets = [api, web].map((each) => ({ name: each.target, status: "failed", failure: each }));
  const attempts = [
    [api, false],
    [web, true],
    [null, false],
  ].map(([each, keptGoing]) => attempt(each, {}, { keptGoing }));
  expect(sumUp(run("a", attempts, { failure: web, targets })).lost.retriesMs).toBe(1000);
});

test("cache misses add up by step and cause, the dearest first", () => {
  const miss = (step, durationMs, ...files) => ({
    step,
    reason: files.length > 0 ? "changed" : "unavailable",
    changes: files.map((name) => ({ kind: "file", name })),
    durationMs,
  });
  const { cacheMisses } = sumUp(
    run("a", [green], { cacheMisses: [miss("COPY . .", 60_000, ".git/index"), miss("RUN make", 70_000)] }),
    run("b", [green], { cacheMisses: [miss("COPY . .", 50_000, ".git/HEAD", ".git/logs/HEAD")] }),
  );
  expect(cacheMisses).toEqual([
    { repository: "team/app", step: "COPY . .", cause: ".git/", runs: 2, durationMs: 110_000 },
    { repository: "team/app", step: "RUN make", cause: "unavailable", runs: 1, durationMs: 70_000 },
  ]);
});

test("a tally drops its lightest rows, and says so only if one had weight", () => {
  const tally = createTally(({ faults }) => faults, 10);
  tally.row({ name: "sick", faults: 0 }).faults += 2;
  for (let index = 0; index < 100; index++) tally.row({ name: `sound-${index}`, faults: 0 });
  expect([tally.top(5), tally.isApproximate()]).toEqual([[{ name: "sick", faults: 2 }], false]);
  for (let index = 0; index < 100; index++) tally.row({ name: `once-${index}`, faults: 0 }).faults++;
  expect([tally.top(1), tally.isApproximate()]).toEqual([[{ name: "sick", faults: 2 }], true]);
  expect(tally.top(1000).length).toBeLessThanOrEqual(10);
});

test("what a build printed stays text", () => {
  const cause = "one\n::error::two \u001b[2J ##[error]three";
  const text = renderFleet(sumUp(run("::stop-commands::x", [attempt(failure("engine/internal", { cause }))])));
  expect(text).toContain("one ::error::two  [2J ## [error]three");
  expect(text).not.toMatch(/^\s*::/m);
});

describeBare("buildmedic report", (lab) => {
  const line = JSON.stringify(run("runner-é", [attempt("engine/disk-full", { "prune-all": 2000 }), green]));
  const report = (files, ...args) => lab.cli(["report", ...args], { cwd: lab.project(files) });

  test("prints what an operator acts on", async () => {
    const failed = JSON.stringify(run("other", [attempt(failure("run/exit", { cause: "FAIL: parses_dates" }))]));
    expect(await report({ a: `${line}\n`, b: `${failed}\n${line}` }, "a", "b")).toMatchObject({
      code: 0,
      stderr: "",
      stdout: `3 builds from 2026-03-02 to 2026-03-02, of which 1 failed.
Time lost: 2.0 s in attempts that were repeated, 4.0 s in repairs and 0.0 s in waits.

Sick runners
  FAULTS       NOT HEALED  RUNNER    LAST FAULT
  2 in 2 runs  0           runner-é  engine/disk-full on 2026-03-02

Failures
  RUNS  OWNER  FAILURE
  1     app    run/exit

Commonest causes
  RUNS  REPOSITORY  CAUSE
  1     team/app    FAIL: parses_dates

Healed
  RUNS  FAILURE           BY
  2     engine/disk-full  prune-all
`,
    });
  });

  test("skips what is no report, and keeps the report that follows a cut one", async () => {
    const log = [line.slice(0, 90) + line, "", '{"version":2}', '{"version":1,"attempts":7}', line].join("\n");
    const { code, stdout, stderr } = await report({ log }, "--json", "log");
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { builds: 2, skipped: 3 }]);
    expect(stderr.trimEnd().split("\n")).toEqual([
      "warning: skipped log:1: it is cut short, or is not JSON",
      "warning: skipped log:3: a later release of buildmedic wrote it",
      "warning: skipped log:4: it is not a report",
    ]);
  });

  test("reads logs as Windows saves them", async () => {
    const cwd = lab.project({ crlf: `\ufeff${line}\r\n\r\n${line}\r\n` });
    writeFileSync(join(cwd, "utf-16"), `\ufeff${line}\r\n`, "utf16le");
    const { stdout, stderr } = await lab.cli(["report", "--json", "crlf", "utf-16", "-"], { cwd, input: line });
    expect([stderr, JSON.parse(stdout).runners]).toMatchObject(["", [{ name: "runner-é", runs: 4 }]]);
  });

  test("reads the first release's reports, which have no date for --since", async () => {
    const { kind, reason, owner, message } = failure("engine/cache-corrupt");
    const remedies = [{ action: "prune-targeted", ok: true, removed: ["id"], freedBytes: 1 }];
    const attempts = [{ durationMs: 412, failure: { kind, reason, owner, message }, remedies }, green];
    const ago = (days) => run("a", [green], { context: { startedAt: new Date(Date.now() - days * 864e5) } });
    const log = [{ version: 1, failure: null, attempts }, ago(8), ago(6)]
      .map((each) => JSON.stringify(each))
      .join("\n");
    const [all, week] = await Promise.all([
      report({ log }, "--json", "log"),
      report({ log }, "--json", "--since", "7", "log"),
    ]);
    expect(JSON.parse(all.stdout)).toMatchObject({ builds: 3, healed: [{ runs: 1 }], lost: { retriesMs: 412 } });
    expect([JSON.parse(week.stdout).builds, week.stderr]).toEqual([
      1,
      expect.stringContaining("1 report without a date"),
    ]);
  });

  test.each([
    [["missing"], "cannot read missing"],
    [["."], "cannot read ."],
    [["--since", "7d", "log"], '--since takes a number of days, not "7d"'],
    [[], "report got no log to read"],
  ])("refuses %j", async (args, message) => {
    expect(await report({}, ...args)).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
  });
});
