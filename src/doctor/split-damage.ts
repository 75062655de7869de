// Pure. A failed build leads to one fault, but a whole engine can have several that have nothing to do with each other.
import type { DamagedBase, DamagedImage, LayerDamage } from "../health/damage.ts";
import { chooseImages } from "../health/plan/images.ts";
import type { Limits } from "../health/plan/limits.ts";

type Damaged = DamagedImage | DamagedBase;

/** `held` has the images that must stay, and whatever may share a damaged layer with them. `free` has the rest. */
export function splitDamage(found: LayerDamage, limits: Limits): { free: LayerDamage; held: LayerDamage } {
  const { images, bases } = found;
  const { removable } = chooseImages(images, limits.removeDamagedImages);
  const held = new Set<Damaged>(images.filter((image) => !removable.includes(image)));
  // The loop also visits what it adds.
  for (const one of held) for (const other of [...images, ...bases]) if (mayShareDamage(one, other)) held.add(other);
  const part = (isHeld: boolean) => ({
    ...found,
    images: images.filter((image) => held.has(image) === isHeld),
    bases: bases.filter((base) => held.has(base) === isHeld),
  });
  return { free: part(false), held: { ...part(true), lostRecords: [] } };
}

function mayShareDamage({ suspectLayers: a = [] }: Damaged, { suspectLayers: b = [] }: Damaged): boolean {
  return a.length === 0 || b.length === 0 || a.some((layer) => b.includes(layer));
}
