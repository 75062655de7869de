import { join } from "shlex";
import { listSome } from "../../core/wording.ts";
import { namesOf } from "../../docker/images.ts";
import type { DamagedImage } from "../damage.ts";
import type { Obstacle, Plan } from "./actions.ts";
import type { Limits } from "./limits.ts";

/** The damaged images that have to stay, and their containers. */
export interface KeptImages {
  /** Such as `image app:ci and container db`. */
  what: string;
  howToRemove: string;
  hasContainer: boolean;
}

/** `removable` has children before parents. */
export function chooseImages(
  damaged: readonly DamagedImage[],
  level: Limits["removeDamagedImages"],
): { removable: DamagedImage[]; kept: KeptImages | null } {
  const removable: DamagedImage[] = [];
  const staying: DamagedImage[] = [];
  const keptParents = new Set<string>();
  for (const image of childrenFirst(damaged)) {
    const isReplaceable = image.names.length === 0 || image.source !== null;
    const mayGo = image.containers.length === 0 && (level === "all" || (level === "replaceable" && isReplaceable));
    if (keptParents.has(image.id) || !mayGo) keptParents.add(image.parentId);
    if (!keptParents.has(image.id)) (mayGo ? removable : staying).push(image);
  }
  if (staying.length === 0) return { removable, kept: null };

  const [images, containers] = [staying.flatMap(namesOf), damaged.flatMap((image) => image.containers)];
  const [what, rmi] = [`image ${listSome(images)}`, join(["docker", "rmi", ...images])];
  const hasContainer = containers.length > 0;
  const howToRemove = hasContainer ? `${join(["docker", "rm", "--force", ...containers])} && ${rmi}` : rmi;
  return {
    removable,
    kept: { what: hasContainer ? `${what} and container ${listSome(containers)}` : what, howToRemove, hasContainer },
  };
}

/** Jobs that started together all fail within this time. Each then allows the removal of the image that it will replace. */
const OTHER_JOBS_SECONDS = 6;

export function heldByImages({ what, howToRemove, hasContainer }: KeptImages, limits: Limits): Plan {
  const otherJobsMayAllowIt = limits.removeDamagedImages === "replaceable" && !hasContainer;
  const isLiftable = limits.removeDamagedImages !== "all" && !hasContainer;
  const liftedBy = isLiftable ? { name: "remove-damaged-images", value: "all" } : undefined;
  return {
    actions: [],
    obstacle: { ...heldBy(what, howToRemove), liftedBy },
    waitSeconds: otherJobsMayAllowIt ? OTHER_JOBS_SECONDS : 0,
  };
}

export function heldBy(what: string, how: string): Obstacle {
  return { message: `the damaged layer is still held by ${what}`, hint: `free it with: ${how}` };
}

function childrenFirst(images: readonly DamagedImage[]): DamagedImage[] {
  const byId = new Map(images.map((image) => [image.id, image]));
  const depths = new Map<DamagedImage, number>();
  const depthOf = (image: DamagedImage | undefined): number =>
    image ? (depths.get(image) ?? depths.set(image, 1 + depthOf(byId.get(image.parentId))).get(image) ?? 0) : 0;
  return images.toSorted((a, b) => depthOf(b) - depthOf(a));
}
