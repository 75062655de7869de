import { readDockerfile } from "../context/read-dockerfile.ts";
import type { Session } from "../core/session.ts";
import { type Builder, findSharedBuilder } from "../docker/builder/builder.ts";
import type { BuilderNode } from "../docker/builder/nodes.ts";
import { nodesFor, soleNode } from "../docker/builder/routing.ts";
import { onNode } from "../docker/builder/stored.ts";
import { canonicalPlatform } from "../docker/platform.ts";
import { parseDockerfile } from "../dockerfile/dockerfile.ts";
import { commandPlatformsOf, routedPlatformsOf } from "../request/builder.ts";
import { flagValue, withFlags, withoutFlags } from "../request/request.ts";
import type { FailedAttempt, TargetBuild } from "./treatment.ts";

/** Null for a builder of the runner's own. The log's word counts, since another job may have selected a different one. */
export function sharedBuilderOf(
  session: Session,
  { transcript, request }: Pick<TargetBuild, "transcript" | "request">,
) {
  return findSharedBuilder(session, transcript?.builder?.name ?? flagValue(request, "builder"));
}

/** The node on which the failure happened, with the platforms that it built. Null when that cannot be told. */
export async function nodeOfFailure(
  session: Session,
  builder: Builder,
  failed: FailedAttempt,
): Promise<{ node: BuilderNode; platforms: string[] } | null> {
  const { request, siblings, diagnosis } = failed;
  const nodesOf = (build: TargetBuild) =>
    nodesFor(builder, routedPlatformsOf(build.request), commandPlatformsOf(build.request));
  const [platforms, nodes] = [routedPlatformsOf(request), nodesOf(failed)];
  // An error without a step may be any target's.
  const others = diagnosis.step ? [] : siblings.flatMap(nodesOf);
  const node = soleNode([...nodes, ...others]) ?? nodes[await indexOfFailedPlatform(session, failed, platforms)];
  return node ? { node, platforms: platforms.filter((_, index) => nodes[index] === node) } : null;
}

async function indexOfFailedPlatform(session: Session, failed: FailedAttempt, platforms: readonly string[]) {
  const { step, failure } = failed.diagnosis;
  // A lost connection ends every node's steps, and a check of the layers does not say whose they were.
  if (!step?.platform || failure.reason === "unavailable" || failed.damagedLayers.length > 0) return -1;
  if (!step.targetPlatform) {
    // After `FROM --platform`, a step is named for that platform whichever one it serves.
    const source = await readDockerfile(session, failed.request).catch(() => null);
    if (!source || parseDockerfile(source).stages.some(({ from }) => from.flags.length > 0)) return -1;
  }
  return platforms.map(canonicalPlatform).indexOf(canonicalPlatform(step.targetPlatform ?? step.platform));
}

/**
 * A session that reaches only the node that failed, and that node's share of the build. Where the node is not known
 * both stay as they are, and the builder then `hasSeveralCaches`, so nothing is deleted on it.
 */
export async function onFailedNode(session: Session, failed: FailedAttempt): Promise<[Session, FailedAttempt]> {
  // A load is the daemon's work.
  const builder = failed.diagnosis.failure.kind === "load" ? null : await sharedBuilderOf(session, failed);
  const found = builder && builder.nodes.length > 1 && (await nodeOfFailure(session, builder, failed));
  if (!builder || !found) return [session, failed];
  const flags = found.platforms.map((value) => ({ name: "platform", value }) as const);
  const request = withFlags(withoutFlags(failed.request, "platform"), ...flags);
  return [onNode(session, builder, found.node), { ...failed, request, siblings: [] }];
}
