import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type Session } from "../../core/session.ts";
import { listRecords, type Pruned, pruneUnused, sizeOf } from "../../docker/builder/build-cache.ts";
import type { Action } from "../plan/actions.ts";

const PRUNE_TRIES = 5;
const PAUSE_MS = 500;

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
