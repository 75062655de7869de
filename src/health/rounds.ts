// Reaches a plan's goals. Each round scans the cache as it is now, has the plan choose records, and prunes those.
import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../core/session.ts";
import { counted } from "../core/wording.ts";
import type { Act } from "./apply/apply.ts";
import type { LayerDamage } from "./damage.ts";
import type { Plan } from "./plan/actions.ts";
import { type Fault, pullableIn } from "./plan/faults.ts";
import { firstPrune, groupsToPrune, nextPrune } from "./plan/layer-records.ts";
import { isStillDamaged } from "./probe/probe-again.ts";
import { currentRecords, readRecords, watchReleases } from "./scan/records.ts";

const IN_USE_TRIES = 20;
/** A record can be released between the prune and the listing that follows it. */
const IDLE_TRIES = 3;
const PAUSE_MS = 500;

export async function followPlan(session: Session, { actions }: Plan, act: Act): Promise<void> {
  for (const action of actions) {
    if (action.kind === "free-layer") await freeLayer(session, action.damage, action.fault, act);
    else if (action.kind === "prune-records") await pruneOnceFree(session, action.damage, action.ids, act);
    else await act(action);
  }
}

async function freeLayer(session: Session, damage: LayerDamage, fault: Fault, act: Act): Promise<void> {
  const scanHolders = await watchReleases(session, damage, fault.images);
  if (fault.images.length > 0) await act({ kind: "remove-images", images: fault.images });
  const { records, released } = await scanHolders();
  const isAnyStillDamaged = () => isStillDamaged(session, damage.builder, pullableIn(fault), damage.clues.platforms);
  for (const [index, ids] of groupsToPrune(records, fault, released).entries()) {
    if (index > 0 && !(await isAnyStillDamaged())) return;
    await pruneOnceFree(session, damage, ids, act);
  }
}

/** Throws if a record stays. A build that another job started a moment ago can hold one until it fails on it. */
async function pruneOnceFree(session: Session, damage: LayerDamage, ids: readonly string[], act: Act) {
  if (ids.length === 0) return;
  const { builder } = damage;
  let prune = firstPrune(await currentRecords(session, damage), ids);
  for (let tries = 1; ; tries++) {
    const removed = await act({ kind: "prune-ids", builder, ...prune });
    if (prune.ids.every((id) => prune.marks.includes(id) || removed.some((each) => each.startsWith(id)))) return;

    const { records, lostRecords } = await readRecords(session, builder);
    if (!records) throw new Error("the cache cannot be listed, so the damaged records may have stayed");
    prune = nextPrune(records, lostRecords, prune.ids);
    if (prune.ids.length === 0) return;
    const isInUse = records.some(({ id, inUse }) => inUse && prune.ids.includes(id));
    if (tries >= (isInUse ? IN_USE_TRIES : IDLE_TRIES)) {
      const why = isInUse ? "a build uses them" : "pruneFilters in Docker's config.json may forbid their removal";
      throw new Error(`${counted(prune.ids.length, "damaged cache record")} stayed; ${why}`);
    }
    await sleep(PAUSE_MS, undefined, { signal: session.signal });
  }
}
