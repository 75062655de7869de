// Follows a failed build's steps and bases to the ids of their cache records. A step without an id is left alone.
import type { Session } from "../../core/session.ts";
import type { CacheRecord } from "../../docker/builder/build-cache.ts";
import { isSameImage } from "../../docker/reference.ts";
import { checkpointsOfBuild } from "../contents/build-checkpoints.ts";
import { type Checkpoint, lowerPart } from "../contents/checkpoints.ts";
import type { FoundLayer } from "../contents/result.ts";
import type { DamagedBase, LayerDamage } from "../damage.ts";
import { type Mark, mark } from "../probe/mark.ts";
import { isBaseLayer, layerLister, pulledTops, unpreparedIn } from "../record-tree.ts";
import { currentRecords, parentOfLost } from "./records.ts";

interface Stage extends Checkpoint {
  /** Builds on the first `count` layers above the stage's base. */
  markAt(count: number): Promise<Mark>;
}

export async function findRecords(session: Session, damage: LayerDamage): Promise<LayerDamage> {
  const { clues, records, lostRecords, bases, images } = damage;
  if (!records) return damage;
  const stages = async () => stagesOf(session, damage);

  if (bases.length > 0) {
    const all = await stages();
    const found: DamagedBase[] = [];
    for (const base of bases) found.push({ ...base, ...(await topOfBase(session, base, all, damage)) });
    return { ...damage, bases: found };
  }

  // The runtime's error about a cache mount comes as a RUN's output. A RUN that imitates it can know only the id of its
  // own mount, which it could empty anyway.
  const ids = namedIn(clues.cause, clues.prunable ? records : records.filter(({ type }) => type === "exec.cachemount"));
  if (clues.damagedLayers.length > 0)
    return { ...damage, damagedRecords: await withDamagedFiles(session, await stages(), damage) };
  if (ids.length > 0 || (lostRecords.length > 0 && images.length === 0)) return { ...damage, damagedRecords: ids };

  const found: string[][] = [];
  for (const stage of await stages()) {
    const lowest = await lowestUnmountable(stage);
    if (lowest) found.push(ownRecords(await lowest.id(), await currentRecords(session, damage)));
  }
  return { ...damage, damagedRecords: found.flat(), hasUnknownRecord: found.some(({ length }) => length === 0) };
}

/** A step that is named in another way may only rest on the damage. A context or a cache mount rests on nothing. */
export function namedIn(cause: string, records: readonly CacheRecord[]): string[] {
  const mounts = records.filter(({ id, type }) => type !== "regular" && cause.includes(id));
  return [...ownRecords(unpreparedIn(cause), records), ...mounts.map(({ id }) => id)];
}

async function stagesOf(session: Session, damage: LayerDamage): Promise<Stage[]> {
  const { clues, loadedFromBuilder } = damage;
  if (!clues.build || clues.legacy || loadedFromBuilder) return [];
  const found = await checkpointsOfBuild(session, clues.build).catch(() => []);
  return found.flatMap(({ build, checkpoints }) =>
    checkpoints.map((checkpoint) => ({
      ...checkpoint,
      markAt: (count) => mark(build, lowerPart(checkpoint, count), () => currentRecords(session, damage)),
    })),
  );
}

async function topOfBase(session: Session, { name }: DamagedBase, stages: readonly Stage[], damage: LayerDamage) {
  const pulled = pulledTops(damage.records ?? [], name);
  const stage = stages.find(({ root }) => isSameImage(root.base, name));
  // On Docker 29 a step that fails on a base without layers keeps its record in use until the daemon restarts.
  if (!stage || damage.images.some(({ isNameOnly }) => isNameOnly)) return { topRecords: pulled };
  const isLost = damage.clues.lostBases.includes(name);
  // Where BuildKit cannot measure records, it could not list a mark either.
  if (damage.lostRecords.length > 0 && !isLost) return { topRecords: pulled };
  const onBase = isLost ? null : await stage.markAt(0);
  let top = await onBase?.id();
  // No layer can be made on a lost top layer, but one can on a cached step above it. Damage further down would only
  // make that mark a record that cannot be listed.
  const isLostBelow = onBase?.isDamaged && !onBase.isTopLost;
  const step = !top && !isLostBelow && stage.layers.length > 0 && (await (await stage.markAt(1)).id());
  if (step) {
    const records = await currentRecords(session, damage);
    const bases = records.filter((record) => isBaseLayer(record) && !record.shared);
    top =
      layerLister(records)(step).findLast(isBaseLayer)?.id ??
      (await parentOfLost(session, damage.builder, step, bases));
  }
  return { topRecords: top ? [top] : pulled, isTopLost: onBase?.isTopLost ?? false };
}

/** A layer that is lost keeps all above it from mounting, so the lowest step that does not mount is the damaged one. */
async function lowestUnmountable(stage: Stage): Promise<Mark | null> {
  let [sound, damaged] = [-1, stage.layers.length];
  let lowest = damaged > 0 ? await stage.markAt(damaged) : null;
  if (!lowest?.isDamaged) return null;
  while (damaged - sound > 1) {
    const count = Math.ceil((sound + damaged) / 2);
    const found = await stage.markAt(count);
    if (found.isDamaged) [damaged, lowest] = [count, found];
    else sound = count;
  }
  return lowest;
}

async function withDamagedFiles(session: Session, stages: readonly Stage[], damage: LayerDamage): Promise<string[]> {
  const { clues } = damage;
  const ids: string[] = [];
  // The copy that a container gets belongs to the image.
  for (const layer of clues.damagedLayers.filter(({ copy }) => copy !== "container")) {
    const id = await recordOf(session, layer, stages, damage);
    const records = await currentRecords(session, damage);
    // Another job may have built the step anew since the check.
    if (records.some((record) => record.id === id && record.createdAt < clues.since))
      ids.push(...ownRecords(id, records));
  }
  return ids;
}

async function recordOf(session: Session, layer: FoundLayer, stages: readonly Stage[], damage: LayerDamage) {
  const maker = "step" in layer ? layer.step : null;
  const place = placeOf(layer, stages);
  if (!place || (!maker && layer.index === null)) return null;
  const id = await (await place.stage.markAt(place.count)).id();
  if (maker || !id) return id;
  const layers = layerLister(await currentRecords(session, damage))(id);
  // The check puts one layer of its own on a base with no step on it.
  const added = layer.layers.length - layers.length;
  return added === 0 || (added === 1 && place.count === 0) ? (layers[layer.index ?? -1]?.id ?? null) : null;
}

/** The step that made the layer, or else the top of what was checked. A base may be another Bake target's steps. */
function placeOf(layer: FoundLayer, stages: readonly Stage[]): { stage: Stage; count: number } | undefined {
  if (!("step" in layer)) return stages[0] && { stage: stages[0], count: stages[0].layers.length };
  const wanted = layer.step ?? layer.steps.at(-1);
  const places = stages.map((stage) => ({ stage, count: stage.layers.findIndex(({ step }) => step === wanted) + 1 }));
  return places.find(({ stage, count }) => (wanted ? count > 0 : stage.root.base === layer.base));
}

/** A `COPY --link` has two records. A base's is not a step's to give up. */
function ownRecords(id: string | null, records: readonly CacheRecord[]): string[] {
  const record = records.find((each) => each.id === id);
  return record && !isBaseLayer(record) ? [record.id, ...record.parents.slice(1)] : [];
}
