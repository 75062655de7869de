import type { Session } from "../../core/session.ts";
import { daemonEngine, type Engine } from "../../docker/engine.ts";
import { isNamed, type ListedImage, listImages } from "../../docker/images.ts";
import { isSameImage } from "../../docker/reference.ts";
import { withBasesPulled } from "../../docker/temporary-images.ts";
import { type Clues, failedToUnpack } from "../clues.ts";
import { LOST_IMAGE } from "../contents/lost-bases.ts";
import type { Unchecked } from "../contents/result.ts";
import { anywhere, type DamagedBase, type LayerDamage, type LayerRange, type Symptom } from "../damage.ts";
import { probeByBuilding, showsDamage } from "../probe/probe-by-building.ts";
import { pulledFor, releasedRecords } from "../record-tree.ts";
import { findRecords, namedIn } from "./build-records.ts";
import { findImagesWithDamagedFiles } from "./damaged-files.ts";
import { findDamagedImages, findLeftoverNames, inspectAll, rangeOf } from "./damaged-images.ts";
import { currentRecords, readRecords } from "./records.ts";
import { withRemovalFacts } from "./removal-facts.ts";

/** Finds the damaged layers that the clues lead to. Deletes nothing. */
export async function scan(session: Session, engine: Engine, clues: Clues): Promise<LayerDamage> {
  const loadedFromBuilder = !engine.builder.buildsInDaemon && clues.loadFailed;
  const { builder } = loadedFromBuilder ? await daemonEngine(session, engine.store) : engine;
  const list = await readRecords(session, builder);
  const nothing = { bases: [], images: [], imageIds: [], builderContainers: [], unchecked: [] };
  const damage: LayerDamage = {
    kind: "layers",
    builder,
    loadedFromBuilder,
    clues,
    damagedRecords: [],
    hasUnknownRecord: false,
    needsRestart: (await builder.cacheStore?.needsRestart(session)) ?? null,
    ...list,
    ...nothing,
  };
  if (damage.needsRestart) return damage;

  // When the error names a step's record, the damage is in that step, and the bases need no probe.
  const basesAreSuspect = namedIn(clues.cause, list.records ?? []).length === 0;
  const cached = clues.everyImage ? (list.records ?? []).flatMap((record) => pulledFor(record) ?? []) : [];
  const suspects = basesAreSuspect ? [...new Set([...cached, ...clues.bases])] : [];
  const found = await (builder.buildsInDaemon ? scanDaemon : scanBuilder)(session, damage, suspects);
  // The probes may have added records.
  const again = damage.records && suspects.length > 0 ? await readRecords(session, builder, list.lostRecords) : list;
  return findRecords(session, { ...damage, ...again, ...found });
}

function damagedBase(name: string, found: Partial<LayerRange & Symptom> & Pick<Symptom, "problem">): DamagedBase {
  return { ...anywhere, isInContents: false, ...found, name, isTopLost: false, topRecords: [], otherRecords: [] };
}

async function scanBuilder(
  session: Session,
  { builder, clues }: LayerDamage,
  suspects: readonly string[],
): Promise<Partial<LayerDamage>> {
  const [bases, unchecked]: [DamagedBase[], Unchecked[]] = [[], []];
  for (const name of suspects) {
    const layers = (await clues.reader?.base(builder.name, name)) ?? clues.damagedLayers;
    const layer = layers.find((each) => "base" in each && each.inBase && isSameImage(each.base ?? "", name));
    if (layer) {
      bases.push(damagedBase(name, { problem: layer.problem, isInContents: !layer.isUnmountable, ...rangeOf(layer) }));
      continue;
    }
    const result = await probeByBuilding(session, builder.name, name, clues.platforms);
    if (result.status === "mounts") continue;
    if (showsDamage(result)) bases.push(damagedBase(name, { problem: result.message }));
    else unchecked.push({ id: name, message: `${name}: ${result.message}` });
  }
  return { bases, unchecked, builderContainers: await builder.containers(session).catch(() => []) };
}

async function scanDaemon(
  session: Session,
  damage: LayerDamage,
  suspects: readonly string[],
): Promise<Partial<LayerDamage>> {
  const { loadedFromBuilder, clues, records } = damage;
  if (clues.lostBases.length > 0)
    return { bases: clues.lostBases.map((name) => damagedBase(name, { problem: LOST_IMAGE })) };

  const listAgain = async () => (records ? currentRecords(session, damage) : []);
  const listed = await listImages(session);
  const imageIds = listed.map(({ id }) => id);
  const unlisted = loadedFromBuilder ? [] : suspects.filter((base) => !listed.some((image) => isNamed(image, base)));
  const leftovers = await findLeftoverNames(session, unlisted);
  const absent = unlisted.filter((base) => !leftovers.some((image) => isNamed(image, base)));
  const probe = async (all: readonly ListedImage[]) => {
    const { damaged, unchecked } = await damagedAmong(session, all, clues);
    for (const base of absent.filter((name) => !all.some((image) => isNamed(image, name))))
      unchecked.push({
        id: base,
        message: `${base}: only the build cache holds it, and it could not be pulled for a probe`,
      });
    // The removal of the images that were pulled for the probe shows their records, but not which image's each is.
    const pulled = all.filter(({ id }) => !imageIds.includes(id));
    const areAllDamaged = pulled.length > 0 && pulled.every(({ id }) => damaged.some((each) => each.id === id));
    return { damaged: [...leftovers, ...damaged], unchecked, whilePulled: areAllDamaged ? await listAgain() : [] };
  };
  const { damaged, unchecked, whilePulled } = await withBasesPulled(session, absent, clues.platforms, listed, probe);
  const released = whilePulled.length > 0 ? releasedRecords(whilePulled, await listAgain()) : [];

  const others = damaged.filter((image) => !suspects.some((name) => isNamed(image, name)));
  const names = clues.everyImage ? [...suspects, ...others.map(({ id, tags }) => tags[0] ?? id)] : clues.bases;
  const bases = names.flatMap((name) =>
    damaged
      .filter((image) => isNamed(image, name))
      .map((image) => ({
        ...damagedBase(name, image),
        otherRecords: absent.includes(name) ? released : [],
      })),
  );
  const local = damaged.filter(({ id, isNameOnly }) => isNameOnly || imageIds.includes(id));
  return { bases, images: await withRemovalFacts(session, local, clues.replacedTags), imageIds, unchecked };
}

async function damagedAmong(session: Session, listed: readonly ListedImage[], clues: Clues) {
  const images = await inspectAll(session, listed);
  const idsOf = (names: readonly string[]) =>
    images.filter((image) => names.some((name) => isNamed(image, name))).map(({ id }) => id);
  const usedIds = clues.everyImage ? images.map(({ id }) => id) : idsOf([...clues.bases, ...clues.results]);
  return findDamagedImages(session, images, {
    usedIds,
    failedUnpackIds: failedToUnpack(clues) ? idsOf(clues.results) : [],
    cause: clues.cause,
    damagedFiles: clues.everyImage
      ? ((await clues.reader?.images(images)) ?? [])
      : await findImagesWithDamagedFiles(session, clues.damagedLayers, images, usedIds),
  });
}
