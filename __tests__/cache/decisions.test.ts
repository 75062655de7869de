import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { isPaused } from "../../src/cache/layers/gha.ts";
import { createWatchdog } from "../../src/cache/layers/watchdog.ts";
import { createClaims } from "../../src/cache/mounts/claims.ts";
import { describeNotes } from "../../src/cache/notes.ts";
import { accessOf } from "../../src/cache/service/access.ts";
import { stepNamed } from "../log/steps.ts";
import { runtimeToken } from "./cache-service.js";

test.each([
  [runtimeToken(), undefined, true, true],
  [runtimeToken({ branch: "refs/pull/1/merge" }), "write-only", true, true],
  [runtimeToken({ mayWrite: false }), undefined, false, true],
  [runtimeToken(), " Read ", false, true],
  [runtimeToken(), "none", false, true],
  ["opaque", "a-future-mode", true, false],
  [undefined, undefined, true, false],
])("access (%#)", (ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_MODE, mayWrite, suitsBuildKit) => {
  expect(accessOf({ ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_MODE })).toEqual({ mayWrite, suitsBuildKit });
});

test("type=gha is paused for eight days by its second failure in a row", () => {
  const paused = (count, day) => isPaused({ count, last: "2026-01-01T00:00:00Z" }, Date.UTC(2026, 0, day));
  expect([paused(1, 1), paused(2, 1), paused(2, 8), paused(2, 9)]).toEqual([false, true, true, false]);
});

const running = (name, more) => ({ ...stepNamed(name, "running"), ...more });
const download = { progress: "sha256:ab 1.00MB / 3.00MB 40.0s" };
const [quietRun, ghaExport] = [running("[2/2] RUN make"), running("exporting to GitHub Actions Cache")];

test.each([
  [running("importing cache manifest from gha:1"), 29, {}, false],
  [running("importing cache manifest from gha:1"), 30, {}, true],
  [running("[2/2] RUN make", download), 30, {}, true],
  [running("[2/2] RUN make", download), 30, { isImported: false }, false],
  [running("[1/2] FROM base", download), 999, {}, false],
  [running("[2/2] RUN make", { progress: "extracting sha256:ab 99s" }), 999, {}, false],
  [quietRun, 999, {}, false],
  [quietRun, 30, { hangs: async () => true }, true],
  [running("[2/2] RUN make", { output: ["compiling"] }), 999, { hangs: async () => true }, false],
  [ghaExport, 599, {}, false],
  [ghaExport, 600, {}, true],
  [ghaExport, 30, { hangs: async () => true }, true],
  [ghaExport, 999, { isExported: false }, false],
  [running("exporting cache to registry"), 999, { hangs: async () => true }, false],
])("whether a silent step waits for the cache (%#)", async (step, seconds, service, expected) => {
  const usual = { timeoutSeconds: null, isImported: true, isExported: true, hangs: async () => false };
  const { isStuck } = createWatchdog({ ...usual, ...service });
  isStuck({ step, seconds });
  await tick();
  expect(isStuck({ step, seconds })).toBe(expected);
});

test("an outage that begins later does not stop a quiet RUN", async () => {
  let isDown = false;
  const { isStuck } = createWatchdog({ timeoutSeconds: null, isImported: true, hangs: async () => isDown });
  for (const seconds of [30, 60, 90]) {
    expect(isStuck({ step: quietRun, seconds })).toBe(false);
    await tick();
    isDown = true;
  }
});

test("a shared mount goes to the first target, whichever Dockerfile is read soonest", async () => {
  const claim = createClaims();
  const namespaced = [{ name: "build-arg", value: "BUILDKIT_CACHE_MOUNT_NS=own" }];
  const ownOf = (find, flags = []) => claim({ flags, env: {} }, find).then(({ own }) => own, String);
  const claimed = await Promise.all([
    ownOf(() => tick({ usable: ["go"] })),
    ownOf(() => Promise.reject("unreadable")),
    ownOf(async () => ({ usable: ["go", "npm"] })),
    ownOf(async () => ({ usable: ["go"] }), namespaced),
  ]);
  expect(claimed).toEqual([["go"], "unreadable", ["npm"], ["go"]]);
});

test("targets of which the same was said share a line", () => {
  const notes = [..."abcdefgh"].flatMap((target) =>
    ["hit", target === "c" ? "saved" : "unchanged"].map((text) => ({ target, kind: "layers", text, seconds: 1 })),
  );
  expect(describeNotes(notes, ["layers", "mounts"])).toEqual([
    "layers of a, b, d, e, f and 2 more: hit; unchanged",
    "layers of c: hit; saved",
  ]);
});
