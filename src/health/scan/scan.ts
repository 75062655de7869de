import type { Session } from "../../core/session.ts";
import { daemonInfo } from "../../docker/api-call.ts";
import { type Builder, daemonBuilderName } from "../../docker/builder/builder.ts";
import { inspectContainers } from "../../docker/builder/builder-container.ts";
import { isNamed, type ListedImage, listImages } from "../../docker/images.ts";
import { isSameImage } from "../../docker/reference.ts";
import { type Clues, failedToUnpack, noClues } from "../clues.ts";
import { LOST_IMAGE } from "../contents/lost-bases.ts";
import type { DamagedImageLayer, FoundLayer } from "../contents/result.ts";
import { anywhere, type DamagedBase, type LayerDamage, type LayerRange, type Store } from "../damage.ts";
import { probeByBuilding, showsDamage } from "../probe/probe-by-building.ts";
import { errorOnNewLayer, withBasesPulled } from "../probe/temporary-images.ts";
import { pulledFor, releasedRecords } from "../record-tree.ts";
import { findRecords, namedIn } from "./build-records.ts";
import { findImagesWithDamagedFiles } from "./damaged-files.ts";
import { findDamagedImages, findLeftoverNames, inspectAll, rangeOf } from "./damaged-images.ts";
import { readRecords } from "./records.ts";
import { withRemovalFacts } from "./removal-facts.ts";

/** What `doctor`, which has no failed build, has found before the scan. */
interface Known {
  /** The damage that a content check found. */
  layers: readonly FoundLayer[];
  /** Images to probe even if no cache record names them. */
  bases: readonly string[];
}

/** Finds the damaged layers that a failed build's clues lead to. Without clues it looks at all of them. Deletes nothing. */
export async function scan(
  session: Session,
  builder: Builder,
  given?: Clues,
  known: Known = { layers: [], bases: [] },
): Promise<LayerDamage> {
  const clues = given ?? noClues;
  const loadedFromBuilder = builder.driver !== "docker" && clues.loadFailed;
  const store = loadedFromBuilder || !session.docker.buildx ? await daemonStore(session) : builder;
  const list = await readRecords(session, store);
  const nothing = { bases: [], images: [], imageIds: [], builderContainers: [], needsRestart: null, unchecked: [] };
  const damage: LayerDamage = {
    kind: "layers",
    store,
    loadedFromBuilder,
    clues,
    damagedRecords: [],
    hasUnknownRecord: false,
    ...list,
    ...nothing,
  };

  // When the error names a step's record, the damage is in that step, and the bases need no probe.
  const basesAreSuspect = namedIn(clues.cause, list.records ?? []).length === 0;
  const bases = given ? clues.bases : (list.records ?? []).flatMap((record) => pulledFor(record) ?? []);
  const suspects = basesAreSuspect ? [...new Set([...bases, ...known.bases])] : [];
  const checked = known.layers.filter((layer) => "imageId" in layer);
  const found: Partial<LayerDamage> =
    store.driver === "docker"
      ? await scanDaemon(session, damage, suspects, checked)
      : await scanBuilder(session, builder, clues, suspects, [...clues.damagedLayers, ...known.layers]);
  if (found.needsRestart) return { ...damage, ...found };
  // The probes may have added records.
  const again = damage.records && suspects.length > 0 ? await readRecords(session, store, list.lostRecords) : list;
  return findRecords(session, { ...damage, ...again, ...found });
}

function damagedBase(name: string, problem: string, range: LayerRange = anywhere): DamagedBase {
  const { soundLayers, damagedWithin, suspectLayers } = range;
  return {
    name,
    problem,
    soundLayers,
    damagedWithin,
    suspectLayers,
    isTopLost: false,
    topRecords: [],
    otherRecords: [],
  };
}

async function daemonStore(session: Session): Promise<Store> {
  const { usesContainerd } = await daemonInfo(session);
  const name = session.docker.buildx ? await daemonBuilderName(session) : "default";
  return { name, driver: "docker", usesContainerd, isShared: false };
}

