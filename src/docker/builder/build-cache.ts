import type { Connection } from "../api-call.ts";
import { diskUsage } from "../disk/disk-usage.ts";
import { LONG_CALL_SECONDS } from "../time-limit.ts";
import type { Builder } from "./builder.ts";
import { askBuildx } from "./buildx.ts";
import { featuresOf } from "./drivers.ts";

export interface CacheRecord {
  id: string;
  parents: readonly string[];
  /** `regular` for a layer; contexts, checkouts and cache mounts have types of their own. */
  type: string;
  description: string;
  size: number;
  inUse: boolean;
  /** An image holds the same layer. */
  shared: boolean;
  createdAt: number;
  lastUsedAt: number;
}

export interface Pruned {
  removed: string[];
  freedBytes: number;
}

type Target = Pick<Builder, "name" | "driver">;

/** `filters` need buildx, which takes the id for a pattern. One record that cannot be measured fails the whole list. */
export async function listRecords(
  connection: Connection,
  builder: Target,
  filters: { id?: string; parents?: string } = {},
): Promise<CacheRecord[]> {
  const filter = Object.entries(filters).map(([field, value]) => `--filter=${field}=${value}`);
  const { docker } = connection;
  if (docker.buildx && (!featuresOf(builder).buildsInDaemon || !docker.hasCli || filter.length > 0))
    return askRecords(connection, builder.name, filter);
  const { BuildCache } = await diskUsage(connection, "build-cache");
  return BuildCache.map((record) => ({
    id: record.ID,
    parents: record.Parents ?? record[" Parents"] ?? (record.Parent ? [record.Parent] : []),
    type: record.Type,
    description: record.Description,
    size: record.Size,
    inUse: record.InUse,
    shared: record.Shared,
    createdAt: Date.parse(record.CreatedAt),
    lastUsedAt: Date.parse(record.LastUsedAt ?? record.CreatedAt),
  }));
}

export function sizeOf(records: readonly Pick<CacheRecord, "size">[]): number {
  return records.reduce((total, { size }) => total + size, 0);
}

/** For the named builder, or the one that a build would choose. */
export async function askRecords(connection: Connection, name: string | null, filters: readonly string[] = []) {
  return parseDiskUsage(
    await askBuildx(connection, name, ["du", "--verbose", ...filters], LONG_CALL_SECONDS),
    Date.now(),
  );
}

/** Reads `buildx du --verbose`. JSON needs buildx 0.28, and has the same rounded sizes and ages in words. */
export function parseDiskUsage(text: string, now: number): CacheRecord[] {
  return text
    .split(/^(?=ID:\s+\S+\n(?:Parents?|Created at):)/m)
    .filter((block) => block.startsWith("ID:"))
    .map((block) => {
      // A description is a user's command, and may have lines that look like fields.
      const [, head = block, description = "", tail = ""] =
        /^(.*?)^Description:[ \t]*(.*)\n(Usage count:.*)$/ms.exec(block) ?? [];
      const field = (name: string) => new RegExp(`^${name}:[ \\t]*(.*)`, "m").exec(head + tail)?.[1] ?? "";
      const parents = /^Parents?:(.*?)^Created at:/ms.exec(head)?.[1]?.match(/\w[\w:]*/g) ?? [];
      return {
        id: field("ID"),
        parents,
        type: field("Type"),
        description,
        size: parseSize(field("Size")),
        inUse: field("Reclaimable") !== "true",
        shared: field("Shared") === "true",
        createdAt: Date.parse(field("Created at").replace(/ \w+$/, "")),
        lastUsedAt: now - parseAge(field("Last used")),
      };
    });
}

function parseSize(text: string): number {
  const [, amount = "0", unit = ""] = /([\d.]+)\s*([kMGT]?)B/.exec(text) ?? [];
  return Math.round(Number(amount) * 1000 ** (unit ? "kMGT".indexOf(unit) + 1 : 0));
}

const secondsPer: Readonly<Record<string, number>> = { second: 1, minute: 60, hour: 3600, day: 86400, week: 604800 };

/** `Less than a second ago`, `About a minute ago`, `3 hours ago`. Months and more are all equally long ago. */
function parseAge(text: string): number {
  if (text.startsWith("Less than")) return 0;
  const [, amount = "1", unit = ""] = /(\d+)? ?(second|minute|hour|day|week)/.exec(text) ?? [];
  return Number(amount) * (secondsPer[unit] ?? 365 * 86400) * 1000;
}

/** The filter is one argument, and Linux allows an argument 128 KiB. */
const IDS_PER_PRUNE = 2000;

/** A record goes only after its descendants, so `ids` lists children before parents. An id may be cut short. */
export async function pruneRecords(connection: Connection, builder: Target, ids: readonly string[]): Promise<Pruned> {
  const total: Pruned = { removed: [], freedBytes: 0 };
  for (let start = 0; start < ids.length; start += IDS_PER_PRUNE) {
    const filter = `id=^(${ids.slice(start, start + IDS_PER_PRUNE).join("|")})`;
    const { removed, freedBytes } = await prune(connection, builder, [`--filter=${filter}`]);
    total.removed.push(...removed);
    total.freedBytes += freedBytes;
  }
  return total;
}

/** BuildKit ends every prune by deleting files that no record and no build uses. No record has this id. */
export async function collectGarbage(connection: Connection, builder: Target): Promise<void> {
  await pruneRecords(connection, builder, ["no-such-record"]);
}

/** Every record, or those that were not used for a time such as `24h`. */
export function pruneUnused(connection: Connection, builder: Target, time: string | null): Promise<Pruned> {
  return prune(connection, builder, time ? [`--filter=until=${time}`] : []);
}

/** Without `--all`, records that an image shares stay. Records that a running build uses stay in any case. */
async function prune(connection: Connection, builder: Target, filters: readonly string[]): Promise<Pruned> {
  // Left to itself, a prune ignores the selected builder. It prints no JSON in any release.
  const text = await askBuildx(connection, builder.name, ["prune", "--all", "--force", ...filters], LONG_CALL_SECONDS);
  return {
    removed: text.match(/^(?:[a-z0-9]{25}|sha256:[0-9a-f]{64})\b/gm) ?? [],
    freedBytes: parseSize(/^Total.*/m.exec(text)?.[0] ?? ""),
  };
}
