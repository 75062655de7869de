// Which of a shared builder's nodes a build goes to, and which of them are down.
import type { Connection } from "../api-call.ts";
import { type Builder, inspectAnew } from "./builder.ts";
import { type BuilderNode, nodeAble, nodeGiven } from "./nodes.ts";

/** The node for each of `platforms`, or for none. `all` are those of the whole command. Undefined where it cannot be told. */
export function nodesFor({ nodes }: Builder, platforms: readonly string[], all: readonly string[]) {
  if (platforms.length === 0) return [nodes[0]];
  if (nodes.length === 1) return platforms.map(() => nodes[0]);
  const areGiven = [...platforms, ...all].every((platform) => nodeGiven(nodes, platform));
  return platforms.map((platform) => (areGiven ? nodeGiven : nodeAble)(nodes, platform));
}

/** The one node among them, if there is just one. */
export function soleNode([first, ...others]: readonly (BuilderNode | undefined)[]): BuilderNode | undefined {
  return others.every((other) => other === first) ? first : undefined;
}

export async function silentNodes({ docker, signal }: Connection, { name }: Builder): Promise<BuilderNode[]> {
  return (await inspectAnew(docker, name, signal)).nodes.filter(({ problem }) => problem);
}

export function describeSilence({ name }: Builder, silent: readonly BuilderNode[]): string {
  return `the builder ${name} does not answer (${silent.map(describeNode).join(", ")})`;
}

export function describeNode({ name, address }: BuilderNode): string {
  return `node ${name} at ${address}`;
}

/** The name by which a report knows it. */
export function addressOf({ nodes }: Builder): string {
  return [...new Set(nodes.map(({ address }) => address))].sort().join(", ");
}
