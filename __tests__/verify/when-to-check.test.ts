import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname, tmpdir, uptime } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createFailure } from "../../src/core/failure.ts";
import { builderMachine } from "../../src/docker/machine.ts";
import { TimeLimit } from "../../src/docker/time-limit.ts";
import { openMemory } from "../../src/health/contents/memory.ts";
import { hasCacheFrom } from "../../src/health/contents/older-layers.ts";
import { readStack } from "../../src/health/contents/reader.ts";
import { canRunTwice } from "../../src/verify/second-run.ts";
import { whileWaiting } from "../../src/verify/waiting.ts";
import { allowanceFor, damageCouldCause, reachesResult } from "../../src/verify/when-to-check.ts";
import { stepNamed } from "../log/steps.ts";

const PUSH = "pushing registry.example/app with docker";

test.each([
  ["run/exit", "[2/2] RUN make", {}, true],
  ["dockerfile/invalid", "[2/2] RUN make", {}, true],
  ["dockerfile/syntax", null, {}, false],
  ["registry/unavailable", "[1/2] FROM registry.example/base", { cause: "unexpected EOF" }, false],
  ["registry/unavailable", PUSH, { cause: "unexpected EOF" }, true],
  ["registry/unavailable", PUSH, { cause: "503 Service Unavailable" }, false],
  ["registry/unavailable", null, { cause: "unexpected EOF", buildx: null }, true],
  ["registry/unavailable", null, { cause: "unexpected EOF" }, false],
  ["engine/internal", "[2/2] RUN make", { cause: "mount callback failed on /tmp/m: unexpected EOF" }, true],
  ["engine/internal", "[2/2] RUN make", { cause: "mount callback failed on /tmp/m: permission denied" }, false],
  ["unknown", "[2/2] RUN make", { cause: "failed to compute cache key: gzip: invalid checksum" }, true],
  ["unknown", "[2/2] RUN make", { cause: "failed to compute cache key: something new" }, false],
  ["engine/cache-corrupt", "exporting to image", {}, true],
  ["engine/cache-corrupt", "exporting to image", { prunable: true }, false],
])(
  "%s in %j with %j starts a check: %s",
  (code, name, { cause = "", prunable = false, buildx = ["buildx"] }, starts) => {
    const diagnosis = {
      failure: createFailure(code, "", ""),
      step: name && stepNamed(name, "failed"),
      cause,
      prunable,
    };
    expect(damageCouldCause({ docker: { buildx } }, diagnosis)).toBe(starts);
  },
);

const requestWith = (...flags) => ({ context: ".", flags, env: {}, stdinFile: null });
const [push, load] = [{ name: "push" }, { name: "load" }];
const output = (value) => ({ name: "output", value });

test.each([
  ["a fully cached push", [push], {}, false],
  ["a push that exports a layer for the first time", [push], { hasUnrecorded: true }, true],
  ["a push after a step ran", [push], { status: "done" }, true],
  ["a stage that a step read", [push], { isSource: true }, true],
  ["a cached load", [load], {}, true],
  ["a build with no output, which the daemon loads", [], {}, true],
  ["files written to a folder", [output("type=local,dest=out")], {}, true],
  ["a cached build with no result", [output("type=cacheonly")], { hasUnrecorded: true }, false],
])("damage can reach the result of %s, with %j and %j: %s", (_, flags, given, reaches) => {
  const { status = "cached", isSource = false, hasUnrecorded = false } = given;
  const checkpoint = { isSource, layers: [{ step: stepNamed("[2/2] RUN make", status) }] };
  expect(reachesResult(requestWith(...flags), checkpoint, hasUnrecorded)).toBe(reaches);
});

test.each([
  [[], true],
  [[{ name: "no-cache" }], false],
  [[{ name: "no-cache-filter", value: "own" }], false],
  [[{ name: "no-cache", optional: true }], true],
])("with %j, a second run of Docker is right: %s", (flags, isRight) => {
  const target = { name: "default", request: requestWith(...flags) };
  expect(canRunTwice({ memory: openMemory(false) }, target)).toBe(isRight);
});

