import type { Session } from "../../core/session.ts";
import { daemonMessageOrThrow } from "../../docker/api-call.ts";
import { inspectImage } from "../../docker/images.ts";
import type { Step } from "../../log/transcript.ts";
import { type DamagedBuildLayer, damagedLayer } from "./result.ts";

/** The daemon's answer for a name whose image it dropped when it started, because a layer was missing. */
export const LOST_IMAGE = "layer does not exist";

/**
 * Finds the bases whose layers the daemon has lost, without building. On Docker 29 a step that fails on such a base
 * keeps its cache record in use until the daemon restarts, and no prune can then repair it.
 */
export async function lostBases(session: Session, steps: readonly Step[]): Promise<DamagedBuildLayer[]> {
  const lost: DamagedBuildLayer[] = [];
  for (const base of new Set(
    steps.flatMap(({ phase, image }) => (phase === "pull" && image?.replace(/@.*/, "")) || []),
  )) {
    if ((await inspectImage(session, base).catch(daemonMessageOrThrow)) !== LOST_IMAGE) continue;
    const layer = damagedLayer({ problem: "the daemon has lost it", cause: LOST_IMAGE, copy: "layer" });
    lost.push({ ...layer, base, inBase: true, step: null, steps: [] });
  }
  return lost;
}
