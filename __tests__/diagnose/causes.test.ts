import { readdirSync, readFileSync } from "node:fs";
import { stripVTControlCharacters as stripColour } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { codeOf } from "../../src/core/failure.ts";
import { tools } from "../../src/diagnose/causes/tools.ts";
import { renderDiagnosis } from "../../src/diagnose/render.ts";
import { createStepOutput } from "../../src/log/step-output.ts";
import { diagnoseLive, explain } from "./logs.ts";

const folder = new URL("../fixtures/causes/", import.meta.url);
const names = readdirSync(folder).map((file) => file.replace(".yml", ""));
const cases = names.flatMap((tool) =>
  parse(readFileSync(new URL(`${tool}.yml`, folder), "utf8")).map((entry) => ({ tool, ...entry })),
);
const outputOf = (tool, name) => cases.find((entry) => entry.tool === tool && entry.name === name).output;

function buildKit(output, { command = "./step", exitCode = 1 } = {}) {
  const error = `process ${JSON.stringify(`/bin/sh -c ${command}`)} did not complete successfully: exit code: ${exitCode}`;
  const lines = output.split("\n").map((line) => `#5 0.123 ${line}\n`);
  return { stderr: `#5 [2/2] RUN ${command}\n${lines.join("")}#5 ERROR: ${error}\nERROR: failed to solve: ${error}\n` };
}

function legacy(output, { command = "./step", exitCode = 1 } = {}) {
  return {
    stdout: `Step 1/1 : RUN ${command}\n ---> Running in 0123456789ab\n${output}\n`,
    stderr: `The command '/bin/sh -c ${command}' returned a non-zero code: ${exitCode}\n`,
  };
}

const failed = (output, run = {}) => diagnoseLive(buildKit(output, run));
const verdictOf = ({ failure }) => [codeOf(failure), failure.cause];
const withoutTestName = (cause) => cause.replace(/^\S+\.test\.\w+ > .*?: /, "");
const repeat = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const placesOf = ({ places }) =>
  places.map(({ directory, path, line, column }) =>
    [directory && `${directory} > `, `${path}:${line}`, column && `:${column}`].join(""),
  );

test("each tool has one fixture, and each fixture one tool", () => {
  expect(names.toSorted()).toEqual([...tools.map(({ name }) => name), "general"].sort());
});

test.each(tools)("the fixture of $name uses its entry", ({ name, errors = [], headings = [], margin }) => {
  const lines = cases.filter(({ tool }) => tool === name).flatMap(({ output }) => output.split("\n"));
  const words = lines.map((line) =>
    stripColour(line)
      .trim()
      .replace(margin ?? "", ""),
  );
  expect(words.some((line) => [...errors, ...headings].some((pattern) => pattern.test(line)))).toBe(true);
});

test.each(cases)("$tool: $name", ({ output, cause, code, hint = "open a shell", places = [], transient, ...run }) => {
  const diagnosis = failed(output, run);
  expect(verdictOf(diagnosis)).toEqual([code, cause]);
  if (code === "run/exit" || hint !== "open a shell") expect(diagnosis.failure.hint).toContain(hint);
  expect(placesOf(diagnosis)).toEqual(places);
  if (transient !== undefined) expect(diagnosis.failure.transient).toBe(transient);
  expect(diagnosis.output.map((line) => line.trim())).toContain(withoutTestName(cause));
  expect(diagnosis.output.filter((line) => !/^\[\d+ lines? skipped\]$/.test(line)).length).toBeLessThanOrEqual(20);

  const { stdout, stderr } = legacy(output, run);
  expect(verdictOf(diagnoseLive({ stdout, stderr }))).toEqual([code, cause]);
  expect(verdictOf(failed(output.replaceAll("\n", "\r\n"), run))).toEqual([code, cause]);
  if (output.includes("\r")) return;
  expect(verdictOf(explain(buildKit(output, run).stderr))).toEqual([code, cause]);
  expect(codeOf(explain(stdout + stderr).failure)).toBe(code);
});

