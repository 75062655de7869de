import pLimit from "p-limit";
import type { Session } from "../../core/session.ts";
import { UNREADABLE_CONFIG } from "../../diagnose/signatures/storage.ts";
import { daemonMessageOrThrow } from "../../docker/api-call.ts";
import { type Image, inspectImage, type ListedImage, overlayFoldersIn } from "../../docker/images.ts";
import { fullReference, splitReference } from "../../docker/reference.ts";
import { LOST_IMAGE } from "../contents/lost-bases.ts";
import { lostLayers } from "../contents/lost-layers.ts";
import { type DamagedImageLayer, type DamagedLayer, type Unchecked, uncheckedImage } from "../contents/result.ts";
import { anywhere, type DamagedImage, type LayerRange } from "../damage.ts";
import { probeImage, whyUnreadable } from "../probe/probe.ts";
import { showsDamage } from "../probe/probe-by-building.ts";

interface InspectedImage extends ListedImage, Image {
  /** Why the daemon cannot inspect it. */
  error: string | null;
  /** overlay2 cannot inspect an image whose top layer is gone, and then names that layer's folder. */
  missingFolder: string | null;
}

export interface ImageWithDamage extends Omit<DamagedImage, "containers" | "names" | "source"> {
  platform: string;
}

interface Search {
  /** The images that the build starts from or made. */
  usedIds: readonly string[];
  /** The images that the daemon failed to unpack. They pass the probe, because it then mounts BuildKit's copy. */
  failedUnpackIds: readonly string[];
  cause: string;
  damagedFiles: readonly DamagedImageLayer[];
}

type Health = "damaged" | "healthy" | "unknown";

/** Enough to keep the daemon of a small machine busy. */
const PROBES_AT_ONCE = 4;

/**
 * The damaged images that the build uses, and the other images that have the same damaged layer.
 * Images with unrelated damage are left out: removing them would not help this build.
 */
export async function findDamagedImages(
  session: Session,
  images: readonly InspectedImage[],
  { usedIds, failedUnpackIds, cause, damagedFiles }: Search,
): Promise<{ damaged: ImageWithDamage[]; unchecked: Unchecked[] }> {
  const fileOf = ({ id }: InspectedImage) => damagedFiles.find(({ imageId }) => imageId === id);
  const verdicts = new Map<InspectedImage, Awaited<ReturnType<typeof examine>>>();
  const healthOf = async (image: InspectedImage) => {
    const verdict = verdicts.get(image) ?? (await examine(session, image, fileOf(image)));
    verdicts.set(image, verdict);
    return verdict.health;
  };

  const used = images.filter(({ id }) => usedIds.includes(id));
  await pLimit(PROBES_AT_ONCE).map(used, healthOf);
  const damagedUsed = used.filter((image) => verdicts.get(image)?.health === "damaged");
  const foldersInUse = new Set(damagedUsed.flatMap((image) => image.folders));
  const missingFolders = new Set([
    ...overlayFoldersIn(cause),
    ...images.flatMap(({ missingFolder }) => (missingFolder && foldersInUse.has(missingFolder) ? missingFolder : [])),
  ]);
  const holdsMissingFolder = (image: InspectedImage) => image.folders.some((folder) => missingFolders.has(folder));

  const damaged = new Set(damagedUsed);
  for (const image of images.filter((each) => holdsMissingFolder(each) || fileOf(each))) {
    if ((await healthOf(image)) === "damaged") damaged.add(image);
  }
  const soundLayers = new Map<InspectedImage, number>();
  const failedUnpacks = images.filter(({ id }) => failedUnpackIds.includes(id));
  const others = images.filter((image) => !failedUnpacks.includes(image));
  for (const image of new Set([...damagedUsed, ...failedUnpacks])) {
    // A layer with a damaged file still mounts, so probing other images would not show which layer it is.
    if (fileOf(image)) continue;
    const { sound, sharing } = await compareWithOthers(image, others, healthOf);
    soundLayers.set(image, sound);
    if (!holdsMissingFolder(image)) for (const relative of sharing) damaged.add(relative);
  }
  const found = Array.from(damaged, (image) => {
    const problem = verdicts.get(image)?.problem ?? "";
    const isUnreadable = isAboutConfig(problem);
    const file = fileOf(image);
    const sound = file ? rangeOf(file).soundLayers : (soundLayers.get(image) ?? 0);
    // A damaged image that this one is built on has a damaged layer too.
    const below = [...damaged].filter((other) => sharedLayers(other, image) === other.layers.length);
    const counts = below.map((other) => other.layers.length || Infinity);
    const damagedWithin = Math.min(file ? rangeOf(file).damagedWithin : Infinity, ...counts);
    const range = { soundLayers: sound, damagedWithin, suspectLayers: image.layers.slice(sound) };
    return {
      ...image,
      problem,
      isInContents: !!file && !file.isUnmountable,
      isUnreadable,
      isNameOnly: false,
      ...range,
    };
  });
  const unchecked = [...verdicts]
    // Another job may have removed it since the list was made.
    .filter(([, { health, problem }]) => health === "unknown" && !/no such image/i.test(problem))
    .map(([image, { problem }]) => uncheckedImage(image, problem));
  return { damaged: found, unchecked };
}

