import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type Session } from "../../core/session.ts";
import { counted } from "../../core/wording.ts";
import { listRecords, type Pruned, pruneRecords, pruneUnused, sizeOf } from "../../docker/builder/build-cache.ts";
import type { LayerDamage } from "../damage.ts";
import type { Action } from "../plan/actions.ts";
import { isMark, withDescendants } from "../record-tree.ts";
import { currentRecords, readRecords } from "../scan/records.ts";

const PRUNE_TRIES = 5;
const IN_USE_TRIES = 20;
/** A record can be released between the prune and the listing that follows it. */
const IDLE_TRIES = 3;
const PAUSE_MS = 500;

/** Throws if a record stays. A build that another job started a moment ago can hold one until it fails on it. */
export async function pruneOnceFree(session: Session, damage: LayerDamage, ids: readonly string[], total: Pruned) {
  if (ids.length === 0) return;
  const list = await currentRecords(session, damage);
  // Probes and other builds may have added records on top, which would keep these alive.
  let toPrune = withDescendants(list, ids);
  let marks = list.filter(isMark).map(({ id }) => id);
  for (let tries = 1; ; tries++) {
    const { removed, freedBytes } = await pruneRecords(session, damage.builder, [...marks, ...toPrune]);
    total.removed.push(...removed.filter((id) => !marks.includes(id)));
    total.freedBytes += freedBytes;
    if (toPrune.every((id) => removed.some((each) => each.startsWith(id)))) return;

    const { records, lostRecords } = await readRecords(session, damage.builder);
    const listed = toPrune.filter((id) => records?.some((each) => each.id === id));
    // One that cannot be listed hides what rests on it, and may itself rest on the others.
    toPrune = withDescendants(records ?? [], [...listed, ...lostRecords]);
    marks = [];
    if (toPrune.length === 0) return;
    const isInUse = records?.some(({ id, inUse }) => inUse && toPrune.includes(id));
    if (tries >= (isInUse ? IN_USE_TRIES : IDLE_TRIES)) {
      const why = isInUse ? "a build uses them" : "pruneFilters in Docker's config.json may forbid their removal";
      throw new Error(`${counted(toPrune.length, "damaged cache record")} stayed; ${why}`);
    }
    await sleep(PAUSE_MS, undefined, { signal: session.signal });
  }
}

/** With no byte left a prune cannot write its own database. It may have removed records by then, and does not list them. */
export async function pruneCache(
  session: Session,
  action: Action & { kind: "prune-old" | "prune-all" },
): Promise<Pruned> {
  const { kind, builder, records } = action;
  for (let tries = 1; ; tries++) {
    try {
      const pruned = await pruneUnused(session, builder, kind === "prune-old" ? "24h" : null);
      if (tries === 1) return pruned;
      const left = new Set((await listRecords(session, builder).catch(() => records)).map(({ id }) => id));
      const unlisted = records.filter(({ id }) => !left.has(id) && !pruned.removed.includes(id));
      return {
        removed: [...unlisted.map(({ id }) => id), ...pruned.removed],
        freedBytes: sizeOf(unlisted) + pruned.freedBytes,
      };
    } catch (error) {
      if (tries === PRUNE_TRIES || !messageOf(error).includes("no space left")) throw error;
      await sleep(PAUSE_MS, undefined, { signal: session.signal });
    }
  }
}
