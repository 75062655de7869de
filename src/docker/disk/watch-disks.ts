import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "../api-call.ts";
import { measureDaemonDisks, measureFolder } from "./disk.ts";
import { type Disk, isNearlyFull, lowestOf, type WatchedDisk } from "./disk-space.ts";

/** A disk that a step has filled stays full for 200 ms or more. */
const NEARLY_FULL_INTERVAL_MS = 25;
const ROOMY_INTERVAL_MS = 100;
/** A watch that began later than this before the build's end may have missed the failing step. */
const SHORTEST_WATCH_MS = 50;

/**
 * Docker deletes what a failed step wrote, so afterwards the free space does not show whether the step ran out of it.
 * This follows the disks of a daemon on this machine until the returned function is called. It never delays a build.
 */
export function watchDisks(connection: Connection): () => WatchedDisk[] {
  const watched = new Map<number, WatchedDisk>();
  let since = Infinity;
  let stopped = false;

  async function watch(): Promise<void> {
    const { layers, dataRoot } = await measureDaemonDisks(connection);
    // A container builder keeps its state in a volume.
    const volumes = dataRoot && (await measureFolder(join(dataRoot.place, "volumes")));
    let disks: (Disk | null)[] = [volumes, dataRoot, layers];
    since = performance.now();
    while (!stopped) {
      for (const disk of disks.flatMap((each) => each ?? [])) {
        const { first = disk, lowest = disk } = watched.get(disk.device) ?? {};
        watched.set(disk.device, { first, lowest: lowestOf(disk, lowest) });
      }
      if (watched.size === 0) return;
      const isTight = disks.some((disk) => disk && isNearlyFull(disk));
      await sleep(isTight ? NEARLY_FULL_INTERVAL_MS : ROOMY_INTERVAL_MS, undefined, { ref: false });
      disks = await Promise.all(Array.from(watched.values(), ({ first }) => measureFolder(first.place)));
    }
  }

  if (connection.docker.hasCli) watch().catch(() => {});
  return () => {
    stopped = true;
    return performance.now() - since >= SHORTEST_WATCH_MS ? [...watched.values()] : [];
  };
}