/**
 * Narrows down the damaged layer by probing the images that share layers with `damagedImage`. Layers that a healthy
 * image also has are `sound`. `sharing` are the damaged images that have one of the other layers.
 */
async function compareWithOthers(
  damagedImage: InspectedImage,
  images: readonly InspectedImage[],
  healthOf: (image: InspectedImage) => Promise<Health>,
): Promise<{ sound: number; sharing: InspectedImage[] }> {
  const relatives = images
    .map((image) => ({ image, shared: sharedLayers(damagedImage, image) }))
    .sort((a, b) => b.shared - a.shared);
  const damaged: typeof relatives = [];
  let soundLayers = 0;
  for (const { image, shared } of relatives) {
    if (shared <= soundLayers) break;
    const health = await healthOf(image);
    if (health === "healthy") soundLayers = shared;
    if (health === "damaged") damaged.push({ image, shared });
  }
  return {
    sound: soundLayers,
    sharing: damaged.filter(({ shared }) => shared > soundLayers).map(({ image }) => image),
  };
}

export function rangeOf({ index, layers }: DamagedLayer): LayerRange {
  const sound = index ?? 0;
  const damagedWithin = index === null ? layers.length || Infinity : index + 1;
  return { soundLayers: sound, damagedWithin, suspectLayers: layers.slice(sound) };
}

function sharedLayers(a: InspectedImage, b: InspectedImage): number {
  const firstDifference = a.layers.findIndex((layer, index) => layer !== b.layers[index]);
  return firstDifference < 0 ? a.layers.length : firstDifference;
}

export async function inspectAll(session: Session, listed: readonly ListedImage[]): Promise<InspectedImage[]> {
  const images: InspectedImage[] = [];
  for (const image of listed) {
    const found = await inspectImage(session, image.id).catch(daemonMessageOrThrow);
    const error = typeof found === "string" ? found : found ? null : await whyUnreadable(session, image.id);
    const [missingFolder = null] = overlayFoldersIn(error ?? "");
    const unknown = { layers: [], folders: missingFolder ? [missingFolder] : [], platform: "", driver: null };
    images.push({ ...(found && typeof found !== "string" ? found : unknown), ...image, error, missingFolder });
  }
  return images;
}

/** Finds the bases whose layers the daemon lost. It no longer lists such an image, but still keeps its name. */
export async function findLeftoverNames(session: Session, bases: readonly string[]): Promise<ImageWithDamage[]> {
  const found: ImageWithDamage[] = [];
  for (const base of bases) {
    const { repository, tag, digest } = splitReference(base);
    const tags = [fullReference(`${repository}:${tag}`), ...(digest ? [fullReference(base)] : [])];
    const answers = await Promise.all(tags.map((name) => inspectImage(session, name).catch(daemonMessageOrThrow)));
    const left = tags.filter((_, index) => answers[index] === LOST_IMAGE);
    const image = {
      id: base,
      tags: left,
      repoDigests: [fullReference(base)],
      size: 0,
      parentId: "",
      labels: {},
      platform: "",
    };
    const state = { problem: LOST_IMAGE, isInContents: false, isUnreadable: false, isNameOnly: true, ...anywhere };
    if (left.length > 0) found.push({ ...image, ...state });
  }
  return found;
}

function isAboutConfig(error: string): boolean {
  return UNREADABLE_CONFIG.some((pattern) => pattern.test(error));
}

async function examine(session: Session, image: InspectedImage, file?: DamagedImageLayer) {
  const verdict = (health: Health, problem = "") => ({ health, problem });
  const layer = file ?? lostLayers(image);
  if (layer) return verdict("damaged", layer.problem);
  if (image.error && isAboutConfig(image.error)) return verdict("damaged", image.error);
  const result = await probeImage(session, image);
  if (result.status === "mounts") return verdict("healthy");
  return verdict(showsDamage(result) ? "damaged" : "unknown", result.message);
}
