import { expect, test } from "vitest";
import { hideCutSecrets } from "../../src/core/redaction/cut-secrets.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { diagnose } from "../../src/diagnose/diagnose.ts";
import { createActivity } from "../../src/log/activity.ts";
import { translateEvents } from "../../src/log/events.ts";
import { createRecorder } from "../../src/log/recorder.ts";
import { at, ended, event, printed, started, vertex } from "./events.js";

function translated(text, { size = text.length, redact = createRedactor([]) } = {}) {
  const filter = translateEvents(redact);
  let lines = "";
  for (let from = 0; from < text.length; from += size) lines += filter.push(text.slice(from, from + size));
  return lines + filter.flush();
}
const linesOf = (...events) => translated(events.join("")).split("\n").slice(1, -1);

function transcriptOf(...events) {
  const recorder = createRecorder();
  recorder.write("stderr", translated(events.join("")));
  return recorder.finish();
}

const [make, lint] = ["[a 2/2] RUN make", "[b 2/2] RUN lint"];
const error = 'process "/bin/sh -c make" did not complete successfully: exit code: 2';

test.each([0, 2])("steps side by side print at once and in whole lines, from events indented by %i", (indent) => {
  const spelled = (line) => `${JSON.stringify(JSON.parse(line), null, indent)}\n`;
  const other = `${spelled('{"errors":["not an event"]}')}ERROR: no\n`;
  const check = Buffer.from("✓ ok\n");
  const text = [
    started(make),
    started(lint),
    printed(make, "one\ntw"),
    printed(lint, check.subarray(0, 1)),
    printed(lint, check.subarray(1)),
    printed(make, "o\n"),
    ended(lint, { error: "context canceled" }),
    ended(make, { error }),
    "{}",
  ]
    .map(spelled)
    .concat(other)
    .join("");
  const expected = `#0 building\n#1 ${make}\n#2 ${lint}\n#1 0.500 one\n#1 ...8 tw\n#2 0.500 ✓ ok\n#1 0.500 two
#2 CANCELED\n#1 ERROR: ${error}\n${other}`;
  for (const size of [1, 7, 100, text.length]) expect(translated(text, { size })).toBe(expected);
});

test("an old buildx's plain progress passes as it comes", () => {
  const filter = translateEvents(createRedactor([]));
  const chunks = ["#1 [1/1] RUN make\n#1 0.1 ..", '{"logs":[]}', "\n#1 DONE 0.1s\n"];
  expect([chunks.map(filter.push), filter.flush(), filter.hasEvents()]).toEqual([chunks, "", false]);
});

test("transfers read as in plain progress, and take a finished step up again", () => {
  const from = "[1/2] FROM base";
  const layer = (more) =>
    event({ statuses: [{ vertex: from, id: "layer", started: at(1), timestamp: at(3), ...more }] });
  const push = (id, current) => layer({ id, current, completed: at(1) });
  expect(
    linesOf(ended(from), layer({ current: 0, total: 9_500_000 }), push("sent", 2100), push("exporting layers", 0)),
  ).toEqual(
    [from, "DONE 1.0s", from, "layer 0B / 9.50MB 2.0s", "sent 2.10kB done", "DONE 1.0s"]
      .concat(from, "exporting layers done", "DONE 1.0s")
      .map((line) => `#1 ${line}`),
  );
});

test("a step that targets share ends with its last run, and time in which runs overlap counts once", () => {
  const second = { started: at(0.5) };
  const events = [started(make), vertex(make), vertex(make, second), ended(make)];
  expect(linesOf(...events)).toEqual([`#1 ${make}`]);
  expect(linesOf(...events, ended(make, { ...second, completed: at(3) }), vertex(make)).at(-1)).toBe("#1 DONE 3.0s");
});

test("a group is one step, which is cached only if all of it is", () => {
  const member = (weak, cached) => ({ progressGroup: { id: "g", name: "[2/2] COPY --link a /", weak }, cached });
  expect(linesOf(ended("copy", member(true)))).toEqual([]);
  const endWith = (cached) => linesOf(ended("copy", member(true, cached)), ended("merge", member(false, true)));
  expect(endWith(false)).toEqual(["#1 [2/2] COPY --link a /", "#1 DONE 1.0s"]);
  expect(endWith(true).at(-1)).toBe("#1 CACHED");
});

test("unfinished last lines reach the transcript once, and Docker's error stays the last word", () => {
  const events = [started(make), started(lint), printed(lint, "Go on? "), printed(make, "error: bo")];
  const transcript = transcriptOf(
    ...events,
    ended(make, { error }),
    printed(make, "om"),
    `\nERROR: failed to solve: ${error}\n`,
  );
  expect(transcript.steps).toMatchObject([
    { status: "failed", output: ["error: boom"], progress: null },
    { status: "running", output: ["Go on?"], progress: null },
  ]);
  expect(transcript.errors[0].process.command).toContain("make");
  expect(diagnose(transcript, 1).failure).toMatchObject({ runExitCode: 2, cause: "error: boom" });
});

test("a row of dots is no silence, even when it cannot be shown", () => {
  const [filter, activity] = [translateEvents(createRedactor(["hunter22"])), createActivity(0)];
  activity.write("stderr", filter.push(started(make)), 0);
  for (const now of [100, 200]) activity.write("stderr", filter.push(printed(make, ".")), now);
  expect(activity.oldestMove()).toBe(200);
});

test("a download that reports the same bytes again and again is silent", () => {
  const [filter, activity] = [translateEvents(createRedactor([])), createActivity(0)];
  const layer = { vertex: make, id: "layer", current: 0, total: 100, started: at(0) };
  for (const now of [0, 100, 200])
    activity.write("stderr", filter.push(started(make) + event({ statuses: [{ ...layer, timestamp: at(now) }] })), now);
  expect(activity.oldestMove()).toBe(0);
});

test.each([
  ["around another step's output", [printed(lint, "x\n"), printed(make, "and-more\n")]],
  ["around its step's end", [ended(make), printed(make, "and-more")]],
  ["by the log limit", [printed(make, "\n[output clipped, log limit 2MiB reached]\n")]],
  ["by a stop", ["ERROR: Canceled\n"]],
  ["inside an event", [printed(make, "and-more\n").slice(0, -9), "\n", printed(make, "and-more\n").slice(0, -9)]],
])("no part is left of a secret that is cut %s", (_where, rest) => {
  const redact = createRedactor(["hunter2-and-more"]);
  const cuts = hideCutSecrets(redact);
  const text = translated([started(make), started(lint), printed(make, "key hunter2-"), ...rest].join(""), { redact });
  const shown = redact(cuts.push(text) + cuts.flush());
  expect(shown).toContain("key ***\n");
  expect(shown).not.toMatch(/hunt|more|logs/);
});
