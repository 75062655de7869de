import { expect, test } from "vitest";
import { type Code, createFailure, exitCodeOf } from "../../src/core/failure.ts";
import { diagnosisOf } from "../../src/diagnose/diagnosis.ts";
import { parseBuilder } from "../../src/docker/builder/builder.ts";
import type { Disk } from "../../src/docker/disk/disk-space.ts";
import { containerdRootIn } from "../../src/docker/store/containerd-root.ts";
import {
  blameTheDisk,
  type DiskMeasurement,
  judgeDisk,
  ownRecords,
  tellOwnShare,
} from "../../src/recover/disk/judge-disk.ts";
import { onceSettled } from "../../src/recover/disk/measure-disk.ts";

const GB = 1e9;
/** 100 GB and a million inodes, so the free gigabytes are also a percentage. */
function disk(freeGb: number, more: Partial<Disk> = {}): Disk {
  return {
    place: "/data",
    device: 1,
    totalBytes: 100 * GB,
    freeBytes: freeGb * GB,
    totalInodes: 1e6,
    freeInodes: 9e5,
    ...more,
  };
}
const other = (freeGb: number) => disk(freeGb, { device: 2 });
const inodes = (freeInodes: number) => disk(80, { freeInodes });

function measured(cacheDisk: Disk | null, more: Partial<DiskMeasurement> = {}): DiskMeasurement {
  return {
    cacheDisk,
    written: cacheDisk ? [cacheDisk] : [],
    watched: [],
    own: null,
    ...more,
  };
}
const watch = (first: Disk, lowest: Disk) => ({ watched: [{ first, lowest }] });
const own = (recordGb: number, leftoverGb = 0) => ({
  own: { recordBytes: recordGb * GB, leftoverBytes: leftoverGb * GB },
});
const load = (...written: Disk[]) => ({ written });
const failing = (code: Code, prunable = false, cause = "no space left on device") => ({
  ...diagnosisOf(createFailure(code, cause, "")),
  prunable,
});

// biome-ignore format: a table
test.each<[string, Code, DiskMeasurement, "platform" | "app", "prune" | "keep"]>([
  ["ran out on a disk that others filled", "run/disk-full", measured(disk(6), watch(disk(6), disk(0))), "platform", "prune"],
  ["ran out there and said something else", "run/exit", measured(disk(6), watch(disk(6), disk(0))), "platform", "prune"],
  ["ran out there between two samples", "run/disk-full", measured(disk(6), watch(disk(6), disk(0.02))), "platform", "prune"],
  ["only came close, and said something else", "run/exit", measured(disk(6), watch(disk(6), disk(0.02))), "app", "keep"],
  ["says so on a nearly full disk that kept its room", "run/disk-full", measured(disk(0.5), watch(disk(0.5), disk(0.5))), "app", "keep"],
  ["says so with gigabytes left", "run/disk-full", measured(disk(6), watch(disk(6), disk(2))), "app", "keep"],
  ["says so with gigabytes left, unwatched", "run/disk-full", measured(disk(6), own(0)), "app", "keep"],
  ["says so with little left, unwatched", "run/disk-full", measured(disk(0.5), own(0)), "platform", "prune"],
  ["failed while another disk ran out", "run/exit", measured(disk(6), watch(other(6), other(0))), "app", "keep"],
  ["says so where nothing can be measured", "run/disk-full", measured(null), "app", "keep"],
  ["filled a roomy disk", "run/disk-full", measured(disk(50), { ...watch(disk(50), disk(0)), ...own(0) }), "app", "keep"],
  ["filled a roomy disk that still holds its files", "run/disk-full", measured(disk(0), own(0, 50)), "app", "keep"],
  ["left a full disk of which its share is unknown", "run/disk-full", measured(disk(0)), "app", "keep"],
  ["filled a crowded disk", "run/disk-full", measured(disk(15), { ...watch(disk(15), disk(0)), ...own(0) }), "app", "prune"],
  ["ran out after its earlier steps took half", "run/disk-full", measured(disk(2), { ...watch(disk(52), disk(0)), ...own(50) }), "app", "prune"],
  ["ran out after others filled the disk meanwhile", "run/disk-full", measured(disk(2), { ...watch(disk(52), disk(0)), ...own(1) }), "platform", "prune"],
  ["ran out of the few inodes that others left", "run/disk-full", measured(inodes(500), watch(inodes(500), inodes(0))), "platform", "prune"],
  ["ran out of those before the watch began", "run/disk-full", measured(inodes(500), own(0)), "platform", "prune"],
  ["had nearly filled a roomy disk when the watch began", "run/disk-full", measured(disk(50), { ...watch(disk(5), disk(0)), ...own(0) }), "app", "keep"],
  ["took all inodes itself", "run/disk-full", measured(inodes(0), watch(inodes(9e5), inodes(0))), "app", "keep"],
  ["failed on a disk that counts no inodes", "run/exit", measured(disk(6, { totalInodes: 0, freeInodes: 0 }), own(0)), "app", "keep"],
])("a RUN that %s", (_, code, measurement, owner, action) => {
  expect(judgeDisk(failing(code), measurement)).toMatchObject({ filledByOthers: owner === "platform", prune: action === "prune" });
});

