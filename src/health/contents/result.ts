import { createHash } from "node:crypto";
import { messageOf } from "../../core/session.ts";
import { type Image, namesOf } from "../../docker/images.ts";
import type { Step } from "../../log/transcript.ts";

/** A layer that no longer holds what the engine recorded for it. */
export interface DamagedLayer {
  /** Stands alone: `/app/main.js has 0 bytes, and 3893 were recorded`. */
  problem: string;
  /** The engine's error, where it was the engine that found the damage. */
  cause: string | null;
  /** Nothing was read, because the layer does not even mount. */
  isUnmountable?: boolean;
  /** The damaged file's path in the image. Null when the damage is to the layer as a whole. */
  file: string | null;
  /**
   * Which copy is damaged. overlay2 has only the `layer`. Elsewhere there is the `blob`, BuildKit's `snapshot` and, on
   * the containerd store, the one that a `container` gets. For a pulled image the last two can be the same folder.
   */
  copy: "layer" | "blob" | "snapshot" | "container";
  /** The diff ids of the image or stage that was checked, from the bottom. Empty when the damage hides them. */
  layers: readonly string[];
  /** The layer's place among them. Null when it is not known. */
  index: number | null;
  /** The digest of a damaged blob. */
  blob: string | null;
}

export interface DamagedImageLayer extends DamagedLayer {
  imageId: string;
}

export interface DamagedBuildLayer extends DamagedLayer {
  /** The image at the bottom of the layer's stage, as the Dockerfile names it. Null for `scratch`. */
  base: string | null;
  /** Whether the layer is one of that image's. Null when this engine does not say. */
  inBase: boolean | null;
  /** The step that made the layer, where that is known. */
  step: Step | null;
  /** The steps that made the checked stage, from the bottom. Outside the base, the layer is from one of them. */
  steps: readonly Step[];
}

export type FoundLayer = DamagedImageLayer | DamagedBuildLayer;

/** Something that could not be checked. It says nothing about the layers. */
export interface Unchecked {
  /** An image's id, or a base's name. Null when it is about them all. */
  id: string | null;
  message: string;
  /** The rest was read and is sound, and another reading would end the same way. */
  isPartly?: true;
}

/** A healthy layer of a kind that the engine cannot export or compare. */
export class PartlyRead extends Error {}

export function whyUnread(id: string | null, error: unknown, message = messageOf(error)): Unchecked {
  return { id, message, ...(error instanceof PartlyRead && { isPartly: true }) };
}

export function uncheckedImage(image: Pick<Image, "id" | "tags">, why: string, error?: unknown): Unchecked {
  return whyUnread(image.id, error, `${namesOf(image)[0]}: ${why}`);
}

/** How much was read, today or since the boot, of the reused layers whose files could reach the result. */
export type Contents = "checked" | "partly" | "skipped" | "not-needed";

export function together(a: Contents, b: Contents): Contents {
  return a === "not-needed" || a === b ? b : b === "not-needed" ? a : "partly";
}

/** Everything is sound only when both lists are empty. */
export interface ContentCheck<Damage extends DamagedLayer> {
  damage: Damage[];
  unread: Unchecked[];
}

/** The images of one check that have no verdict yet. Damage in one also settles the others that hold its layer. */
export interface Verdicts {
  pending: ReadonlySet<Image>;
  /** `check` gives the confirmed damage, and throws when it cannot tell. */
  settle(image: Image, check: () => Promise<DamagedLayer[]> | DamagedLayer[]): Promise<void>;
}

export interface BuildCheck extends ContentCheck<DamagedBuildLayer> {
  /** Reused steps that were never exported, so that nothing was recorded to compare them with. */
  unrecorded: Step[];
  /** One of those may well be damaged, so only building it again gives a result that can be trusted. */
  isInDoubt: boolean;
  /** It met a layer from before the boot that was not known to be sound. */
  hasOldLayers?: boolean;
  contents: Contents;
  /** For a builder that keeps its own copy of them. */
  reused?: ReusedLayers;
}

/** The part of a result that its build reused. */
export interface ReusedLayers {
  /** Both from the bottom. The second count takes in every layer that is older than the boot. */
  layers: number;
  oldLayers: number;
  bytes: number;
}

export function damagedLayer(found: Pick<DamagedLayer, "problem" | "copy"> & Partial<DamagedLayer>): DamagedLayer {
  return { cause: null, file: null, layers: [], index: null, blob: null, ...found };
}

/** Docker keeps a layer once for each list of layers below it, under its chain id. */
export function chainIdsOf(layers: readonly string[]): string[] {
  const ids: string[] = [];
  for (const layer of layers) {
    const below = ids.at(-1);
    ids.push(below ? `sha256:${createHash("sha256").update(`${below} ${layer}`).digest("hex")}` : layer);
  }
  return ids;
}
