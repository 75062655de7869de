import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { explainCommand } from "../../src/cli/explain.ts";

const folder = mkdtempSync(join(tmpdir(), "explain-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const FAILED =
  "Step 2/2 : RUN make\n ---> Running in 0123456789ab\noops\nThe command '/bin/sh -c make' returned a non-zero code: 2\n";

async function run(...args) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  expect(await explainCommand(args)).toBe(0);
  return log.mock.lastCall[0];
}

function saved(content) {
  writeFileSync(join(folder, "build.log"), content);
  return join(folder, "build.log");
}

test("explains a file, even one with bytes that are not UTF-8", async () => {
  expect(await run(saved(Buffer.concat([Buffer.from([0xff, 0xc3, 0x0a]), Buffer.from(FAILED)])))).toBe(
    "cause: oops\nRUN failed with exit code 2 (run/exit)\n  Step 2/2 : RUN make\n  | oops\nhelp: open a shell in this step with: buildmedic debug",
  );
});

test.each([[["--json"]], [["--json", "-"]]])("%j prints the failure in standard input", async (args) => {
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(FAILED)], { objectMode: false }));
  expect(JSON.parse(await run(...args))).toEqual({
    kind: "run",
    reason: "exit",
    owner: "app",
    message: "RUN failed with exit code 2",
    cause: "oops",
    sources: [],
    hint: expect.any(String),
    transient: null,
    runExitCode: 2,
    step: "Step 2/2 : RUN make",
    file: null,
    line: null,
    endLine: null,
    target: null,
    changes: null,
  });
});

test("a build that succeeded is null", async () => {
  const file = saved("Step 1/1 : FROM a\n ---> 0123456789ab\nSuccessfully built 0123456789ab\n");
  expect(await run("--json", file)).toBe("null");
  expect(await run(file)).toBe("The build succeeded.");
});

test.each([
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
  ["UTF-8", (text) => Buffer.from(text)],
])("reads %s with a byte order mark, also one byte at a time", async (_, encode) => {
  const bytes = encode(`\ufeff${FAILED.replace("oops", "Größe 上 ✗ 🐳").replaceAll("\n", "\r\n")}`);
  expect(JSON.parse(await run("--json", saved(bytes))).cause).toBe("Größe 上 ✗ 🐳");
  const chunks = Array.from(bytes, (byte) => Buffer.from([byte]));
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(chunks));
  expect(JSON.parse(await run("--json")).cause).toBe("Größe 上 ✗ 🐳");
});

const START = '#0 building with "default" instance using docker driver';
const ended = (code) => `process "/bin/sh -c make" did not complete successfully: exit code: ${code}`;
const failedStep = (number, label, code) => [
  `#${number} [${label}2/2] RUN make`,
  `#${number} 0.1 error: number ${code}`,
  `#${number} ERROR: ${ended(code)}`,
];
const failing = (code) => [START, ...failedStep(5, "", code), `ERROR: failed to solve: ${ended(code)}`];
const passing = [START, "#5 [2/2] RUN make", "#5 DONE 1.0s", "#6 exporting to image", "#6 DONE 0.1s"];
const viewed = (job, line) => `${job}\tBuild\t2025-03-01T10:00:00.1234567Z ${line}`;
const inTurn = (jobs, prefixed = viewed) =>
  Object.entries(jobs).flatMap(([job, lines]) => lines.map((line, index) => ({ index, text: prefixed(job, line) })));
const interleaved = (lines) => lines.toSorted((a, b) => a.index - b.index);
const logOf = (lines) => saved(lines.map(({ text }) => `${text}\n`).join(""));
const matrix = {
  lint: ["npm warn no space left on device"],
  "build (stopped)": [...passing.slice(0, 2), "##[error]The operation was canceled."],
  "build (a)": failing(2),
  "build (b)": failing(3),
  "build (c)": passing,
};

test.each([
  ["one after another", inTurn(matrix), ""],
  [
    "partly in colour",
    inTurn(matrix, (job, line) => `${line.startsWith("ERROR") ? "\x1b[31m" : ""}${viewed(job, line)}`),
    "",
  ],
  ["interleaved", interleaved(inTurn(matrix)), ""],
  ["under act", interleaved(inTurn(matrix, (job, line) => `[CI/${job.padEnd(16)}]   | ${line}`)), "CI/"],
])("explains each failed job of a matrix, %s", async (_, lines, workflow) => {
  const file = logOf(lines);
  const { failures, ...first } = JSON.parse(await run("--json", file));
  expect(failures).toMatchObject([
    { job: `${workflow}build (a)`, runExitCode: 2, cause: "error: number 2" },
    { job: `${workflow}build (b)`, runExitCode: 3, cause: "error: number 3" },
    { job: `${workflow}build (stopped)`, runExitCode: null },
  ]);
  expect(first).toEqual(failures[0]);
  expect(await run(file)).toMatch(
    /^job .*\(a\):\ncause: error: number 2\n.*\n\njob .*\(b\):\ncause: error: number 3\n/s,
  );
});

test.each([
  ["every build passed", { a: passing, lint: ["##[error]Process completed with exit code 1."] }, null],
  [
    "a step built after one had failed",
    { a: [...failing(2), "##[error]Process completed with exit code 1.", "##[group]Run make", ...passing] },
    "run",
  ],
  ["a step built again by itself", { a: [...failing(2), ...passing] }, null],
  ["no job built anything", { a: ["hello"], b: ["hello"] }, "unknown"],
  [
    "a build could not start",
    {
      a: [
        "ERROR: Cannot connect to the Docker daemon at unix:///var/run/docker.sock.",
        "##[error]Process completed with exit code 1.",
      ],
      b: passing,
    },
    "engine",
  ],
])("a run in which %s", async (_, jobs, kind) => {
  expect(JSON.parse(await run("--json", logOf(inTurn(jobs))))?.kind ?? null).toBe(kind);
});

test("explains each of more jobs than it keeps open", async () => {
  const jobs = Object.fromEntries(Array.from({ length: 1500 }, (_, index) => [`job ${index}`, failing(2)]));
  const { failures } = JSON.parse(await run("--json", logOf(inTurn(jobs))));
  expect(failures.map(({ job }) => job)).toEqual(Object.keys(jobs));
});

test("explains each failed target of a Bake", async () => {
  const steps = [...failedStep(5, "a stage-0 ", 2), ...failedStep(6, "b stage-0 ", 3)];
  const file = saved([START, ...steps, `ERROR: target b: failed to solve: ${ended(3)}`].join("\n"));
  expect(JSON.parse(await run("--json", file)).failures).toMatchObject([
    { target: "b", runExitCode: 3, cause: "error: number 3" },
    { target: "a", runExitCode: 2, cause: "error: number 2" },
  ]);
});

test.each([
  [[join(folder, "none.log")], /^cannot read .*none\.log: ENOENT/],
  [[folder], /^cannot read .*EISDIR/],
  [["a", "b"], /^explain reads one log, but got 2$/],
  [["--yaml"], /^Unknown option '--yaml'$/],
])("refuses %j", async (args, message) => {
  await expect(explainCommand(args)).rejects.toMatchObject({
    failure: { kind: "config", message: expect.stringMatching(message) },
  });
});
