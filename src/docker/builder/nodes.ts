// Pure. A builder's nodes, and buildx's rule for which of them builds a platform.
import { canonicalPlatform } from "../platform.ts";

export interface BuilderNode {
  name: string;
  /** Where it runs: a Docker context, or an address. It may hold credentials. */
  endpoint: string;
  /** Those that it was given with `buildx create --platform`. */
  platforms: readonly string[];
}

export interface InspectedNode extends BuilderNode {
  /** Those that it reports by itself, which include the ones that it emulates. */
  reportedPlatforms: readonly string[];
  /** Null for one that runs. Otherwise buildx's error, or its word for the node's state. */
  problem: string | null;
}

/** Reads `buildx inspect`, which repeats a node for each of its pods. */
export function parseNodes(text: string): InspectedNode[] {
  return text
    .split(/^(?=Name:)/m)
    .filter((block) => block.startsWith("Name:"))
    .slice(1)
    .map((block) => {
      const field = (label: string) => new RegExp(`^${label}:[ \\t]*(.*)`, "m").exec(block)?.[1]?.trim() ?? "";
      const platforms = field("Platforms").match(/[^,\s]+/g) ?? [];
      const status = field("Status");
      return {
        name: field("Name"),
        endpoint: field("Endpoint"),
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
export function nodeGiven<T extends BuilderNode>(nodes: readonly T[], platform: string): T | undefined {
  return nodes.find(({ platforms }) => has(platforms, platform));
}

/**
 * Otherwise it takes the first node that can build the platform at all. A retry may have fewer platforms, and so go by
 * the other rule. Undefined where the two differ, where buildx settles for a similar platform, or where a node is silent.
 */
export function nodeAble(nodes: readonly InspectedNode[], platform: string): InspectedNode | undefined {
  const able = nodes.find((node) => node.problem || has([...node.platforms, ...node.reportedPlatforms], platform));
  const given = nodeGiven(nodes, platform) ?? able;
  return able?.problem || given?.name !== able?.name ? undefined : able;
}