test("the allowance is 2 s, or a tenth of the build", () => {
  expect([1, 20, 300].map(allowanceFor)).toEqual([2, 2, 30]);
});

test("an imported layer's date does not make a builder old", () => {
  const cache = [{ type: "regular", createdAt: 1 }];
  expect([hasCacheFrom(5, cache, false), hasCacheFrom(5, cache, true)]).toEqual([true, false]);
  expect(hasCacheFrom(5, [{ type: "source.local", createdAt: 1 }], true)).toBe(true);
});

describe("which layers are read", () => {
  const HOUR = 3600_000;
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "memory-"));
    vi.stubEnv("BUILDMEDIC_STATE_DIR", folder);
    vi.useFakeTimers({ now: 1000 * HOUR });
  });
  afterEach(() => {
    vi.useRealTimers();
    rmSync(folder, { recursive: true });
  });

  /** One job meets layers that take `seconds` to read. The lowest `old` of them are from before the boot. */
  async function meet(
    ids,
    { seconds = 1, old = 0, allowance = 2, bootedAt = 0, name = "daemon", verdict = "checked" } = {},
  ) {
    vi.advanceTimersByTime(1);
    const reader = { memory: openMemory(true), allowance: { seconds: allowance } };
    const stack = {
      machine: { name, bootedAt },
      ids: [...ids],
      bytesPerSecond: 1,
      isOldAbove: async (count) => count < old,
    };
    return readOrRecall(reader, stack, seconds, verdict);
  }

  /** A reading ends as `skipped` when its time is up, and as `failed` when the engine gives an error. */
  async function readOrRecall(reader, stack, seconds, end = "checked") {
    const limit = new AbortController();
    const read = vi.fn(async () => {
      if (end === "skipped") limit.abort(new TimeLimit());
      return { damage: [], unread: end === "checked" ? [] : [{ isPartly: end === "partly" }] };
    });
    const { contents } = await readStack({ signal: limit.signal }, reader, stack, seconds, read);
    return read.mock.calls.length > 0 ? "read" : contents;
  }

  test("a sound layer is remembered with those below it, for its own engine", async () => {
    const met = [
      await meet("ab"),
      await meet("ab"),
      await meet("a"),
      await meet("abc"),
      await meet("ab", { name: "other" }),
    ];
    expect(met).toEqual(["read", "checked", "checked", "read", "read"]);
  });

  test("it is forgotten after a day, a boot, or damage anywhere", async () => {
    await meet("a");
    vi.advanceTimersByTime(23 * HOUR);
    expect(await meet("a")).toBe("checked");
    vi.advanceTimersByTime(HOUR);
    expect(await meet("a")).toBe("read");
    expect(await meet("a", { bootedAt: Date.now() })).toBe("read");
    openMemory(true).forget();
    expect(await meet("a")).toBe("read");
  });

  test("a large layer is read only if it is old, or if there is time", async () => {
    expect([await meet("a", { seconds: 3 }), await meet("a", { seconds: 3 })]).toEqual(["skipped", "skipped"]);
    expect(await meet("a", { seconds: 3, allowance: 4 })).toBe("read");
    expect(await meet("b", { seconds: 1000, old: 1 })).toBe("read");
    // Only the layer below it is old, and that is sound.
    expect(await meet("bc", { seconds: 1000, old: 1 })).toBe("skipped");
  });

  test("all readings share the allowance", async () => {
    const reader = { memory: openMemory(false), allowance: { seconds: 2 } };
    const stackOf = (id) => ({
      machine: { name: "", bootedAt: 0 },
      ids: [id],
      bytesPerSecond: 1,
      isOldAbove: async () => false,
    });
    expect(await readOrRecall(reader, stackOf("a"), 1.5)).toBe("read");
    expect(await readOrRecall(reader, stackOf("b"), 1.5)).toBe("skipped");
    expect(readdirSync(folder)).toEqual([]);
  });

  test.each(["skipped", "partly"])(
    "a reading that ended as %s is not repeated, nor for layers above it",
    async (verdict) => {
      await meet("ab", { verdict });
      expect([await meet("ab"), await meet("abc"), await meet("a")]).toEqual([verdict, verdict, "read"]);
    },
  );

  test("a reading that the engine refused is repeated", async () => {
    expect([await meet("a", { verdict: "failed" }), await meet("a")]).toEqual(["read", "read"]);
  });

  test("without a state folder, layers are read every time", async () => {
    writeFileSync(join(folder, "file"), "");
    vi.stubEnv("BUILDMEDIC_STATE_DIR", join(folder, "file"));
    expect([await meet("a"), await meet("a")]).toEqual(["read", "read"]);
  });

  test("jobs side by side keep each other's facts, and do not bring back forgotten ones", () => {
    const [one, two] = [openMemory(true), openMemory(true)];
    one.remember([["a", {}]]);
    two.remember([["b", {}]]);
    const known = () => [..."abc"].filter((key) => openMemory(true).recall(key, 0));
    expect(known()).toEqual(["a", "b"]);
    one.forget();
    two.remember([["c", {}]]);
    expect(known()).toEqual(["c"]);
  });

  /** A check that lasts `seconds`, unless its time is up before. */
  async function wait(seconds, begin, deadline = null) {
    const lines = [];
    const session = { signal: new AbortController().signal, log: { info: (line) => lines.push(line) } };
    const how = { doing: "Checking", isUnlimited: false, onWait: () => lines.push("the failure") };
    const isLate = await whileWaiting(session, { deadline: () => deadline }, how, async (limited) => {
      begin(limited);
      await vi.advanceTimersByTimeAsync(seconds * 1000);
      return limited.signal.aborted;
    });
    await vi.advanceTimersByTimeAsync(60_000);
    return { lines, isLate };
  }
  const reads = (seconds, isOld) => (limited) => limited.onReading({ seconds, bytes: seconds * 1e6, isOld });

  test("the log is silent unless the user is kept waiting, and then shows the failure first", async () => {
    expect((await wait(2, reads(1, false))).lines).toEqual([]);
    expect((await wait(6, reads(1, false))).lines).toEqual(["the failure", "Checking, 1 MB"]);
    expect((await wait(11, reads(9, false))).lines).toEqual([
      "the failure",
      "Checking, 9 MB",
      "Checking, 9 MB: 10 s so far",
    ]);
  });

  test.each([
    ["a new layer", 31, reads(9, false), null, true],
    ["an old layer", 3000, reads(9, true), null, false],
    ["an old layer near attempt-timeout", 101, reads(9, true), 100, true],
    ["a mismatch", 149, (limited) => limited.onMismatch(), null, false],
    ["a mismatch", 151, (limited) => limited.onMismatch(), null, true],
  ])("the time for %s, after %i s", async (_, seconds, begin, deadline, isLate) => {
    expect((await wait(seconds, begin, deadline)).isLate).toBe(isLate);
  });
});

describe("whose boot counts", () => {
  const started = "2026-01-02T03:04:05Z";
  const connectionTo = (hostName) => {
    const api = { getNetwork: () => ({ inspect: async () => ({ Created: started }) }) };
    const client = { api, info: async () => ({ Name: hostName, DockerRootDir: "/data" }) };
    return { signal: new AbortController().signal, docker: { apiClient: async () => client } };
  };

  test.each([
    ["docker", hostname(), () => Date.now() - uptime() * 1000],
    ["docker-container", hostname(), () => Date.now() - uptime() * 1000],
    ["docker", "elsewhere", () => Date.parse(started)],
    ["remote", hostname(), () => 0],
  ])("the driver %s, with a daemon on %s", async (driver, hostName, boot) => {
    const { bootedAt } = await builderMachine(connectionTo(hostName), { name: "b", driver });
    expect(Math.abs(bootedAt - boot())).toBeLessThan(5000);
  });
});
