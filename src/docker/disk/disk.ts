import { readFile, stat, statfs } from "node:fs/promises";
import { hostname } from "node:os";
import { type Connection, daemonInfo } from "../api-call.ts";
import { storeShownBy } from "../store/stores.ts";
import { type Disk, type StoreDisks, unmeasured } from "./disk-space.ts";
import { diskUsage } from "./disk-usage.ts";

/**
 * The Engine API does not tell free space, so a daemon on another machine stays unmeasured.
 * `error` is one of the daemon's, which may name the folder of its layers.
 */
export async function measureDaemonDisks(connection: Connection, error = ""): Promise<StoreDisks> {
  const info = await daemonInfo(connection).catch(() => null);
  if (info?.Name !== hostname()) return unmeasured;
  const dataRoot = await measureFolder(info.DockerRootDir);
  const folder = dataRoot && (await storeShownBy({ info }).layersFolder(info, error));
  return { layers: folder ? await measureFolder(folder) : null, dataRoot };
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

/** Bytes by what holds them, as `docker system df` counts, but for the build cache. */
export async function daemonUsage(connection: Connection): Promise<Record<string, number>> {
  const usage = await diskUsage(connection);
  const sum = (sizes: number[]) => sizes.reduce((total, size) => total + Math.max(size, 0), 0);
  return {
    // The first counts the build cache too on the containerd store, and the second counts a shared layer many times.
    images: Math.min(usage.LayersSize, sum(usage.Images.map((image) => image.Size))),
    containers: sum(usage.Containers.map((container) => container.SizeRw ?? 0)),
    volumes: sum(usage.Volumes.map((volume) => volume.UsageData?.Size ?? 0)),
  };
}
