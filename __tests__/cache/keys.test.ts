import { expect, test } from "vitest";
import { parseCacheOptions, parseTimeout } from "../../src/cache/options.ts";
import { megabytesIn, newKey, prefixesFor } from "../../src/cache/service/keys.ts";

function prefixes({
  kind = "layers",
  prefix = null,
  workspace = "/w",
  context = workspace,
  names = ["ci"],
  name = "default",
  ...flags
} = {}) {
  const request = {
    context,
    flags: Object.entries(flags).map(([name, value]) => ({ name, value })),
    env: {},
    stdinFile: null,
  };
  return prefixesFor(kind, prefix, { name, request }, { workspace, names });
}

/** Which of the second build's prefixes finds the first build's entry: 0 is the closest, -1 none. */
function match(first, second) {
  const key = newKey(prefixes(first), 1);
  return prefixes(second).findIndex((prefix) => key.startsWith(prefix));
}

test.each([
  [{}, { file: "/w/Dockerfile.test" }],
  [{ file: "/w/Dockerfile" }, { file: "/w/Dockerfile", context: "/w/api" }],
  [{}, { target: "test" }],
  [{ platform: "linux/arm64" }, { platform: "linux/arm64,linux/amd64" }],
  [{}, { kind: "mounts" }],
  [{}, { name: "api" }],
  [{ name: "api" }, { name: "web" }],
  [{ prefix: "app-layers" }, { prefix: "app" }],
  [{ context: "https://host/o/r.git#1:api" }, { context: "https://host/o/r.git#1:web" }],
])("%o and %o never share", (first, second) => {
  expect([match(first, second), match(second, first)]).toEqual([-1, -1]);
});

test.each([
  [{ workspace: "/runner-1/w" }, { workspace: "/runner-2/w" }, 0],
  [{ context: "https://a:1@host/o/r.git#1" }, { context: "https://a:2@host/o/r.git#2" }, 0],
  [{ platform: "linux/arm64,linux/amd64" }, { platform: "linux/amd64,linux/arm64" }, 0],
  [{ tag: "host:5000/app:1" }, { tag: "host:5000/app:2" }, 0],
  [{ "build-arg": "COMMIT=1" }, { "build-arg": "COMMIT=2" }, 1],
  [{ names: ["ci", '{"node":20}'] }, { names: ["ci", '{"node":22}'] }, 2],
  [{ tag: "api" }, { tag: "worker" }, 2],
])("%o serves %o at distance %i", (first, second, distance) => {
  expect(match(first, second)).toBe(distance);
});

test("a key fits the service, is never used twice, and tells its size", () => {
  const { prefix } = parseCacheOptions("layers", "k".repeat(400));
  for (const build of [{ prefix }, { file: `/w/${"a,b/".repeat(300)}Dockerfile` }]) {
    const key = newKey(prefixes(build), 1234.5);
    expect(key).toMatch(/^[^,]{1,512}$/);
    expect(key).not.toBe(newKey(prefixes(build), 1234.5));
    expect(megabytesIn(key)).toBe(1235);
  }
});

test("the inputs are read as people type them", () => {
  expect(parseCacheOptions("Mounts,\r\n layers, layers\n", " app ")).toEqual({
    kinds: ["layers", "mounts"],
    prefix: "app",
  });
  expect(parseCacheOptions("None", "")).toEqual({ kinds: [], prefix: null });
  expect(() => parseCacheOptions("none, layers", "")).toThrow('cache cannot be "none"');
  expect(() => parseCacheOptions("layers", "a\nb")).toThrow("line break");
  expect(() => parseCacheOptions("layers", "k".repeat(401))).toThrow("401 characters");
  expect([parseTimeout(""), parseTimeout(" 90 ")]).toEqual([null, 90]);
  expect(() => parseTimeout("5m")).toThrow("BUILDMEDIC_CACHE_TIMEOUT");
});
