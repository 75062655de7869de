import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { CacheRecord } from "../../src/docker/builder/build-cache.ts";
import { daemonBuilder } from "../../src/docker/builder/builder.ts";
import type { Disk } from "../../src/docker/disk/disk-space.ts";
import { classic } from "../../src/docker/store/classic.ts";
import { containerd } from "../../src/docker/store/containerd.ts";
import { type Demand, isMetBy, needOfBuild, wonBy } from "../../src/health/plan/needed-room.ts";
import { parseStepName } from "../../src/log/step-name.ts";
import { stepBytesOf } from "../../src/recover/disk/step-bytes.ts";

const [MB, HOUR, NOW] = [1e6, 3600_000, 1e12];
const disk = (freeMb: number, totalMb = 300, freeInodes = 9000): Disk => ({
  ...{ place: "/data", device: 1, totalInodes: 10_000, freeInodes },
  ...{ totalBytes: totalMb * MB, freeBytes: freeMb * MB },
});
const record = (id: string, more: Partial<CacheRecord> = {}): CacheRecord => ({
  ...{ id, parents: [], type: "regular", description: "mount / from exec make", size: MB, inUse: false },
  ...{ shared: false, createdAt: 0, lastUsedAt: NOW - 25 * HOUR, ...more },
});
const builderOn = (usesContainerd: boolean) => daemonBuilder("default", usesContainerd ? containerd : classic);
const watch = (first: Disk, lowest = disk(0)) => ({ watch: { first, lowest } });

// biome-ignore format: a table
test.each<[string, Disk, Partial<Demand>, number, boolean]>([
  ["3 MB for a COPY of 150", disk(6), { stepBytes: 300 * MB }, 3, false],
  ["200 MB for that COPY", disk(6), { stepBytes: 300 * MB }, 200, false],
  ["200 MB for a COPY of 20", disk(6), { stepBytes: 40 * MB }, 200, true],
  ["10 MB, which leaves the disk nearly full", disk(6), {}, 10, false],
  ["50 MB, which does not", disk(6), {}, 50, true],
  ["2 GB on a large disk that stays nearly full", disk(6, 100_000), {}, 2000, true],
  ["50 MB for a step that wrote 70", disk(70), {}, 50, false],
  ["50 MB for that step, before its files are deleted", disk(0), watch(disk(70)), 50, false],
  ["50 MB where the earlier steps wrote most of it", disk(10), { ...watch(disk(70)), ownBytes: 60 * MB }, 50, true],
  ["nothing", disk(0), {}, 0, false],
  ["most of what a disk without inodes holds", disk(250, 300, 5), {}, 40, true],
  ["little of that", disk(100, 300, 5), {}, 3, false],
  ["little of that, once the step's inodes are free again", disk(20, 300, 2000), watch(disk(20, 300, 2000), disk(19, 300, 0)), 30, false],
])("whether it is enough to prune %s", (_, now, demand, cacheMb, expected) => {
  const need = needOfBuild(now, { watch: undefined, ownBytes: 0, stepBytes: 0, ...demand });
  expect(isMetBy(need, [record("a", { size: cacheMb * MB })])).toBe(expected);
});

test.each([
  ["targeted", false, ["old"]],
  ["all", false, ["old", "under recent", "recent"]],
  ["all", true, ["old", "under recent", "recent", "in an image"]],
] as const)("what a prune of %s wins (containerd: %s)", (scope, usesContainerd, expected) => {
  const records = [
    record("old"),
    record("under recent"),
    record("recent", { lastUsedAt: NOW - HOUR, parents: ["under recent"] }),
    record("in an image", { shared: true }),
    record("under running"),
    record("running", { inUse: true, parents: ["under running"] }),
    record("under ours"),
    record("ours", { parents: ["under ours"] }),
  ];
  const won = wonBy(scope, { records, builder: builderOn(usesContainerd), comesBack: ({ id }) => id === "ours" }, NOW);
  expect(won.map(({ id }) => id)).toEqual(expected);
});

test.each([
  ["[internal] load build context", null, false, 1110 - 5 + 110],
  ["[internal] load build context", null, true, 1110 - 5 + 2 * 110],
  ["[app 2/4] COPY src /src", 4, false, 100],
  ["[app 4/4] RUN make", 6, false, 0],
  ["exporting to image", null, false, 0],
  ["exporting to image", null, true, 7],
])("the bytes of %s (line %s, containerd: %s)", async (name, line, usesContainerd, expected) => {
  const context = mkdtempSync(join(tmpdir(), "step-bytes-"));
  onTestFinished(() => rmSync(context, { recursive: true }));
  const sizes = { "src/deep/a": 100, "src/a.log": 9000, "b.txt": 10, mounted: 1000, unused: 9000 };
  for (const [path, size] of Object.entries(sizes)) {
    mkdirSync(dirname(join(context, path)), { recursive: true });
    writeFileSync(join(context, path), Buffer.alloc(size));
  }
  writeFileSync(join(context, ".dockerignore"), "**/*.log\n");
  const stages = "FROM x AS other\nCOPY unused /\nFROM x AS app\nCOPY src /src\nCOPY *.txt /\n";
  writeFileSync(join(context, "Dockerfile"), `${stages}RUN --mount=source=mounted,target=/m make\n`);

  const diagnosis = { step: parseStepName(name), failure: { kind: "engine", line } };
  const failed = { request: { context, flags: [], env: {} }, diagnosis, transcript: null };
  const own = [record("context", { type: "source.local", size: 5 }), record("layer", { size: 7 })];
  expect(await stepBytesOf({}, failed, builderOn(usesContainerd), own)).toBe(expected);
});
