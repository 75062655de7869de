import { readFile, stat, statfs } from "node:fs/promises";
import { hostname } from "node:os";
import { type Connection, daemonInfo } from "../api-call.ts";
import type { Builder } from "../builder/builder.ts";
import { BUILDER_STATE_FOLDER, containersOf } from "../builder/builder-container.ts";
import { outputOf } from "../process.ts";
import { findContainerdRoot } from "./containerd-root.ts";
import type { Disk } from "./disk-space.ts";
import { diskUsage } from "./disk-usage.ts";

/** The disks that a daemon or a builder writes to, as far as they can be measured from here. */
export interface StoreDisks {
  /** Holds the layers and the build cache, so a prune makes room on this one only. */
  layers: Disk | null;
  /** The daemon's data root. On the containerd store it can be another disk. */
  dataRoot: Disk | null;
}

const unmeasured: StoreDisks = { layers: null, dataRoot: null };

/**
 * The Engine API does not tell free space, so a daemon on another machine stays unmeasured.
 * `containerdRoot` is for a caller who knows that folder from one of the daemon's errors.
 */
export async function measureDaemonDisks(
  connection: Connection,
  containerdRoot: string | null = null,
): Promise<StoreDisks> {
  const info = await daemonInfo(connection).catch(() => null);
  if (info?.hostName !== hostname()) return unmeasured;
  const dataRoot = await measureFolder(info.dataRoot);
  if (!dataRoot || !info.usesContainerd) return { layers: dataRoot, dataRoot };
  const root = containerdRoot ?? (await findContainerdRoot(info).catch(() => null));
  return { layers: root === null ? null : await measureFolder(root), dataRoot };
}

/** Remote and Kubernetes builders stay unmeasured, and so do those with several nodes. */
export async function measureBuilderDisks(
  connection: Connection,
  builder: Builder,
  containerdRoot: string | null = null,
): Promise<StoreDisks> {
  if (builder.driver === "docker") return measureDaemonDisks(connection, containerdRoot);
  const script = 'stat -c %d "$0" && stat -fc "%S %b %a %c %d" "$0"';
  const numbers = await numbersFrom(connection, builder, script).catch(() => []);
  const [device = 0, blockSize = 0, blocks = 0, freeBlocks = 0, totalInodes = 0, freeInodes = 0] = numbers;
  if (!(blocks > 0)) return unmeasured;
  const bytes = { totalBytes: blocks * blockSize, freeBytes: freeBlocks * blockSize };
  return {
    layers: { place: `the builder ${builder.name}`, device, ...bytes, totalInodes, freeInodes },
    dataRoot: null,
  };
}

/** All that a container builder keeps, with what it has released and not yet deleted. Reads every folder there. */
export async function builderStateBytes(connection: Connection, builder: Builder): Promise<number | null> {
  const [kibibytes] = await numbersFrom(connection, builder, 'du -skx "$0" | cut -f1');
  return kibibytes ? kibibytes * 1024 : null;
}

async function numbersFrom(connection: Connection, builder: Builder, script: string): Promise<number[]> {
  const [container, ...more] = containersOf(builder);
  if (!container || more.length > 0) return [];
  const text = await outputOf(["docker", "exec", container, "sh", "-c", script, BUILDER_STATE_FOLDER], connection);
  return text.trim().split(/\s+/).map(Number);
}

/** Null when there is no such folder. One that we may not enter is measured at its mount point. */
export async function measureFolder(folder: string): Promise<Disk | null> {
  const measure = async (path: string): Promise<Disk> => {
    const [{ dev }, { bsize, blocks, bavail, files, ffree }] = await Promise.all([stat(path), statfs(path)]);
    const bytes = { totalBytes: blocks * bsize, freeBytes: bavail * bsize };
    return { place: folder, device: dev, ...bytes, totalInodes: files, freeInodes: ffree };
  };
  const disk = await measure(folder)
    .catch(async (error) => (error.code === "EACCES" ? measure(await mountPointOf(folder)) : null))
    .catch(() => null);
  return disk && disk.totalBytes > 0 ? disk : null;
}

async function mountPointOf(folder: string): Promise<string> {
  const mounts = (await readFile("/proc/self/mounts", "utf8")).split("\n");
  return mounts
    .map((line) => (line.split(" ")[1] ?? "/").replaceAll("\\040", " "))
    .filter((point) => `${folder}/`.startsWith(`${point}/`))
    .reduce((longest, point) => (point.length > longest.length ? point : longest), "/");
}

/** Bytes by what holds them, as `docker system df` counts. */
export async function daemonUsage(connection: Connection): Promise<Record<string, number>> {
  const usage = await diskUsage(connection);
  const { usesContainerd } = await daemonInfo(connection);
  // That store keeps a built step twice, and Docker 29 calls it shared all the same.
  const takesRoom = ({ Shared, Description }: (typeof usage.BuildCache)[number]) =>
    !Shared || (usesContainerd && !/^(pulled from |from local|$)/.test(Description ?? ""));
  const sum = (sizes: number[]) => sizes.reduce((total, size) => total + Math.max(size, 0), 0);
  return {
    // The first counts the build cache too on the containerd store, and the second counts a shared layer many times.
    images: Math.min(usage.LayersSize, sum(usage.Images.map((image) => image.Size))),
    containers: sum(usage.Containers.map((container) => container.SizeRw ?? 0)),
    volumes: sum(usage.Volumes.map((volume) => volume.UsageData?.Size ?? 0)),
    "build cache": sum(usage.BuildCache.map((record) => (takesRoom(record) ? record.Size : 0))),
  };
}
