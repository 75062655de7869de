import { expect, test } from "vitest";
import { diagnose } from "../../src/diagnose/diagnose.ts";
import { createRecorder } from "../../src/log/recorder.ts";
import { record, verdictOf } from "./logs.ts";

const SECRET = "hunter2-hunter2";
const redact = (text) => text.replaceAll(SECRET, "***");

test.each([4093, 65_536, Number.POSITIVE_INFINITY])(
  "a huge command keeps its exit code and no piece of a secret, in chunks of %d",
  (size) => {
    const text = `ERROR: failed to solve: process "${SECRET.repeat(200_000)}" did not complete successfully: exit code: 42\n`;
    const recorder = createRecorder({ redact });
    for (let at = 0; at < text.length; at += size) recorder.write("stderr", text.slice(at, at + size));
    const transcript = recorder.finish();
    expect(verdictOf(diagnose(transcript, 1))).toEqual(["run/exit", 42]);
    expect(JSON.stringify(transcript)).not.toMatch(/hun|ter|r2/);
    expect(JSON.stringify(transcript).length).toBeLessThan(10_000);
  },
);

test.each([
  ["output", (n) => `#5 0.1 line ${n}`],
  ["messages", (n) => `failed to solve ${n}`],
  ["steps", (n) => `#${n} ERROR: step ${n}`],
  ["pushes", (n) => `#5 pushing manifest for a:${n}@sha256:ab done`],
])("endless %s make a transcript of bounded size", (_, line) => {
  const stderr = Array.from({ length: 50_000 }, (_, n) => line(n + 1)).join("\n");
  expect(JSON.stringify(record({ stderr })).length).toBeLessThan(300_000);
});

test("a slow step keeps its output while 2,000 others finish", () => {
  const others = Array.from(
    { length: 2000 },
    (_, n) => `#${n + 2} [b ${n + 1}/2000] RUN x\n#${n + 2} 0.1 x\n#${n + 2} DONE 1.5s\n`,
  );
  const error = 'process "make" did not complete successfully: exit code: 2';
  const transcript = record({
    stderr: `#1 [a 1/1] RUN make\n#1 0.1 early\n${others.join("")}#1 ERROR: ${error}\nERROR: ${error}\n`,
  });
  expect(transcript.steps).toHaveLength(2001);
  expect(transcript.steps[1]).toMatchObject({ name: "[b 1/2000] RUN x", status: "done", seconds: 1.5, index: 1 });
  expect(diagnose(transcript, 1).output).toEqual(["early"]);
});
