import type { Session } from "../core/session.ts";
import { type Builder, inspectBuilder } from "../docker/builder/builder.ts";
import { onNode } from "../docker/builder/stored.ts";
import { type Finding, notChecked } from "./finding.ts";

/** One of a builder's caches. */
export interface CachePlace {
  /** It reaches no other node. */
  session: Session;
  builder: Builder;
  /** To add to the subject of a finding. Empty for a builder with one node. */
  suffix: string;
}

/** Each node has a cache of its own, and damage in one is no reason to prune another. */
export async function cachesOf(whole: Session, builder: Builder): Promise<CachePlace[]> {
  if (builder.nodes.length < 2) return [{ session: whole, builder, suffix: "" }];
  const places = builder.nodes.map(async (node) => {
    const session = onNode(whole, builder, node);
    return {
      session,
      builder: await inspectBuilder(session.docker, builder.name, session.signal),
      suffix: ` (node ${node.name})`,
    };
  });
  return Promise.all(places);
}

export function cacheOutOfReach(subject: string): Finding {
  const why = "it has several pods, and buildx cannot be told which of them to ask";
  return notChecked("cache", subject, why, "delete a pod whose builds keep failing; Kubernetes starts a new one");
}
