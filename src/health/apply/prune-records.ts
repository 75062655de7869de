import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type Session } from "../../core/session.ts";
import { listRecords, type Pruned, pruneRecords, pruneUnused, sizeOf } from "../../docker/builder/build-cache.ts";
import { listImages } from "../../docker/images.ts";
import { noClues } from "../clues.ts";
import type { LayerDamage } from "../damage.ts";
import type { Action } from "../plan/actions.ts";
import { layersOfRemovedImages, stepsOfRemovedImages } from "../plan/damaged-records.ts";
import { isStillDamaged } from "../probe/probe-by-building.ts";
import { withDescendants } from "../record-tree.ts";
import { readRecords } from "../scan/records.ts";

const PRUNE_TRIES = 5;
const IN_USE_TRIES = 20;
const PAUSE_MS = 500;

export async function pruneDamagedRecords(session: Session, action: Action & { kind: "prune-records" }, total: Pruned) {
  const { store, bases, clues } = action.damage;
  const groups = action.alsoOfRemovedImages
    ? [[...action.groups.flat(), ...(await recordsOfRemovedImages(session, action.damage))]]
    : action.groups;
  for (const group of groups) {
    await pruneOnceFree(session, action.damage, group, total);
    if (group === groups.at(-1)) break;
    const probes = bases.map(({ name }) => isStillDamaged(session, store.name, name, clues.platforms));
    if (!(await Promise.all(probes)).includes(true)) break;
  }
}

/** A build that another job started a moment ago can hold the records until it fails on them. */
async function pruneOnceFree(
  session: Session,
  { store, lostRecords }: LayerDamage,
  ids: readonly string[],
  total: Pruned,
) {
  const list = async () => (await readRecords(session, store, lostRecords)).records ?? [];
  // Probes and other builds may have added records on top, which would keep these alive.
  let toPrune = withDescendants(await list(), ids);
  for (let tries = 1; toPrune.length > 0; tries++) {
    const pruned = await pruneRecords(session, store, toPrune);
    total.removed.push(...pruned.removed);
    total.freedBytes += pruned.freedBytes;
    if (tries === IN_USE_TRIES || toPrune.every((id) => pruned.removed.includes(id))) return;
    const left = await list();
    toPrune = withDescendants(
      left,
      left.map(({ id }) => id).filter((id) => toPrune.includes(id)),
    );
    if (toPrune.length > 0) await sleep(PAUSE_MS, undefined, { signal: session.signal });
  }
}

/** Empty when another job has removed an image meanwhile, since its records would look the same. */
async function recordsOfRemovedImages(session: Session, damage: LayerDamage) {
  const { store, clues, records, lostRecords, images, imageIds, bases } = damage;
  const after = (await readRecords(session, store, lostRecords)).records ?? [];
  const left = new Set([...(await listImages(session)), ...images].map(({ id }) => id));
  if (!imageIds.every((id) => left.has(id))) return [];
  const steps = clues === noClues ? stepsOfRemovedImages(records ?? [], after) : [];
  return [...steps, ...layersOfRemovedImages(records ?? [], after, bases.length > 0)];
}

/** With no byte left a prune cannot write its own database. It may have removed records by then, and does not list them. */
export async function pruneCache(
  session: Session,
  action: Action & { kind: "prune-old" | "prune-all" },
): Promise<Pruned> {
  const { kind, store, records } = action;
  for (let tries = 1; ; tries++) {
    try {
      const pruned = await pruneUnused(session, store, kind === "prune-old" ? "24h" : null);
      if (tries === 1) return pruned;
      const left = new Set((await listRecords(session, store).catch(() => records)).map(({ id }) => id));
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
