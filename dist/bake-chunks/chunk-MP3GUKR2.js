import {
  LONG_CALL_SECONDS,
  diskUsage,
  outputOf
} from "./chunk-2RBHOGYB.js";

// src/docker/builder/build-cache.ts
async function listRecords(connection, builder, ids = "") {
  const { docker, signal } = connection;
  if (docker.buildx && (builder.driver !== "docker" || !docker.hasCli || ids)) {
    const filter = ids ? [`--filter=id=^${ids}`] : [];
    const command = [...docker.buildx, "du", "--verbose", `--builder=${builder.name}`, ...filter];
    return parseDiskUsage(await outputOf(command, { signal, limitSeconds: LONG_CALL_SECONDS }), Date.now());
  }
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
    lastUsedAt: Date.parse(record.LastUsedAt ?? record.CreatedAt)
  }));
}
function sizeOf(records) {
  return records.reduce((total, { size }) => total + size, 0);
}
function parseDiskUsage(text, now) {
  return text.split(/^(?=ID:\s+\S+\n(?:Parents?|Created at):)/m).filter((block) => block.startsWith("ID:")).map((block) => {
    const [, head = block, description = "", tail = ""] = /^(.*?)^Description:[ \t]*(.*)\n(Usage count:.*)$/ms.exec(block) ?? [];
    const field = (name) => new RegExp(`^${name}:[ \\t]*(.*)`, "m").exec(head + tail)?.[1] ?? "";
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
      lastUsedAt: now - parseAge(field("Last used"))
    };
  });
}
function parseSize(text) {
  const [, amount = "0", unit = ""] = /([\d.]+)\s*([kMGT]?)B/.exec(text) ?? [];
  return Math.round(Number(amount) * 1e3 ** (unit ? "kMGT".indexOf(unit) + 1 : 0));
}
var secondsPer = { second: 1, minute: 60, hour: 3600, day: 86400, week: 604800 };
function parseAge(text) {
  if (text.startsWith("Less than")) return 0;
  const [, amount = "1", unit = ""] = /(\d+)? ?(second|minute|hour|day|week)/.exec(text) ?? [];
  return Number(amount) * (secondsPer[unit] ?? 365 * 86400) * 1e3;
}
var IDS_PER_PRUNE = 2e3;
async function pruneRecords(connection, builder, ids) {
  const total = { removed: [], freedBytes: 0 };
  for (let start = 0; start < ids.length; start += IDS_PER_PRUNE) {
    const filter = `id=^(${ids.slice(start, start + IDS_PER_PRUNE).join("|")})`;
    const { removed, freedBytes } = await prune(connection, builder, [`--filter=${filter}`]);
    total.removed.push(...removed);
    total.freedBytes += freedBytes;
  }
  return total;
}
function pruneUnused(connection, builder, time) {
  return prune(connection, builder, time ? [`--filter=until=${time}`] : []);
}
async function prune({ docker, signal }, builder, filters) {
  const command = docker.buildx ? [...docker.buildx, "prune", `--builder=${builder.name}`] : ["docker", "builder", "prune"];
  const text = await outputOf([...command, "--all", "--force", ...filters], {
    signal,
    limitSeconds: LONG_CALL_SECONDS
  });
  return {
    removed: text.match(/^(?:[a-z0-9]{25}|sha256:[0-9a-f]{64})\b/gm) ?? [],
    freedBytes: parseSize(/^Total.*/m.exec(text)?.[0] ?? "")
  };
}

export {
  listRecords,
  sizeOf,
  pruneRecords,
  pruneUnused
};
