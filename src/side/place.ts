// A side build reads or fills the cache that the user's build used. On any other node it would run the user's steps anew.
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { findSharedBuilder, inspectBuilder } from "../docker/builder/builder.ts";
import { nodesFor, soleNode } from "../docker/builder/routing.ts";
import { onNode } from "../docker/builder/stored.ts";
import { commandPlatformsOf, routedPlatformsOf } from "../request/builder.ts";
import { type BuildRequest, flagValue, platformsOf } from "../request/request.ts";

export interface Place {
  session: Session;
  /** Only a Bake reaches the pod that the user's Bake did. */
  needsBake: boolean;
}

export class UnknownPlace extends Refusal {}

/** Where `side` must run to meet the cache of `follows`. Throws where that cannot be known. */
export async function placeBeside(given: Session, follows: BuildRequest, side: BuildRequest): Promise<Place> {
  const builder = await findSharedBuilder(given, flagValue(side, "builder"));
  if (!builder) return { session: given, needsBake: false };
  const unknown = (what: string, hint: string) =>
    new UnknownPlace(
      "config/unsupported",
      `it cannot be told which ${what} of the builder ${builder.name} has this build's cache`,
      hint,
    );

  let session = given;
  if (!given.docker.onlyNode) {
    const [own, all] = [platformsOf(side), commandPlatformsOf(follows)];
    const nodes = nodesFor(builder, own.length > 0 ? own : routedPlatformsOf(follows), all);
    const node = soleNode(nodes);
    // Asked for the same platforms, buildx chooses the same nodes.
    const isSpreadAlike = own.length > 0 && (nodes.every(Boolean) || all.every((each) => own.includes(each)));
    if (node) session = onNode(given, builder, node);
    else if (!isSpreadAlike)
      throw unknown(
        "node",
        "build one platform at a time, and give each node its platforms with buildx create --platform",
      );
  }
  if (!builder.hasPods || !(await inspectBuilder(session.docker, builder.name, session.signal)).hasSeveralCaches)
    return { session, needsBake: false };
  // buildx chooses a pod by the context's path, and for a Bake by the working directory.
  if (
    builder.nodes.every(({ options }) => options.loadbalance !== "random") &&
    (follows.bake || side.context === follows.context)
  )
    return { session, needsBake: follows.bake !== undefined };
  throw unknown("pod", "use a builder with one replica");
}
