import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDiskUsage } from "../../src/docker/builder/build-cache.ts";
import { stagesIn } from "../../src/health/built-stages.ts";
import {
  damagedBaseRecords,
  damagedStepRecords,
  layersOfRemovedImages,
  stepsOfRemovedImages,
} from "../../src/health/plan/damaged-records.ts";
import { withDescendants } from "../../src/health/record-tree.ts";
import { idsBut } from "../../src/health/scan/records.ts";
import { stepNamed } from "../log/steps.ts";

const record = (id, parent, description, lastUsedAt = 0) => ({
  id,
  parents: parent ? [parent] : [],
  type: "regular",
  description,
  lastUsedAt,
});
const run = (command) => `mount / from exec /bin/sh -c ${command}`;
const stages = (...steps) => stagesIn(steps.map(([name, status = "cached"]) => stepNamed(name, status)));
const clues = (more) => ({ cause: "", step: null, stages: [], ...more });
const damagedRecords = (list, found) => withDescendants(list, damagedStepRecords(list, found));

const records = [
  record("base", null, "pulled from docker.io/library/node:22@sha256:1"),
  record("install", "base", run("npm ci --tag $TAG"), 9),
  record("copy", "install", "[build 3/4] COPY . .", 9),
  record("test", "copy", run("npm test")),
  record("other-step", "base", run("npm ci")),
  record("other-base", null, "pulled from docker.io/library/node:20@sha256:2"),
  record("other-install", "other-base", run("npm ci --tag $TAG"), 5),
];
const built = stages(
  ["[build 1/4] FROM docker.io/library/node:22@sha256:1", "done"],
  ["[build 2/4] RUN --mount=type=cache,target=/x npm ci --tag next"],
  ["[build 3/4] COPY . ."],
  ["[build 4/4] RUN npm test", "failed"],
);

test("a failed prepare costs the last cached step and what rests on it", () => {
  expect(damagedRecords(records, clues({ cause: "failed to prepare x", stages: built }))).toEqual(["test", "copy"]);
});

test("a failed mount costs this build's steps, and not the same command on another base", () => {
  expect(damagedRecords(records, clues({ stages: built }))).toEqual(["test", "copy", "install"]);
});

test("unless another project shares one of them", () => {
  const shared = [...records, record("neighbour", "install", run("npm run docs"))];
  expect(damagedStepRecords(shared, clues({ stages: built }))).toBe("ambiguous");
});

test.each([
  [0, [["debian"]]],
  [1, [["python"]]],
  [Infinity, [["tools"]]],
  [null, [["python"], ["debian"]]],
])("a base with %d sound layers is pruned from %j", (soundLayers, groups) => {
  const pulled = (id, parent, name) =>
    record(id, parent, `pulled from docker.io/library/${name}@sha256:${name.length}`);
  const layers = [
    pulled("debian", null, "go"),
    pulled("go", "debian", "go"),
    pulled("python", "debian", "python"),
    pulled("tools", "python", "python"),
  ];
  expect(damagedBaseRecords(layers, [], [{ name: "python:3@sha256:6", soundLayers }])).toEqual(groups);
});

test("the same steps in another project are never told apart by who ran last", () => {
  for (const lastUsedAt of [1, 99]) {
    const twins = [...records, record("other-copy", "other-install", "[build 3/4] COPY . .", lastUsedAt)];
    expect(damagedStepRecords(twins, clues({ stages: built }))).toBe("ambiguous");
    expect(damagedStepRecords(twins, clues({ cause: "failed to prepare x", stages: built }))).toBe("ambiguous");
    expect(damagedBaseRecords(twins, built, [{ name: built[0].base, soundLayers: 0 }])).toEqual([["base"]]);
  }
});

test("once this build's records are gone, another project's that end with the same command are not taken for them", () => {
  const gone = records.filter(({ id }) => !["install", "copy", "test"].includes(id));
  const others = [...gone, record("other-copy", "other-base", "[build 3/4] COPY . .")];
  for (const cause of ["failed to prepare x", "failed to mount x"])
    expect(damagedStepRecords(others, clues({ cause, stages: built }))).toBe("ambiguous");
  expect(damagedStepRecords(others, clues({ stages: built }), built[0].finished.slice(-1))).toBe("ambiguous");
  expect(damagedBaseRecords(others, built, [{ name: built[0].base, soundLayers: 0 }])).toEqual([["base"]]);
});

test("a WORKDIR or a COPY --link without a record does not hide this build's records", () => {
  const steps = ["RUN npm ci --tag next", "WORKDIR /", "COPY --link a /", "COPY . ."];
  const [own] = stages(...steps.map((step, index) => [`[build ${index + 2}/6] ${step}`]));
  expect(damagedRecords(records, clues({ stages: [own] }))).toEqual(["test", "copy", "install"]);
});

test("steps from an imported cache are not looked for among other builds' records", () => {
  const imported = stages(
    ["importing cache manifest from local:1", "done"],
    ["[2/3] RUN npm ci"],
    ["[3/3] RUN x", "failed"],
  );
  expect(damagedStepRecords(records, clues({ stages: imported }))).toEqual([]);
});

