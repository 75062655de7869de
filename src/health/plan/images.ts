import { join } from "shlex";
import { listSome } from "../../core/wording.ts";
import { namesOf } from "../../docker/images.ts";
import type { DamagedImage } from "../damage.ts";
import type { Obstacle, Plan } from "./actions.ts";
import type { Limits } from "./limits.ts";

/** Jobs that started together all fail within this time. Each then allows the removal of the image that it will replace. */
const OTHER_JOBS_SECONDS = 6;

/** `removable` has children before parents. `held` is the plan for a build that the other images stand in the way of. */
export function chooseImages(
  damaged: readonly DamagedImage[],
  level: Limits["removeDamagedImages"],
): { removable: DamagedImage[]; held: Plan | null } {
  const removable: DamagedImage[] = [];
  const staying: DamagedImage[] = [];
  const keptParents = new Set<string>();
  for (const image of childrenFirst(damaged)) {
    const isReplaceable = image.names.length === 0 || image.source !== null;
    const mayGo = image.containers.length === 0 && (level === "all" || (level === "replaceable" && isReplaceable));
    if (keptParents.has(image.id) || !mayGo) keptParents.add(image.parentId);
    if (!keptParents.has(image.id)) (mayGo ? removable : staying).push(image);
  }
  if (staying.length === 0) return { removable, held: null };

  const [images, containers] = [staying.flatMap(namesOf), damaged.flatMap((image) => image.containers)];
  const [what, rmi] = [`image ${listSome(images)}`, join(["docker", "rmi", ...images])];
  if (containers.length > 0) {
    const rm = join(["docker", "rm", "--force", ...containers]);
    return {
      removable,
      held: { actions: [], obstacle: heldBy(`${what} and container ${listSome(containers)}`, `${rm} && ${rmi}`) },
    };
  }
  const obstacle = { ...heldBy(what, rmi), liftedBy: { name: "remove-damaged-images", value: "all" } };
  return { removable, held: { actions: [], obstacle, waitSeconds: level === "replaceable" ? OTHER_JOBS_SECONDS : 0 } };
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
