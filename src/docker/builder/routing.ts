// Which of a shared builder's nodes a build goes to, and which of them are down.
import type { Connection } from "../api-call.ts";
import { inspectBuilder } from "./builder.ts";
import { nodeAble, nodeGiven } from "./nodes.ts";
import { describeNode, type StoredBuilder, type StoredNode } from "./stored.ts";

/** The node for each of `platforms`, or for none. `all` are those of the whole command. Undefined where it cannot be told. */
export async function nodesFor(
  { docker, signal }: Connection,
  { name, nodes }: StoredBuilder,
  platforms: readonly string[],
  all: readonly string[],
): Promise<(StoredNode | undefined)[]> {
  if (platforms.length === 0) return [nodes[0]];
  if (nodes.length === 1) return platforms.map(() => nodes[0]);
  if ([...platforms, ...all].every((platform) => nodeGiven(nodes, platform)))
    return platforms.map((platform) => nodeGiven(nodes, platform));
  const inspected = (await inspectBuilder(docker, name, signal).catch(() => null))?.nodes ?? [];
  return platforms.map((platform) => nodes.find((node) => node.name === nodeAble(inspected, platform)?.name));
}

/** The one node among them, if there is just one. */
export function soleNode([first, ...others]: readonly (StoredNode | undefined)[]): StoredNode | undefined {
  return others.every((other) => other === first) ? first : undefined;
}

export async function silentNodes(
  { docker, signal }: Connection,
  { name, nodes }: StoredBuilder,
): Promise<StoredNode[]> {
  const inspected = (await inspectBuilder(docker, name, signal)).nodes;
  return nodes.filter((node) => inspected.some((each) => each.name === node.name && each.problem));
}

export function describeSilence({ name }: StoredBuilder, silent: readonly StoredNode[]): string {
  return `the builder ${name} does not answer (${silent.map(describeNode).join(", ")})`;
}