describe("however far from the end", () => {
  const passes = repeat(
    3000,
    (index) => `=== RUN   TestN${index}\n    n_test.go:9: error: try ${index} failed\n--- PASS: TestN${index} (0.00s)`,
  );
  const work = repeat(2500, (index) => `processed item ${index}`);

  test("a failed test among passing ones that log errors", () => {
    const failure = "=== RUN   TestSum\n    sum_test.go:8: got 4, want 3\n--- FAIL: TestSum (0.00s)\n";
    const diagnosis = failed(`${passes}${failure}${passes}FAIL\nFAIL\texample.com/app\t1.2s\nFAIL`);
    expect(diagnosis.failure.cause).toBe("sum_test.go:8: got 4, want 3");
    expect(diagnosis.output.slice(-2)).toEqual(["[8999 lines skipped]", "FAIL\texample.com/app\t1.2s"]);
  });

  test.each([
    ["gcc", "clang"],
    ["go", "compile errors"],
    ["rustc", "type errors"],
    ["tsc", "in colour"],
    ["pytest", "two failures"],
    ["jest", "a failure before the coverage table"],
    ["vitest", "an assertion"],
    ["cargo-test", "an assertion"],
    ["junit", "alone"],
    ["rspec", "an expectation"],
    ["python", "a traceback"],
  ])("%s: %s", (tool, name) => {
    const [alone, buried] = [failed(outputOf(tool, name)), failed(work + outputOf(tool, name) + work)];
    expect([buried.failure.cause, buried.places]).toEqual([alone.failure.cause, alone.places]);
  });

  test("an unknown tool's error", () => {
    expect(failed(`${work}ERROR: the schema has no table orders\n${work}`).failure.cause).toContain("no table orders");
  });

  test("what is kept is bounded, and no line of it is cut", () => {
    const output = createStepOutput();
    const words = ["error: a", "FAIL", "panic: b", "TypeError", "ERR!", "Killed", "not found", "--- FAIL"];
    for (let index = 0; index < 100_000; index++) output.add(`${words[(index >> 4) % 8]} `.padEnd(1500, "x"));
    const lines = output.lines();
    expect(lines.length).toBeLessThan(700);
    expect(lines.filter(({ text }) => text.length !== 1500)).toEqual([]);
    expect(lines.at(-1).number).toBe(100_000);
  });
});

// biome-ignore format: a table
test.each([
  ["run/exit", "a warning that the tool got over", "npm warn tarball ECONNRESET\nsrc/a.ts(1,1): error TS2304: Cannot find name 'x'."],
  ["run/exit", "a retry that worked, before a silent failure", "WARNING: Retrying after Read timed out.\nSuccessfully installed kit-1.0"],
  ["run/exit", "an error that the next try got over", "curl: (6) Could not resolve host: a.example.com\nDownloaded kit from the second mirror"],
  ["run/exit", "a passing fault before another error", "error: connection timed out\nerror: the port must be a number"],
  ["run/exit", "an update that failed, and one that worked", "W: Failed to fetch http://a.example.com/InRelease  Temporary failure resolving 'a.example.com'\nFetched 9 MB in 1s\nE: Unable to locate package python"],
  ["run/exit", "the step's own loopback", "curl: (7) Failed to connect to localhost port 8080: Connection refused"],
  ["run/exit", "a database that no build has", "Error: getaddrinfo ENOTFOUND postgres"],
  ["run/exit", "a migration without its database", "Error: connect ECONNREFUSED 10.0.0.5:5432"],
  ["run/exit", "a host that was shut down", "Could not resolve host: mirrorlist.centos.example"],
  ["run/exit", "a test that expects a full disk", "--- FAIL: TestSave (0.00s)\n    a_test.go:4: got nil, want no space left on device"],
  ["run/exit", "a line of source that a compiler quotes", 'a.cc:9:3: error: no matching function\n  THROW(RangeError, "Out of memory")\n  ^\nmake: *** [a.o] Error 1'],
  ["run/exit", "a numbered line of source", 'a.c:9:3: error: too few arguments\n    9 |   die("connection refused")'],
  ["run/network", "a resolver on the loopback", "go: a.example.com/kit@v1.0.0: dial tcp: lookup a.example.com on 127.0.0.11:53: server misbehaving"],
  ["run/network", "a script's word on a failed download", "curl: (28) Operation timed out\nFailed to download the toolchain"],
  ["run/network", "a cut clone", "error: RPC failed; curl 18 transfer closed\nfatal: early EOF\nfatal: index-pack failed"],
  ["run/network", "an unknown tool", "fetching index\nkitctl: read tcp 10.0.0.2:4000: connection reset by peer"],
  ["run/disk-full", "the errors that follow a full disk", "as: write failed: No space left on device\nmain.c:9:1: fatal error: cannot close file\nmake: *** [main.o] Error 1"],
  ["run/disk-full", "a test that fills the disk", "--- FAIL: TestSave (0.00s)\n    a_test.go:4: write /tmp/a: no space left on device"],
  ["run/out-of-memory", "a compiler that was killed", "g++: fatal error: Killed signal terminated program cc1plus\ncompilation terminated.\nmake: *** [a.o] Error 1"],
])("%s after %s", (code, _name, output) => {
  expect(codeOf(failed(output).failure)).toBe(code);
});

