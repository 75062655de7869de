import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDiskUsage } from "../../src/docker/builder/build-cache.ts";
import { anywhere } from "../../src/health/damage.ts";
import { firstPrune, groupsToPrune, nextPrune } from "../../src/health/plan/layer-records.ts";
import { layerLister, pulledTops, releasedRecords, withDescendants } from "../../src/health/record-tree.ts";
import { namedIn } from "../../src/health/scan/build-records.ts";
import { idsBut } from "../../src/health/scan/records.ts";

const record = (id, parent, description = "") => ({
  id,
  parents: parent ? [parent] : [],
  type: "regular",
  description,
});
const run = (command) => `mount / from exec /bin/sh -c ${command}`;
const pulled = (id, parent, name) => record(id, parent, `pulled from docker.io/library/${name}@sha256:${name.length}`);
const baseFault = (top, range) => ({
  images: [],
  bases: [{ ...anywhere, topRecords: [top], otherRecords: [], ...range }],
});

const records = [
  pulled("debian", null, "go"),
  pulled("go", "debian", "go"),
  pulled("python", "debian", "python"),
  pulled("tools", "python", "python"),
  record("install", "tools", run("pip install")),
  record("mark", "python", "[2/2] WORKDIR /.buildmedic-1"),
];

test.each([
  ["anywhere", {}, [["tools", "python"], ["debian"]]],
  ["above a sound layer", { soundLayers: 1 }, [["tools", "python"]]],
  ["in the top layer", { soundLayers: 2, damagedWithin: 3 }, [["tools"]]],
  ["in the bottom layer", { damagedWithin: 1 }, [["tools", "python", "debian"]]],
  ["that is known to reach its top layer", { isTopLost: true }, [["tools"], ["python"], ["debian"]]],
])("a base with damage %s", (_, range, groups) => {
  expect(pulledTops(records, "python:3@sha256:6")).toEqual(["tools"]);
  expect(groupsToPrune(records, baseFault("tools", range), [])).toEqual(groups);
});

test("a local image's records are those that its removal released, steps too", () => {
  const list = [record("lower"), record("made", "lower", run("make")), record("upper", "lower"), record("theirs")];
  const [before, after] = [true, false].map((shared) =>
    list.map((each) => ({ ...each, shared: each.id === "theirs" || shared })),
  );
  const released = releasedRecords(before, after);
  expect([released, releasedRecords(before, before)]).toEqual([["lower", "made", "upper"], []]);
  const fault = { images: [{ ...anywhere, damagedWithin: 2 }], bases: [] };
  const neighbour = record("neighbour", "lower", run("make"));
  expect(groupsToPrune([...after, neighbour], fault, released)).toEqual([["made", "upper"], ["lower"]]);
});

test("pruning group by group ends the damage, and takes nothing on which a sound record rests", () => {
  const parents = fc.array(fc.nat(), { minLength: 1, maxLength: 12 });
  const property = fc.property(parents, fc.nat(), fc.nat(), fc.boolean(), (picks, topPick, lostPick, isTopLost) => {
    const list = picks.map((pick, index) => record(`r${index}`, index > 0 && `r${pick % index}`));
    const line = layerLister(list)(`r${topPick % list.length}`).map(({ id }) => id);
    const lost = isTopLost ? line.at(-1) : line[lostPick % line.length];
    const gone = new Set();
    for (const group of groupsToPrune(list, baseFault(line.at(-1), { isTopLost }), [])) {
      if (!gone.has(lost)) for (const id of withDescendants(list, group)) gone.add(id);
    }
    const damaged = withDescendants(list, [lost]);
    expect(damaged.filter((id) => !gone.has(id))).toEqual([]);
    expect([...gone].filter((id) => !damaged.includes(id) && (isTopLost || !line.includes(id)))).toEqual([]);
  });
  fc.assert(property, { seed: 2026, numRuns: 2000 });
});

test("an error names a step only when that step's own layer is lost", () => {
  const [base, step, link, copy, mount] = ["a", "b", "c", "d", "e"].map((letter) => letter.repeat(25));
  const list = [
    record(base),
    record(step, base, run("make")),
    record(copy, null, "[3/3] COPY --link a /"),
    { ...record(link, null, "[3/3] LINK COPY --link a /"), parents: [step, copy] },
    { ...record(mount), type: "exec.cachemount" },
  ];
  expect(layerLister(list)(link).map(({ id }) => id)).toEqual([base, step, copy]);
  expect(namedIn(`failed to prepare ${step} as x: no such file`, list)).toEqual([step]);
  expect(namedIn(`failed to prepare ${link} as x: no such file`, list)).toEqual([link, copy]);
  expect(namedIn(`failed to mount /overlay2/${mount}/diff`, list)).toEqual([mount]);
  expect(namedIn(`failed to prepare ${base} as x: no such file`, list)).toEqual([]);
  expect(namedIn(`failed to calculate checksum of ref w::${step}: failed to mount`, list)).toEqual([]);
});

test("a line of 2,000 steps among 5,000 records is found whole, children first", () => {
  const line = Array.from({ length: 2000 }, (_, index) => record(`r${index}`, index ? `r${index - 1}` : "base"));
  const others = Array.from({ length: 3000 }, (_, index) => record(`o${index}`, "base"));
  expect(withDescendants([...others, ...line], ["r0"])).toEqual(line.map(({ id }) => id).reverse());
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

test("a prune takes what was built on its records since the plan, and a second one only what stayed or is lost", () => {
  const [base, step, above, probe] = [
    { id: "base", parents: [], description: "" },
    { id: "step", parents: ["base"], description: "make" },
    { id: "above", parents: ["step"], description: "make" },
    { id: "probe", parents: ["base"], description: "[2/2] WORKDIR /.buildmedic-1" },
  ];
  expect(firstPrune([base, step, above, probe], ["step"])).toEqual({ ids: ["above", "step"], marks: ["probe"] });
  expect(nextPrune([base, step], ["lost"], ["above", "step"]).ids.toSorted()).toEqual(["lost", "step"]);
  expect(nextPrune([base], [], ["above", "step"]).ids).toEqual([]);
});
