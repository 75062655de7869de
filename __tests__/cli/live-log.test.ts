import xterm from "@xterm/headless";
import { afterEach, expect, test, vi } from "vitest";
import { createBoard } from "../../src/cli/live/board.ts";
import { failureLines } from "../../src/cli/live/failure.ts";
import { imageLines } from "../../src/cli/live/images.ts";
import { createLiveLog } from "../../src/cli/live/live-log.ts";
import { frameRows } from "../../src/cli/live/rows.ts";
import { createStyle } from "../../src/cli/live/style.ts";
import { createFailure } from "../../src/core/failure.ts";
import { createRedactor } from "../../src/core/redaction/redact.ts";
import { diagnosisOf } from "../../src/diagnose/diagnosis.ts";
import { newTarget } from "../../src/job/target.ts";
import { followDocker } from "../../src/log/live.ts";
import { createRecorder } from "../../src/log/recorder.ts";
import { outcomeOf } from "../../src/pipeline/outcome.ts";

const redact = createRedactor([]);
const style = { ...createStyle(redact), paint: (_format, text) => text };
const follow = (onMessage = () => {}) => followDocker({ now: () => 0, redact }, onMessage);
afterEach(() => vi.restoreAllMocks());

test("a FROM that is resolved and then downloaded gets one line, and each layer one row", () => {
  const [reader, sort] = [follow(), createBoard()];
  const [from, layer] = ["#1 [1/2] FROM base\n", `sha256:${"a".repeat(64)}`];
  reader.write("stderr", `${from}#1 DONE 0.0s\n`);
  expect(sort(reader.steps(), false).ended).toEqual([]);
  reader.write("stderr", `${from}#1 ${layer} 0B / 9.5MB 0.1s\n#1 ${layer} 5.2MB / 9.5MB 1.0s\n`);
  const frame = { steps: sort(reader.steps(), false).open, waiting: [], doing: "Building", seconds: 0 };
  expect(frameRows(frame, 20, style).slice(1, -1)).toEqual(["         │ sha256:aaaaaaaaaaaa 5.2MB / 9.5MB 1.0s"]);
  reader.write("stderr", "#1 DONE 3.0s\n#2 [2/2] RUN make\n#2 DONE 0.1s\n");
  expect(sort(reader.steps(), false).ended.map(({ seconds }) => seconds)).toEqual([3, 0.1]);
  expect(sort(reader.steps(), true)).toEqual({ ended: [], open: [] });
});

test("a frame never outgrows the window, and counts the steps that it leaves out", () => {
  const reader = follow();
  for (let n = 1; n <= 8; n++) reader.write("stderr", `#${n} [s${n} 1/1] RUN make\n${`#${n} 0.1 out\n`.repeat(9)}`);
  const frame = { steps: reader.steps(), waiting: ["error", "help"], doing: "Building", seconds: 0 };
  for (let height = 1; height < 70; height++)
    expect(frameRows(frame, height, style).length).toBeLessThanOrEqual(height);
  expect(frameRows(frame, 4, style).at(-1)).toContain("Building, 5 more running");
});

test("half a URL's login is not shown while the rest is on its way", () => {
  const reader = follow();
  reader.write("stderr", "#1 [1/1] RUN make\n#1 ...24 get https://me:hunter2\n");
  expect(reader.steps()[0].tail).toEqual(["get https"]);
  reader.write("stderr", "#1 0.1 get https://me:hunter2@example.com/a\n");
  expect(reader.steps()[0].tail.map(style.text).join()).not.toContain("hunter2");
});

test("docker push is one step, and its error is left to the diagnosis", () => {
  const onMessage = vi.fn();
  const reader = follow(onMessage);
  reader.write("stdout", "The push refers to repository [example.com/app]\n0123456789ab: Preparing\n");
  reader.write("stderr", "denied: no\n");
  reader.end();
  expect(reader.steps()).toMatchObject([{ name: "pushing example.com/app", status: "failed" }]);
  expect(onMessage).not.toHaveBeenCalled();
});

test("targets that fail alike share an error, which has the notes and a cause that its output lacks", () => {
  const failure = createFailure("run/exit", "RUN failed", "mend it", { cause: "adds: boom", transient: true });
  const sinceLastPass = "since it last passed: a.js changed";
  const of = (target) => ({ ...diagnosisOf({ ...failure, target }), output: ["boom"], sinceLastPass });
  expect(failureLines([of("api"), of("api"), of("web")], style)).toEqual([
    "",
    "error[run/exit]: targets api, web: RUN failed",
    "   > boom",
    "   = cause: adds: boom",
    `   = note: ${sinceLastPass}`,
    "   = note: a re-run is likely to pass",
    "   = help: mend it",
  ]);
});

test("an image's line has its size, its time, its checks, and why the cache missed", () => {
  const recorder = createRecorder();
  recorder.write("stderr", "#1 [2/2] COPY a /\n#1 CACHED\n#2 test\n#2 DONE 0.1s\n");
  const load = { kind: "load", name: "app", state: "verified", digest: null, size: 2_000_000 };
  const target = { ...newTarget("default", { context: ".", flags: [], env: {} }, [load]), status: "finished" };
  const built = { ...outcomeOf(null), targets: [target], attempts: [{}], transcript: recorder.finish() };
  const linesWith = (more, fits = true) => imageLines({ ...built, durationMs: 1500, ...more }, style, () => fits);
  const line = "✓ app  2 MB · 1.5 s · tested, loaded and verified";
  expect(linesWith({})).toEqual(["", `${line} · all cached`]);
  expect(linesWith({ attempts: [{}, {}] })).toEqual(["", line]);
  const cacheMisses = [{ target: null, place: "Dockerfile:2, COPY a /", cause: "a changed" }];
  expect(linesWith({ cacheMisses }, false)).toEqual(["", line, "  cache missed at Dockerfile:2, COPY a /: a changed"]);
});

test("a check's progress and the failure that waits for it go with the frame, and other messages stay", async () => {
  const emulator = new xterm.Terminal({ cols: 500, rows: 200, convertEol: true, allowProposedApi: true });
  vi.spyOn(process.stderr, "write").mockImplementation((text) => emulator.write(text) ?? true);
  async function screen() {
    await new Promise((resolve) => emulator.write("", resolve));
    return [0, 1, 2, 3, 4].map((row) => emulator.buffer.active.getLine(row).translateToString(true)).filter(Boolean);
  }
  const log = createLiveLog(style, redact, new AbortController().signal);
  log.hold(["error: RUN failed"]);
  log.info("Checking the reused layers, 2 GB", "progress");
  log.notice("it is silent");
  log.info("the cache missed", "result");
  const during = await screen();
  log.close(["the verdict"]);
  expect(during).toEqual(["notice: it is silent", "error: RUN failed", expect.stringMatching(/s Checking .*2 GB$/)]);
  expect(await screen()).toEqual(["notice: it is silent", "the verdict"]);
});
