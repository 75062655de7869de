import { expect, test } from "vitest";
import type { CacheRecord } from "../../src/docker/builder/build-cache.ts";
import { daemonBuilder } from "../../src/docker/builder/builder.ts";
import type { Disk } from "../../src/docker/disk/disk-space.ts";
import { classic } from "../../src/docker/store/classic.ts";
import { findingFor } from "../../src/doctor/check-disks.ts";
import { extentToPrune } from "../../src/health/plan/needed-room.ts";

const [MB, GB, HOUR, NOW] = [1e6, 1e9, 3600_000, 1e12];
const disk = (more: Partial<Disk>): Disk => ({
  ...{ place: "/data", device: 1, totalBytes: 100 * GB, freeBytes: 50 * GB, totalInodes: 1e6, freeInodes: 5e5 },
  ...more,
});
const record = (size: number, hoursUnused: number, more: Partial<CacheRecord> = {}): CacheRecord => ({
  ...{
    id: `${size} ${hoursUnused}`,
    parents: [],
    type: "regular",
    description: "mount / from exec make",
    inUse: false,
    shared: false,
  },
  ...{ size, createdAt: 0, lastUsedAt: NOW - hoursUnused * HOUR, ...more },
});

test.each([
  [{}, "ok", "50 GB of 100 GB and 50% of the inodes are free"],
  [{ totalInodes: 0, freeInodes: 0 }, "ok", "50 GB of 100 GB is free"],
  [{ totalBytes: 90 * MB, freeBytes: 80 * MB }, "ok", "80 MB of 90 MB and 50% of the inodes are free"],
  [{ freeBytes: 5 * GB }, "warning", "nearly full: 5 GB of 100 GB is free"],
  [{ freeBytes: 500 * MB }, "warning", "nearly full: 500 MB of 100 GB is free"],
  [{ freeBytes: 50 * MB }, "damage", "full: 50 MB of 100 GB is free"],
  [{ freeInodes: 50_000 }, "warning", "nearly full: 50000 of 1000000 inodes are free"],
  [{ freeInodes: 3 }, "damage", "full: 3 of 1000000 inodes are free"],
])("a disk with %j is %s", (space, severity, message) => {
  expect(findingFor(disk(space))).toMatchObject({ severity, message, subject: "/data" });
});

const [roomy, tight, full] = [disk({}), disk({ freeBytes: 5 * GB }), disk({ freeBytes: 0 })];

test.each([
  ["nothing from a disk with room", roomy, [record(GB, 99)], "auto", null],
  ["old cache from a disk that is nearly full", tight, [record(6 * GB, 25)], "auto", "targeted"],
  ["no old cache that would leave it nearly full", tight, [record(GB, 25)], "auto", null],
  ["no recent cache from it", tight, [record(6 * GB, 23)], "auto", null],
  ["no old cache that would leave a disk full", full, [record(20 * MB, 25)], "auto", null],
  ["all cache where the old is too little", full, [record(20 * MB, 25), record(GB, 1)], "auto", "all"],
  ["nothing for a record of unknown size", full, [record(0, 1)], "auto", null],
  ["nothing where other files took the inodes", disk({ freeInodes: 3 }), [record(20 * MB, 25)], "auto", null],
  ["old cache first from a full disk", full, [record(GB, 25), record(GB, 1)], "auto", "targeted"],
  ["all cache where that makes room", full, [record(GB, 1)], "auto", "all"],
  ["no more than --prune allows", full, [record(GB, 1)], "targeted", null],
  ["nothing where the disk would stay full", full, [record(20 * MB, 1)], "auto", null],
  ["nothing that a build is using", full, [record(GB, 25, { inUse: true })], "auto", null],
  ["nothing that an image keeps on the disk", full, [record(GB, 25, { shared: true })], "auto", null],
  ["nothing where the cache could not be listed", full, [], "auto", null],
] as const)("--fix prunes %s", (_, space, records, prune, scope) => {
  expect(extentToPrune(space, { records, builder: daemonBuilder("default", classic) }, { prune }, NOW)).toBe(scope);
});
