import { describe, expect, test } from "vitest";
import { engineLogs, explain, savedLogs, verdictOf } from "./logs.ts";

test.each(savedLogs)("$id", ({ log, kind, reasons, runExitCode, line, cause, sourceFile, sourceLine, transient }) => {
  const { failure, places } = explain(log);
  if (cause) expect(failure.cause).toContain(cause);
  if (sourceFile) expect([places[0].path.replace(/^\.\//, ""), places[0].line]).toEqual([sourceFile, sourceLine]);
  expect(failure).toMatchObject({ kind, runExitCode, line });
  expect(reasons).toContain(failure.reason);
  if (transient !== undefined) expect([transient, null]).toContain(failure.transient);
  expect(failure.message).toMatch(/^\S.*$/);
  expect(failure.hint).toMatch(/^\w.{20,}$/);
});

const eachLine = (change) => (log) => log.split("\n").map(change).join("\n");
const cutAt = (width) => eachLine((line) => line.match(new RegExp(`.{1,${width}}`, "g"))?.join("\n") ?? "");
const foldAt = (width) =>
  eachLine(
    (line) =>
      line
        .match(new RegExp(`.{1,${width}}(?= |$)|.{${width}}`, "g"))
        ?.map((part) => part.trim())
        .join("\n") ?? "",
  );
const chatter = "npm warn connection refused, no space left on device\n".repeat(200);

const habits = {
  CRLF: (log) => log.replaceAll("\n", "\r\n"),
  CR: (log) => log.replaceAll("\n", "\r"),
  BOM: (log) => `\ufeff${log}`,
  "no-break spaces": (log) => log.replaceAll(" ", "\u00a0"),
  "spaces of other widths": eachLine((line, index) => line.replaceAll(" ", "\u2002\u2009\u202f\u3000"[index % 4])),
  "zero-width marks and soft hyphens": eachLine((line) => `\u200e${line.replace(/\b/g, "\u200b")}\u00ad\u2060`),
  "Unicode's line separator": (log) => log.replaceAll("\n", "\u2028"),
  colour: eachLine((line) => `\x1b[0m\x1b[31m${line}\x1b[0m`),
  indentation: eachLine((line) => `    ${line}  `),
  "blank lines": (log) => log.replaceAll("\n", "\n\n"),
  "GitHub's timestamps": eachLine((line) => `2025-03-01T10:00:00.1234567Z ${line}`),
  "gh run view": eachLine((line) => `build\tBuild the image\t2025-03-01T10:00:00.1234567Z ${line}`),
  "GitLab's timestamps": eachLine((line) => `2025-03-01T10:00:00.123456Z 01E ${line}`),
  "Jenkins' timestamps": eachLine((line) => `10:00:00  ${line}`),
  "Cloud Build": eachLine((line) => `Step #1 - "image": ${line}`),
  act: eachLine((line) => `[CI/build]   | ${line}`),
  "cut at 80 columns": cutAt(80),
  "cut at 120 columns": cutAt(120),
  "folded at 100 columns": foldAt(100),
  "an earlier build that succeeded": (log) => `${engineLogs.find(({ id }) => id === "28/ok").stderr}${log}`,
};

describe("a log gives the same verdict with", () => {
  const plain = savedLogs.filter(({ id }) => !/timestamp|prefix/.test(id));
  const whole = engineLogs
    .filter(({ id }) => !/newline-in-command|check|ok$/.test(id))
    .map(({ id, stdout, stderr }) => ({ id, log: stdout + stderr }));
  const verdicts = (logs, change) =>
    Object.fromEntries(logs.map(({ id, log }) => [id, verdictOf(explain(change(log)))]));

  const expected = verdicts([...plain, ...whole], (log) => log);

  test.each(Object.keys(habits))("%s", (name) => {
    const logs = name.includes("earlier")
      ? whole.filter(({ log }) => /^(?:#0 |Sending)/.test(log))
      : [...plain, ...whole];
    expect(expected).toMatchObject(verdicts(logs, habits[name]));
  });

  test("other output before and after", () => {
    const surround = (log) => `${chatter}${log}\nError: Process completed with exit code 1.\n${chatter}`;
    const logs = whole.filter(({ id }) => !/killed|quiet/.test(id));
    expect(expected).toMatchObject(verdicts(logs, surround));
  });
});

test.each([
  ["a prefix that no table knows", eachLine((line) => `build:app 7/12 ${line}`)],
  [
    "wrapping, under a longer command line",
    (log) => `$ docker build ${"--build-arg A=b ".repeat(20)}.\n${foldAt(100)(log)}`,
  ],
])("a whole build keeps its verdict with %s", (_name, change) => {
  const logs = engineLogs.filter(
    ({ id, code }) => code && id.startsWith("28/") && !/newline-in-command|check/.test(id),
  );
  const verdicts = (each) => logs.map(({ id, stdout, stderr }) => [id, verdictOf(explain(each(stdout + stderr)))]);
  expect(verdicts(change)).toEqual(verdicts((log) => log));
});

test("an exit code that wrapping cut in two is read whole", () => {
  const error = 'ERROR: failed to solve: process "/bin/sh -c make" did not complete successfully: exit code: 127';
  expect(verdictOf(explain(cutAt(error.length - 2)(error)))).toEqual(["run/exit", 127]);
  expect(verdictOf(explain(`${error}\n1\n`))).toEqual(["run/exit", 127]);
});

test("a digit that may be the code's last, or a shell's echo, leaves no exit code", () => {
  expect(verdictOf(explain("The command '/bin/sh -c make all' returned a non-zero code: 10\n1\n"))).toEqual([
    "run/exit",
    null,
  ]);
});

test.each([
  ["cut", cutAt],
  ["folded", foldAt],
  ["cut with its timestamps", (width) => (log) => cutAt(width)(habits["GitHub's timestamps"](log))],
  ["cut under a longer line", (width) => (log) => `${"word ".repeat(60)}\n${cutAt(width)(log)}`],
])("a log %s at any width has its own exit code or none", (_name, wrapAt) => {
  const wrong = [];
  for (const { id, log, runExitCode } of savedLogs.filter(({ log }) =>
    /runc run|container_linux|code: \d\d/.test(log),
  )) {
    for (let width = 66; width <= 160; width++) {
      const found = explain(wrapAt(width)(log))?.failure.runExitCode ?? null;
      if (found !== null && found !== runExitCode) wrong.push({ id, width, found });
    }
  }
  expect(wrong).toEqual([]);
});

test.each(engineLogs.filter(({ code }) => code === null))(
  "$id succeeded, whatever follows it",
  ({ stdout, stderr }) => {
    expect(explain(stdout + stderr)).toBeNull();
    expect(explain(`${stdout}${stderr}docker: Error response from daemon: No such image: sha256:abc\n`)).toBeNull();
  },
);

test("a quiet build's image id, and a terminal's finished build, are successes", () => {
  expect(explain(`sha256:${"ab".repeat(32)}\n`)).toBeNull();
  expect(
    explain("[+] Building 1.0s (2/2) FINISHED\n => [1/1] FROM a  0.0s\n => exporting to image  0.1s\n"),
  ).toBeNull();
});

test("a build that exports nothing has succeeded only if buildx said that it had no output", () => {
  const warning = "WARNING: No output specified with docker-container driver.\n";
  const built = "#5 [2/2] RUN make\n#5 DONE 0.1s\n";
  expect(explain(built + warning)).toBeNull();
  expect(verdictOf(explain(built))).toEqual(["unknown", null]);
  expect(verdictOf(explain(built.replace("\n", `\n#5 0.1 ${warning}`)))).toEqual(["unknown", null]);
});

test.each(["", "Dear diary", "dial tcp 10.0.0.1:5432: connection refused\nwrite /x: no space left on device"])(
  "%j is no build log",
  (text) =>
    expect(explain(text).failure).toMatchObject({ kind: "unknown", message: "found no Docker build in this text" }),
);

test("a log that stops in mid-build is not a success", () => {
  const { failure } = explain("#5 [2/3] RUN make\n#5 0.1 toomanyrequests: no space left on device\n");
  expect(failure).toMatchObject({ kind: "unknown", message: "the log ends before the build does" });
});

test("an error that is not in the table is unknown, in Docker's words", () => {
  expect(explain("ERROR: failed to solve: the moon is full").failure).toMatchObject({
    kind: "unknown",
    message: "the moon is full",
  });
});