test("a local base's records are those that its removal released, whoever used a base last", () => {
  const layer = (id, parent, shared, lastUsedAt = 0) => ({ ...record(id, parent, "", lastUsedAt), shared });
  const step = record("step", "lower", run("make"));
  const others = [layer("theirs", null, true, 99), layer("imageless", null, false, 99), step];
  const [before, after] = [true, false].map((shared) => [
    layer("lower", null, shared),
    layer("upper", "lower", shared),
    ...others,
  ]);
  expect(damagedBaseRecords(before, [], [{ name: "local:1", soundLayers: 0 }])).toEqual([]);
  expect(layersOfRemovedImages(before, after, true)).toEqual(["lower", "upper"]);
  expect(layersOfRemovedImages(before, after, false)).toEqual(["upper"]);
  expect(layersOfRemovedImages(before, before, true)).toEqual([]);
});

test("steps that match no record cost nothing", () => {
  expect(
    damagedRecords(records, clues({ stages: stages(["[2/3] RUN npm ci --offline"], ["[3/3] RUN make", "failed"]) })),
  ).toEqual([]);
});

test("a line of 2,000 steps among 5,000 records is found whole, children first", () => {
  const line = Array.from({ length: 2000 }, (_, index) =>
    record(`r${index}`, index ? `r${index - 1}` : "base", run("make")),
  );
  const others = Array.from({ length: 3000 }, (_, index) => record(`o${index}`, "base", run(`job ${index}`)));
  const long = stages(...line.map((_, index) => [`[${index + 2}/2002] RUN make`]));
  expect(damagedRecords([records[0], ...others, ...line], clues({ stages: long }))).toEqual(
    line.map(({ id }) => id).reverse(),
  );
});

test("`buildx du` is read in its old and new forms, and a command's lines are not fields", () => {
  const old =
    "ID:\t\tb\nParent:\t\ta\nCreated at:\t2026-01-02 03:04:05.678901234 +0000 UTC\nMutable:\tfalse\nReclaimable:\ttrue\nShared:\t\tfalse\nSize:\t\t24.74kB\nDescription:\tmount / from exec /bin/sh -c cat\nType: fake\nUsage count:\t1\nLast used:\tAbout a minute ago\nType:\t\tregular\n\n";
  const recent =
    "ID:           c\nParents:\n - a\n - b\nCreated at:   2026-01-02 04:04:05.6 +0100 CET\nMutable:      false\nReclaimable:  false\nShared:       true\nSize:         3GB\nUsage count:  1\nLast used:    3 hours ago\nType:         regular\n\nReclaimable:\t1GB\nTotal:\t\t3GB\n";
  expect(parseDiskUsage(old + recent, 20_000_000)).toEqual([
    {
      id: "b",
      parents: ["a"],
      type: "regular",
      description: `${run("cat")}\nType: fake`,
      size: 24_740,
      inUse: false,
      shared: false,
      createdAt: Date.UTC(2026, 0, 2, 3, 4, 5, 678),
      lastUsedAt: 19_940_000,
    },
    {
      id: "c",
      parents: ["a", "b"],
      type: "regular",
      description: "",
      size: 3e9,
      inUse: true,
      shared: true,
      createdAt: Date.UTC(2026, 0, 2, 3, 4, 5, 600),
      lastUsedAt: 9_200_000,
    },
  ]);
});

test("a listing can leave out any ids, or search among some", () => {
  const id = fc.stringMatching(/^[ab0]{4}$/);
  const cut = fc.tuple(id, fc.integer({ min: 3, max: 4 })).map(([text, length]) => text.slice(0, length));
  const property = fc.property(fc.array(cut), id, fc.constantFrom("", "a", "b0"), (except, other, start) => {
    const isKept = !except.some((each) => other.startsWith(each));
    expect(new RegExp(`^${idsBut(except)}`).test(other)).toBe(isKept);
    const isAmong = other.startsWith(start) && other[start.length] !== "b";
    expect(new RegExp(`^${idsBut(except, start, "a0")}`).test(other)).toBe(isKept && isAmong);
  });
  fc.assert(property, { seed: 2026, numRuns: 1000 });
});

test("without a failed build, the steps that only the removed images held are pruned", () => {
  const step = { parents: [], type: "regular", description: "mount / from exec make" };
  const listed = (shared: Record<string, boolean>) =>
    Object.entries(shared).map(([id, isShared]) => ({ ...step, id, shared: isShared }));
  const base = { ...step, id: "base", description: "pulled from node@sha256:1" };
  const before = [...listed({ damaged: true, ofSoundImage: true, ofNoImage: false }), { ...base, shared: true }];
  const after = listed({ damaged: false, ofSoundImage: true, ofNoImage: false, newer: false });
  expect(stepsOfRemovedImages(before, [...after, { ...base, shared: false }])).toEqual(["damaged"]);
});
