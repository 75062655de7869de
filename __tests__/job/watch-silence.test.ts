import { expect, test } from "vitest";
import { watchSilence } from "../../src/build/watch-silence.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { createRecorder } from "../../src/log/recorder.ts";

/** Plays a build for up to 400 s. `each` gives what it prints in a second. */
async function play(limit, start, each = () => "", { stream = "stderr", isRead = true } = {}) {
  let now = 0;
  let tick;
  const every = (_, given) => {
    tick = given;
    return () => {};
  };
  const notices = [];
  const log = { notice: (message) => notices.push([now, message]) };
  const session = { log, signal: new AbortController().signal, redact: createRedactor(["hunter2"]) };
  const watch = watchSilence(session, limit, { now: () => now, every });
  const recorder = createRecorder();
  const watching = watch.follow(recorder.steps);
  for (; now <= 400; now++) {
    const text = now === 0 ? start : each(now);
    recorder.write(stream, text);
    if (text && isRead) await watching.read(stream, text);
    else if (text) void watching.read(stream, text, new Promise(() => {}));
    tick();
    if (watch.signal.aborted) return { notices, stalled: [now, watch.stopped().silences[0].step?.name] };
  }
  return { notices, stalled: null };
}

const [A, B, FROM] = ["[a 2/2] RUN a", "[b 2/2] RUN b", "[a 1/2] FROM x"];
const LOCKED = "[a 2/2] RUN --mount=type=cache,target=/c,sharing=locked a";
const CACHE = "exporting cache to registry";
const printsB = (now) => `#2 ${now}.0 line\n`;
const download = (bytes) => (now) => `#1 sha256:a ${bytes(now)}B / 9MB ${now}.0s\n#1 sha256:b 0B / 1MB ${now}.1s\n`;

// biome-ignore format: a table
test.each([
  ["a silent RUN", `#1 ${A}\n`, undefined, [30, A]],
  ["a RUN that prints the same words", `#2 ${B}\n`, printsB, null],
  ["a row of dots", `#1 ${A}\n#1 0.1 .`, () => ".", null],
  ["a silent RUN beside a busy one", `#1 ${A}\n#2 ${B}\n`, printsB, [41, A]],
  ["a question that BuildKit shows again", `#1 ${A}\n#1 0.1 Y/n`, (now) => `\n#1 ...\n\n#2 ${B}\n${printsB(now)}#1 ${A}\n#1 0.1 Y/n`, [41, A]],
  ["a RUN whose lines are held back", `#1 ${A}\n#2 ${B}\n`, (now) => printsB(now) + (now % 39 ? "" : `#1 ${now}.0 x\n`), null],
  ["a RUN that waits for a locked cache", `#1 ${LOCKED}\n#2 ${B}\n`, printsB, null],
  ["a clipped RUN", `#1 ${A}\n#1 2.0 [output clipped, log limit 2MiB reached]\n#1 2.1 stderr\n`, undefined, null],
  ["a download in which only the seconds change", `#1 ${FROM}\n`, download(() => 5), [31, FROM]],
  ["such a download beside a busy RUN", `#1 ${FROM}\n#2 ${B}\n`, (now) => download(() => 5)(now) + printsB(now), [42, FROM]],
  ["a slow download", `#1 ${FROM}\n`, download((now) => now), null],
  ["a FROM whose end is not printed", `#1 ${FROM}\n#2 ${A}\n`, printsB, null],
  ["an export that waits for its import", "#1 exporting to docker image format\n#2 importing to docker\n", (now) => `#2 loading layer a ${now}MB\n`, null],
  ["a cache export with another export", `#1 ${CACHE}\n#2 importing to docker\n`, undefined, [30, CACHE]],
  ["a builder that never answers", "", undefined, [30, undefined]],
])("stall-timeout and %s", async (_, start, each, stalled) => {
  expect((await play(30, start, each)).stalled).toEqual(stalled);
});

test("on the legacy builder any output counts, whatever it looks like", async () => {
  const start = "Step 1/2 : FROM x\n ---> 0123456789ab\nStep 2/2 : RUN a\n ---> Running in 0123456789ab\n";
  const { stalled } = await play(30, start, (now) => (now <= 100 ? "#1 same 1.0s\n" : ""), { stream: "stdout" });
  expect(stalled).toEqual([130, "Step 2/2 : RUN a"]);
});

test("a log that nobody reads is no stall", async () => {
  expect((await play(30, `#1 ${A}\n`, undefined, { isRead: false })).stalled).toBeNull();
});

test("without stall-timeout, a silent step gets one notice after five minutes", async () => {
  expect(await play(null, `#1 ${A} hunter2\n`)).toEqual({
    stalled: null,
    notices: [[300, `${A} *** has printed nothing for 300 s; set stall-timeout to stop such a step`]],
  });
  expect((await play(null, `#2 ${B}\n`, printsB)).notices).toEqual([]);
});
