// The files in which buildx keeps its builders. What a builder is like is learnt from `buildx inspect` alone.
import fs from "node:fs";
import { join, resolve } from "node:path";
import { configFolder, type Docker } from "../client.ts";
import { driverNamed } from "./drivers.ts";
import type { BuilderNode } from "./nodes.ts";

interface Instance {
  Driver: string;
  Nodes: { Name: string }[];
}

function buildxFolder(): string {
  return resolve(process.env.BUILDX_CONFIG || join(configFolder(), "buildx"));
}

function instancePath(name: string, folder = buildxFolder()): string {
  return join(folder, "instances", encodeURIComponent(name.toLowerCase()));
}

function readInstance(name: string): Instance {
  return JSON.parse(fs.readFileSync(instancePath(name), "utf8"));
}

/** A daemon's own builder is not. */
export function isStored(name: string): boolean {
  return fs.existsSync(instancePath(name));
}

/** Whether it is worth starting buildx to find out, which takes as long as starting Node. Without a name, any builder counts. */
export function mayBeShared(name: string | null): boolean {
  try {
    const instances = (name ? [name] : fs.readdirSync(instancePath(""))).map(readInstance);
    return instances.some(({ Driver, Nodes }) => driverNamed(Driver).features.isShared || Nodes.length > 1);
  } catch {
    return isStored(name ?? "");
  }
}

/**
 * The same session, in which buildx knows only that node of the builder. No flag of buildx names a node, and its `du`
 * and `prune` go to all of them.
 */
export function onNode<T extends { docker: Docker; scratch: string }>(
  session: T,
  builder: { name: string; nodes: readonly BuilderNode[] },
  node: BuilderNode,
): T {
  if (builder.nodes.length === 1) return session;
  const instance = readInstance(builder.name);
  const Nodes = instance.Nodes.filter(({ Name }) => Name === node.name);
  const [real, folder] = [buildxFolder(), fs.mkdtempSync(join(session.scratch, "node-"))];
  fs.mkdirSync(join(folder, "instances"));
  fs.writeFileSync(instancePath(builder.name, folder), JSON.stringify({ ...instance, Nodes }), { mode: 0o600 });
  // With these, the node reuses its copies of contexts, and a policy its keys.
  const [id, policy] = [".buildNodeID", "policy"];
  if (fs.existsSync(join(real, id))) fs.copyFileSync(join(real, id), join(folder, id));
  if (fs.existsSync(join(real, policy))) fs.symlinkSync(join(real, policy), join(folder, policy), "junction");
  const onlyNode = { builder: builder.name, env: { BUILDX_CONFIG: folder, BUILDX_BUILDER: builder.name } };
  return { ...session, docker: { ...session.docker, onlyNode } };
}
