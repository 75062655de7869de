import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnose } from "../../src/diagnose/diagnose.ts";
import { explain } from "../../src/diagnose/explain.ts";
import { locate } from "../../src/diagnose/locate/locate.ts";
import { renderDiagnosis } from "../../src/diagnose/render.ts";
import { signatures } from "../../src/diagnose/signatures/index.ts";
import { diagnoseLive, engineLogs, record, recorderFor, savedLogs } from "./logs.ts";

const runs = { seed: 20251, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
const linesOf = (texts) => [...new Set(texts.flatMap((text) => text.split("\n")))];
const realLine = fc.constantFrom(
  ...linesOf([...savedLogs.map(({ log }) => log), ...engineLogs.map((log) => log.stdout + log.stderr)]),
);
const noise = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("\r", "\x1b[31m", "\x1b[", "\0", "#1 ", "------", '"', "\\"),
);
const line = fc.oneof(
  realLine,
  fc.tuple(realLine, fc.nat(80), noise).map(([text, at, extra]) => text.slice(0, at) + extra + text.slice(at)),
  noise,
);
const log = fc.array(line, { maxLength: 40, size: "max" }).map((lines) => lines.join("\n"));
const dockerfile = fc
  .array(fc.oneof(fc.constantFrom(...linesOf(engineLogs.map((each) => each.dockerfile))), noise))
  .map((lines) => lines.join("\n"));

test("any output gets a well-formed diagnosis", () => {
  const property = fc.property(log, log, fc.boolean(), dockerfile, (stdout, stderr, saved, text) => {
    const transcript = record({ stdout, stderr }, { saved });
    const found = saved ? explain(transcript) : diagnose(transcript, 1);
    if (saved && found === null) return;
    const diagnosis = locate(found, transcript, { text, target: null, buildArgs: {} });
    const { kind, message, runExitCode, line } = diagnosis.failure;
    expect(message).toMatch(/^[^\r\n]+$/);
    if (kind !== "run") expect(runExitCode).toBeNull();
    if (line !== null) expect(line).toBeLessThanOrEqual(text.split("\n").length);
    expect(renderDiagnosis(diagnosis).length).toBeLessThan(4000);
  });
  fc.assert(property, runs);
});

test("how output is chunked makes no difference", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });
  const property = fc.property(log, log, fc.boolean(), sizes, (stdout, second, saved, lengths) => {
    // Podman passes on a RUN's standard error, so there the order between the streams tells whose a line is.
    const stderr = saved || /STEP \d/.test(stdout) ? "" : second;
    const recorder = recorderFor(saved);
    for (let at = 0, turn = 0; at < Math.max(stdout.length, stderr.length); turn++) {
      const end = at + lengths[turn % lengths.length];
      recorder.write("stderr", stderr.slice(at, end));
      recorder.write("stdout", stdout.slice(at, end));
      at = end;
    }
    expect(recorder.finish()).toEqual(record({ stdout, stderr }, { saved }));
  });
  fc.assert(property, runs);
});

test("whatever a RUN prints, its exit code and line stand", () => {
  const text = "FROM a\nRUN true\nRUN make\nRUN false\n";
  const property = fc.property(log, (printed) => {
    const error = 'process "/bin/sh -c make" did not complete successfully: exit code: 7';
    const stamped = printed
      .split("\n")
      .map((each) => `#6 0.100 ${each}\n`)
      .join("");
    const buildKit = { stderr: `#6 [3/4] RUN make\n${stamped}#6 ERROR: ${error}\nERROR: failed to solve: ${error}\n` };
    const stdout = `Step 3/4 : RUN make\n ---> Running in 0123456789ab\n${printed}`;
    const stderr = "The command '/bin/sh -c make' returned a non-zero code: 7\n";
    for (const streams of [buildKit, { stdout, stderr }, { stderr: stdout + stderr }]) {
      expect(diagnoseLive({ ...streams, dockerfile: text }).failure).toMatchObject({
        kind: "run",
        runExitCode: 7,
        line: 3,
      });
    }
  });
  fc.assert(property, runs);
});

test("no signature has an unbounded gap or a nested repeat, so none can run away", () => {
  const patterns = signatures.flatMap(({ any }) => any).filter((each) => each instanceof RegExp);
  const unbounded = patterns.filter(({ source }) => /(?<!\\d|\\)[*+]|,\}/.test(source));
  expect(patterns.length).toBeGreaterThan(50);
  expect(unbounded).toEqual([]);
});