test.each([
  ["curl -sf https://a.example.com/kit -o kit", 6, "run/network", /^curl -sf prints no errors.*resolve host$/],
  ["curl -sf https://a.example.com/kit -o kit", 22, "run/exit", /HTTP error$/],
  ["curl -s localhost:8080/health", 7, "run/exit", /could not connect/],
  ["wget -q https://a.example.com/kit", 4, "run/network", /^wget -q prints no errors/],
])("a silent %s that exits %i", (command, exitCode, code, cause) => {
  expect(verdictOf(failed("", { command, exitCode }))).toEqual([code, expect.stringMatching(cause)]);
});

test("a RUN that printed nothing, or was killed, has no cause", () => {
  expect(verdictOf(failed("", { exitCode: 4 }))).toEqual(["run/exit", null]);
  const killed = failed("error: a warm-up failed\ncompiling", { exitCode: 137 });
  expect([...verdictOf(killed), killed.output.at(-1)]).toEqual(["run/out-of-memory", null, "compiling"]);
});

test.each([
  ["jest", "a failure before the coverage table", /Received: 2/, /% Stmts|Ran all test suites/],
  ["npm", "no lock file", /npm-shrinkwrap/, /Usage|A complete log/],
  ["maven", "a repository that is down", /BUILD FAILURE/, /Re-run Maven|Total time/],
  ["pip", "a setup.py that fails", /in <module>/, /not a problem with pip/],
])("the excerpt of %s (%s) keeps the context and drops the epilogue", (tool, name, kept, dropped) => {
  const excerpt = failed(outputOf(tool, name)).output.join("\n");
  expect(excerpt).toMatch(kept);
  expect(excerpt).not.toMatch(dropped);
});

test("the cause is on the first line, and long lines do not push it out of the excerpt", () => {
  const long = repeat(30, (index) => `  note ${index} ${"x".repeat(900)}`);
  const text = renderDiagnosis(
    failed(`a.c:1:1: error: no type named 'T'\n${long}make: *** [a.o] Error 1`, { exitCode: 2 }),
  );
  expect(text.split("\n")[0]).toBe("cause: a.c:1:1: error: no type named 'T'");
  expect(text).toContain("\n  | a.c:1:1: error: no type named 'T'\n");
  expect(text.length).toBeLessThan(4096);
});

test("any mix of tools' lines gives a cause that is one of them, and is in the excerpt", () => {
  const lines = cases.flatMap(({ output }) => stripColour(output).split("\n")).filter((line) => !line.includes("\r"));
  const check = (picked) => {
    const { failure, output } = failed(picked.join("\n"));
    if (failure.cause === null) return;
    expect(picked.some((line) => line.includes(withoutTestName(failure.cause)))).toBe(true);
    expect(output.some((line) => line.includes(withoutTestName(failure.cause)))).toBe(true);
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...lines), { maxLength: 60, size: "max" }), check), {
    seed: 1,
    numRuns: 300,
  });
});
