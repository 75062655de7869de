// Builders as buildx keeps them on disk. Reading that starts no program, and works while a builder is down.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { configFolder, currentContext, type Docker } from "../client.ts";
import { daemonAddress } from "../daemon-absence.ts";
import type { Features } from "./driver.ts";
import { driverNamed } from "./drivers.ts";
import type { BuilderNode } from "./nodes.ts";

export interface StoredNode extends BuilderNode {
  /** The same on every runner, and without credentials. */
  address: string;
  /** Builds with one context path go to one pod. */
  isSticky: boolean;
}

export interface StoredBuilder extends Features {
  name: string;
  nodes: readonly StoredNode[];
}

interface Instance {
  Name: string;
  Driver: string;
  Nodes: {
    Name: string;
    Endpoint: string;
    Platforms: { os: string; architecture: string; variant?: string }[] | null;
    DriverOpts: Record<string, string> | null;
  }[];
}

function buildxFolder(): string {
  return resolve(process.env.BUILDX_CONFIG || join(configFolder(), "buildx"));
}

/** What `read` makes of a file there. Null if it is missing or damaged, which a build reports in buildx's own words. */
function readStored<T>(path: string, read: (text: string) => T): T | null {
  try {
    return read(readFileSync(join(buildxFolder(), path), "utf8"));
  } catch {
    return null;
  }
}

function instancePath(name: string): string {
  return join("instances", encodeURIComponent(name.toLowerCase()));
}

/** Null for the daemon's own builder, which is not stored, and for one that does not exist. */
export function storedBuilder(name: string): StoredBuilder | null {
  return readStored(instancePath(name), (text) => {
    const { Name, Driver, Nodes }: Instance = JSON.parse(text);
    const { features, addressOf } = driverNamed(Driver);
    const nodes = Nodes.map(({ Name: name, Endpoint: endpoint, Platforms, DriverOpts }) => ({
      name,
      endpoint,
      platforms: (Platforms ?? []).map(({ os, architecture, variant }) =>
        [os, architecture, ...(variant ? [variant] : [])].join("/"),
      ),
      address: addressOf?.(name, DriverOpts ?? {}) ?? endpoint.replace(/(?<=:\/\/)[^/]*@/, "").replace(/[?#].*/s, ""),
      isSticky: DriverOpts?.loadbalance !== "random",
    }));
    return { name: Name, nodes, ...features, isShared: features.isShared || nodes.length > 1 };
  });
}

/** The named builder, or the one that a build would choose now. Null for a builder of the runner's own. */
export async function findSharedBuilder(docker: Docker, name: string | null): Promise<StoredBuilder | null> {
  const named = docker.buildx && (name || process.env.BUILDX_BUILDER || (await selectedName(docker)));
  const builder = named ? storedBuilder(named) : null;
  return builder?.isShared ? builder : null;
}

/** A selection holds for one Docker context. Asking which that is starts a program, so it is done only where it matters. */
async function selectedName(docker: Docker): Promise<string | null> {
  const current = readStored<{ Key: string; Name: string; Global: boolean }>("current", JSON.parse);
  if (current?.Name && current.Global) return current.Name;
  const defaultIn = (file: string) => readStored(join("defaults", file), String);
  const defaults = readStored("current", () => readdirSync(join(buildxFolder(), "defaults")).map(defaultIn)) ?? [];
  if (![current?.Name, ...defaults].some((name) => name && storedBuilder(name)?.isShared)) return null;
  const context = await currentContext(docker).catch(() => null);
  if (!context) return null;
  const key = context.name === "default" ? daemonAddress(context) : context.name;
  if (current?.Name && current.Key === key) return current.Name;
  return defaultIn(createHash("sha256").update(key).digest("hex").slice(0, 20));
}

/** The name by which a report knows it. */
export function addressOf({ nodes }: StoredBuilder): string {
  return [...new Set(nodes.map(({ address }) => address))].sort().join(", ");
}

export function describeNode({ name, address }: StoredNode): string {
  return `node ${name} at ${address}`;
}

/**
 * The same session, in which buildx knows only that node of the builder. No flag of buildx names a node, and its `du`
 * and `prune` go to all of them.
 */
export function onNode<T extends { docker: Docker; scratch: string }>(
  session: T,
  builder: StoredBuilder,
  node: BuilderNode,
): T {
  if (builder.nodes.length === 1) return session;
  const [real, path] = [buildxFolder(), instancePath(builder.name)];
  const instance: Instance = JSON.parse(readFileSync(join(real, path), "utf8"));
  const Nodes = instance.Nodes.filter(({ Name }) => Name === node.name);
  const folder = mkdtempSync(join(session.scratch, "node-"));
  mkdirSync(join(folder, "instances"));
  writeFileSync(join(folder, path), JSON.stringify({ ...instance, Nodes }), { mode: 0o600 });
  // With these, the node reuses its copies of contexts, and a policy its keys.
  if (existsSync(join(real, ".buildNodeID"))) copyFileSync(join(real, ".buildNodeID"), join(folder, ".buildNodeID"));
  if (existsSync(join(real, "policy"))) symlinkSync(join(real, "policy"), join(folder, "policy"), "junction");
  const onlyNode = { builder: builder.name, env: { BUILDX_CONFIG: folder, BUILDX_BUILDER: builder.name } };
  return { ...session, docker: { ...session.docker, onlyNode } };
}
