// Pure. A builder's nodes, and buildx's rule for which of them builds a platform.
import { canonicalPlatform } from "../platform.ts";

export interface BuilderNode {
  name: string;
  /** Where it runs: a Docker context, or an address. It may hold credentials. */
  endpoint: string;
  /** The same on every runner, and without credentials. */
  address: string;
  /** Those of `buildx create --driver-opt`. */
  options: Readonly<Record<string, string>>;
  /** Those that it was given with `buildx create --platform`. */
  platforms: readonly string[];
  /** Those that it reports by itself, which include the ones that it emulates. */
  reportedPlatforms: readonly string[];
  /** Null for one that runs. Otherwise buildx's error, or its word for the node's state. */
  problem: string | null;
}

export type AddressOf = (node: Pick<BuilderNode, "name" | "endpoint" | "options">) => string;

const publicEndpoint: AddressOf = ({ endpoint }) => endpoint.replace(/(?<=:\/\/)[^/]*@/, "").replace(/[?#].*/s, "");

/** Reads `buildx inspect`. */
export function parseNodes(text: string, addressOf = publicEndpoint): BuilderNode[] {
  return text
    .split(/^(?=Name:)/m)
    .filter((block) => block.startsWith("Name:"))
    .slice(1)
    .map((block) => {
      const field = (label: string) => new RegExp(`^${label}:[ \\t]*(.*)`, "m").exec(block)?.[1]?.trim() ?? "";
      const platforms = field("Platforms").match(/[^,\s]+/g) ?? [];
      const status = field("Status");
      const pairs = field("Driver Options").matchAll(/([^\s=]+)="((?:[^"\\]|\\.)*)"/g);
      const options = Object.fromEntries(Array.from(pairs, ([, key, value]) => [key, value]));
      const node = { name: field("Name"), endpoint: field("Endpoint"), options };
      return {
        ...node,
        address: addressOf(node),
        platforms: platforms.filter((each) => each.endsWith("*")).map((each) => each.slice(0, -1)),
        reportedPlatforms: platforms.filter((each) => !each.endsWith("*")),
        problem: field("Error") || (status && status !== "running" ? `it is ${status}` : null),
      };
    });
}

function has(platforms: readonly string[], wanted: string): boolean {
  return platforms.some((platform) => canonicalPlatform(platform) === canonicalPlatform(wanted));
}

/** The first node that was given the platform. buildx goes by this if every platform of its command has such a node. */
export function nodeGiven(nodes: readonly BuilderNode[], platform: string): BuilderNode | undefined {
  return nodes.find(({ platforms }) => has(platforms, platform));
}

/**
 * Otherwise it takes the first node that can build the platform at all. A retry may have fewer platforms, and so go by
 * the other rule. Undefined where the two differ, where buildx settles for a similar platform, or where a node is silent.
 */
export function nodeAble(nodes: readonly BuilderNode[], platform: string): BuilderNode | undefined {
  const able = nodes.find((node) => node.problem || has([...node.platforms, ...node.reportedPlatforms], platform));
  const given = nodeGiven(nodes, platform) ?? able;
  return able?.problem || given?.name !== able?.name ? undefined : able;
}