// biome-ignore format: a table
test.each<[string, ReturnType<typeof failing>, DiskMeasurement, "prune" | "keep"]>([
  ["names a store that is nearly full", failing("engine/disk-full", true), measured(disk(3)), "prune"],
  ["names a store that had room again after it", failing("engine/disk-full", true), measured(disk(30)), "prune"],
  ["names a store that is mostly empty", failing("engine/disk-full", true), measured(disk(90)), "keep"],
  ["names a quota there", failing("engine/disk-full", true, "disk quota exceeded"), measured(disk(90)), "keep"],
  ["names a store without inodes", failing("engine/disk-full", true), measured(inodes(0)), "prune"],
  ["names a remote store", failing("engine/disk-full", true), measured(null), "keep"],
  ["names no store, with a remote builder", failing("engine/disk-full"), measured(null), "keep"],
  ["names no store, with a nearly full builder", failing("engine/disk-full"), measured(disk(3)), "keep"],
  ["names no store, with a builder that ran out", failing("engine/disk-full"), measured(disk(3), watch(disk(3), disk(0))), "prune"],
  ["comes from containerd's own disk", failing("engine/disk-full", true), measured(disk(3), { written: [disk(3), other(90)] }), "prune"],
  ["comes from a data root apart from the cache", failing("engine/disk-full", true), measured(disk(8), { written: [disk(8), other(0)] }), "keep"],
  ["ends a load onto the builder's disk", failing("load/disk-full"), measured(disk(3), load(disk(3))), "prune"],
  ["ends a load onto another disk of that size", failing("load/disk-full", true), measured(disk(3), load(other(3))), "keep"],
  ["ends a load from a remote builder", failing("load/disk-full", true), measured(null, load(disk(0))), "keep"],
  ["ends a load into a remote daemon", failing("load/disk-full", true), measured(disk(3), load()), "keep"],
])("Docker's error that %s", (_, diagnosis, measurement, action) => {
  expect(judgeDisk(diagnosis, measurement)).toMatchObject({ filledByOthers: false, prune: action === "prune" });
});

const context = (size: number) => ({ type: "source.local", size });
const step = (size: number) => ({ type: "regular", description: "mount / from exec make", size });

test.each([
  ["no record", [], inodes(500), "docker", true],
  ["its Dockerfile and a small context", [context(200), context(4096)], inodes(500), "docker", true],
  ["a large context", [context(GB)], inodes(500), "docker", false],
  ["a step, whose files may be many and empty", [step(0)], inodes(500), "docker", false],
  ["no record, where a failed step's files stay", [], inodes(500), "docker-container", false],
  ["a step", [step(GB)], disk(0), "docker", true],
  ["a step whose size could not be written down", [step(0)], disk(0), "docker", false],
])("whether a build's share of the disk is known from %s", (_, records, space, driver, expected) => {
  expect(tellOwnShare(records, space, parseBuilder(`Driver: ${driver}`))).toBe(expected);
});

test("a build's own records are not those of earlier builds, of running ones or of a check", () => {
  const own = { ...step(0), createdAt: 2 };
  const others = [{ createdAt: 0 }, { inUse: true }, { description: "[2/2] WORKDIR /.buildmedic-probe" }];
  expect(ownRecords([own, ...others.map((more) => ({ ...own, ...more }))], parseBuilder(""), 1)).toEqual([own]);
});

test.each([
  ["before its share is measured", [0, 0]],
  ["just after that", [50, 0]],
])("a container builder that deletes a failed step's files %s is measured again", async (_, leftovers) => {
  const builder = { buildsInDaemon: false, disks: async () => ({ layers: disk(50) }) };
  const unmeasured = [...leftovers];
  const settled = await onceSettled({}, builder, disk(0), async () => own(0, unmeasured.shift()).own);
  expect(settled).toEqual({ cacheDisk: disk(50), ...own(0) });
});

test("the corrected failure is the platform's, and keeps its place", () => {
  const run = createFailure("run/exit", "RUN failed with exit code 2", "", { runExitCode: 2, line: 7 });
  const { failure, forgeable } = blameTheDisk({ ...diagnosisOf(run), forgeable: true });
  expect(failure).toMatchObject({ kind: "engine", reason: "disk-full", line: 7, runExitCode: null });
  expect([exitCodeOf(failure), forgeable]).toEqual([125, false]);
});

test.each([
  ["write /mnt/c/io.containerd.content.v1.content/ingest/1/data: no space left on device", "/mnt/c"],
  ["write /var/lib/docker/tmp/buildkit-mount1/big: no space left on device", null],
])("containerd's folder in %s", (error, root) => {
  expect(containerdRootIn(error)).toBe(root);
});