async function scanBuilder(
  session: Session,
  builder: Builder,
  clues: Clues,
  suspects: readonly string[],
  damagedLayers: readonly FoundLayer[],
) {
  const [bases, unchecked]: [DamagedBase[], string[]] = [[], []];
  for (const name of suspects) {
    // A builder can hold several digests of one repository, and a scan without clues names each of them.
    const isThisBase = (base: string) => (clues === noClues ? base === name : isSameImage(base, name));
    const layer = damagedLayers.find((each) => "base" in each && each.inBase && isThisBase(each.base ?? ""));
    if (layer) {
      bases.push(damagedBase(name, layer.problem, rangeOf(layer)));
      continue;
    }
    const result = await probeByBuilding(session, builder.name, name, clues.platforms);
    if (result.status === "mounts") continue;
    if (showsDamage(result)) bases.push(damagedBase(name, result.message));
    else unchecked.push(`${name}: ${result.message}`);
  }
  return { bases, unchecked, builderContainers: await inspectContainers(session, builder).catch(() => []) };
}

async function scanDaemon(
  session: Session,
  { store, loadedFromBuilder, clues, records, lostRecords }: LayerDamage,
  suspects: readonly string[],
  checked: readonly DamagedImageLayer[],
): Promise<Partial<LayerDamage>> {
  // The daemon creates `overlay2/` and `overlay2/l/` only when it starts. Without them no repair can work.
  const error = store.usesContainerd ? null : await errorOnNewLayer(session);
  if (error && /\/overlay2\b.*no such file or directory/.test(error)) return { needsRestart: error };

  if (clues.lostBases.length > 0) return { bases: clues.lostBases.map((name) => damagedBase(name, LOST_IMAGE)) };

  const listAgain = async () => (records && (await readRecords(session, store, lostRecords)).records) ?? [];
  const listed = await listImages(session);
  const imageIds = listed.map(({ id }) => id);
  const unlisted = loadedFromBuilder ? [] : suspects.filter((base) => !listed.some((image) => isNamed(image, base)));
  const leftovers = await findLeftoverNames(session, unlisted);
  const absent = unlisted.filter((base) => !leftovers.some((image) => isNamed(image, base)));
  const probe = async (all: readonly ListedImage[]) => {
    const { damaged, unchecked } = await damagedAmong(session, all, clues, checked);
    for (const base of absent.filter((name) => !all.some((image) => isNamed(image, name))))
      unchecked.push(`${base}: only the build cache holds it, and it could not be pulled for a probe`);
    // The removal of the images that were pulled for the probe shows their records, but not which image's each is.
    const pulled = all.filter(({ id }) => !imageIds.includes(id));
    const areAllDamaged = pulled.length > 0 && pulled.every(({ id }) => damaged.some((each) => each.id === id));
    return { damaged: [...leftovers, ...damaged], unchecked, whilePulled: areAllDamaged ? await listAgain() : [] };
  };
  const { damaged, unchecked, whilePulled } = await withBasesPulled(session, absent, clues.platforms, listed, probe);
  const released = whilePulled.length > 0 ? releasedRecords(whilePulled, await listAgain()) : [];

  // Without a failed build, any image may be the next one's base.
  const others = damaged.filter((image) => !suspects.some((name) => isNamed(image, name)));
  const names = clues === noClues ? [...suspects, ...others.map(({ id, tags }) => tags[0] ?? id)] : clues.bases;
  const bases = names.flatMap((name) =>
    damaged
      .filter((image) => isNamed(image, name))
      .map((image) => ({
        ...damagedBase(name, image.problem, image),
        otherRecords: absent.includes(name) ? released : [],
      })),
  );
  const local = damaged.filter(({ id, isNameOnly }) => isNameOnly || imageIds.includes(id));
  return { bases, images: await withRemovalFacts(session, local, clues.replacedTags), imageIds, unchecked };
}

async function damagedAmong(
  session: Session,
  listed: readonly ListedImage[],
  clues: Clues,
  checked: readonly DamagedImageLayer[],
) {
  const images = await inspectAll(session, listed);
  const idsOf = (names: readonly string[]) =>
    images.filter((image) => names.some((name) => isNamed(image, name))).map(({ id }) => id);
  const usedIds = clues === noClues ? images.map(({ id }) => id) : idsOf([...clues.bases, ...clues.results]);
  return findDamagedImages(session, images, {
    usedIds,
    failedUnpackIds: failedToUnpack(clues) ? idsOf(clues.results) : [],
    cause: clues.cause,
    damagedFiles: [...checked, ...(await findImagesWithDamagedFiles(session, clues.damagedLayers, images, usedIds))],
  });
}
