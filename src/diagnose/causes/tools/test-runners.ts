import type { Tool } from "../tool.ts";
import { JAVA_FRAME, JAVASCRIPT_FRAME } from "./runtimes.ts";

// biome-ignore format: a table
export const testRunners: readonly Tool[] = [
  {
    name: "pytest",
    reports: "tests",
    when: /^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^(?:FAILED|ERROR) \S+\.py\b|^ImportError while loading conftest|^=+ \d+ failed/,
    errors: [/^E {3}/, /^(?:FAILED|ERROR) \S+\.py(?:::| - )/],
    // The first of a run of `E` lines has the message, except for a syntax error, which ends with it.
    detail: /^E +File ".*(?:\n.*){0,3}?\nE {3}\w+Error/,
    refine: (texts, index) => (texts[index - 1]?.startsWith("E   ") && texts[index]?.startsWith("E") ? null : index),
    placeAfter: /^(?<path>\S+\.py):(?<line>\d+): \w+$/,
    placeBefore: /^(?<path>\S+\.py):(?<line>\d+):(?: in \S+)?$/,
    summaries: [/^(?:=+ )?\d+ (?:failed|errors?)\b.* in [\d.]+ ?s/, /^!+ (?:Interrupted|stopping after)/],
    epilogues: [/^=+ short test summary info =+$/],
  },
  {
    name: "jest",
    reports: "tests",
    when: /^FAIL +\S+\.[cm]?[jt]sx?(?: \(|$)|^Test Suites: \d+ failed/,
    errors: [/^● (?!Console$|Deprecation|Validation Warning)/, /^Jest: .* threshold .* not met/],
    // `expect(received).toBe(expected)` says less than the test's name does.
    detail: /^●.*\n\n?(?!expect\()./,
    placeAfter: JAVASCRIPT_FRAME,
    summaries: [/^Tests: +\d+ /],
    epilogues: [/^(?:Test Suites|Snapshots|Time): +\d/, /^Ran all test suites/, /^-+(?:\|-+){5}$/, /^[^|]+(?:\|[^|]+){4}\|/],
  },
  {
    name: "vitest",
    reports: "tests",
    when: /^⎯+ (?:Failed (?:Tests|Suites)|Unhandled Errors)/,
    headings: [/^FAIL +(?<test>\S.* > .+)/, /^FAIL +\S/, /^⎯+ (?:Unhandled Rejection|Uncaught Exception)/],
    placeAfter: /^❯ (?:\S+ )?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+)$/,
    summaries: [/^Tests +(?:\d+ |no tests)/],
    epilogues: [/^(?:Test Files|Start at|Duration) +\d/, /^⎯+\[\d+\/\d+\]⎯$/],
  },
  {
    name: "mocha",
    reports: "tests",
    when: /^\d+ failing$/,
    errors: [/^\d+\) /],
    refine: mochaMessage,
    placeAfter: JAVASCRIPT_FRAME,
  },
  {
    name: "go-test",
    reports: "tests",
    errors: [/^--- FAIL: /],
    refine: goTestMessage,
    placeAfter: /^(?:Error Trace:\s+)?(?<path>\/\S+\.go):(?<line>\d+)(?: \+0x\w+)?$/,
    summaries: [/^FAIL\t/],
    epilogues: [/^FAIL$/],
  },
  {
    name: "cargo-test",
    reports: "tests",
    when: /^test result: FAILED|^test \S+ \.\.\. FAILED$/,
    errors: [/^thread '.*' (?:\(\d+\) )?panicked at '/, /^note: test did not panic as expected/],
    headings: [/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/, /^---- \S+ stdout ----$/],
    refine: (texts, index) => (texts.slice(index + 1, index + 30).find((text) => /^(?:----|thread) /.test(text))?.startsWith("thread") && !/^thread /.test(texts[index - 1] ?? "") ? null : index),
    summaries: [/^test result: FAILED/, /^error: (?:test|doctest|\d+ targets?) failed/],
  },
  {
    name: "junit",
    reports: "tests",
    when: /<<< (?:FAILURE|ERROR)!|^FAILURES!!!$|^\d+ tests? completed, \d+ failed|^\S.* > .* FAILED$/,
    headings: [/^(?!Tests run:).*<<< (?:FAILURE|ERROR)!$/, /^\d+\) \S+\([\w.$]+\)$/, /^[^>\s].* > .* FAILED$/],
    placeAfter: JAVA_FRAME,
    summaries: [/^Tests run: \d+, +Failures: \d+(?!.*Time elapsed)/, /^FAILURES!!!$/, /^\d+ tests? completed, \d+ failed/, /There (?:are test failures|were failing tests)/],
  },
  {
    name: "rspec",
    reports: "tests",
    when: /^\d+ examples?, \d+ failures?|^Failure\/Error:/,
    errors: [/^Failure\/Error: /],
    headings: [/^Failure\/Error:$/],
    // An exception's class has a line of its own, and its message follows.
    detail: /^.*\n\n?[A-Z][\w:]+:\n./,
    placeAfter: /^# (?<path>[^\s:]+):(?<line>\d+)/,
    summaries: [/^\d+ examples?, \d+ failures?/, /^rspec \S+ # /],
    epilogues: [/^Finished in [\d.]+ /, /^Failed examples:$/, /^Randomized with seed/],
  },
  {
    name: "minitest",
    reports: "tests",
    when: /^\d+ (?:runs|tests), \d+ assertions, /,
    headings: [/^[\w:]+#test.* \[(?<path>[^\s:]+):(?<line>\d+)\]:?$/, /^[\w:]+#test.*:$/],
    placeAfter: /^(?<path>[^\s:]+):(?<line>\d+):in /,
    summaries: [/^\d+ (?:runs|tests), \d+ assertions, /],
  },
  {
    name: "phpunit",
    reports: "tests",
    when: /^There (?:was 1|were \d+) (?:failure|error)s?:$/,
    headings: [/^\d+\) [\w\\]+::\w+/],
    placeAfter: /^(?<path>\S+\.php):(?<line>\d+)$/,
    summaries: [/^Tests: \d+, Assertions: /],
  },
];

function indexAfter(texts: readonly string[], index: number, lines: number, pattern: RegExp): number | null {
  const offset = texts.slice(index + 1, index + 1 + lines).findIndex((text) => pattern.test(text));
  return offset === -1 ? null : index + 1 + offset;
}

/** Each failure is numbered twice: in the list of tests, and in the report, where its name ends with a colon. */
function mochaMessage(texts: readonly string[], index: number): number | null {
  const name = indexAfter(texts, index - 1, 6, /:$/);
  const inReport = texts.findIndex((text) => /^\d+ failing$/.test(text)) < index && name !== null;
  return inReport ? (indexAfter(texts, name, 2, /./) ?? index) : null;
}

const GO_MESSAGE = /^[\w.-]+\.go:\d+:/;
const GO_SEARCH_LINES = 300;

/** A test's messages follow its verdict, or with `-v` its `=== RUN`. Logs look like errors, so the last is taken. */
function goTestMessage(texts: readonly string[], index: number): number | null {
  const name = texts[index]?.split(" ")[2];
  let message = index;
  for (let at = index + 1; at < Math.min(texts.length, index + GO_SEARCH_LINES); at++) {
    const text = texts[at] ?? "";
    if (text.startsWith("panic: ")) return at;
    if (message === index && text.startsWith(`--- FAIL: ${name}/`)) return null;
    if (GO_MESSAGE.test(text)) message = at;
    else if (/^(?:--- |=== |FAIL|ok\s)/.test(text) && !text.includes(` ${name}/`)) break;
  }
  for (let at = index - 1, last = index; message === index && at >= Math.max(0, index - GO_SEARCH_LINES); at--) {
    const text = texts[at] ?? "";
    if (last === index && GO_MESSAGE.test(text)) last = at;
    if (!text.startsWith("=== ")) continue;
    if (text.endsWith(` ${name}`)) message = last;
    last = index;
  }
  // testify leaves that line empty, and puts a table below it.
  return texts[message]?.endsWith(":") ? (indexAfter(texts, message, 6, /^Error:\s/) ?? message) : message;
}
