// An engine can have several faults that have nothing to do with each other, and each is repaired by itself.
import { isNamed } from "../../docker/images.ts";
import type { DamagedBase, DamagedImage, LayerRange } from "../damage.ts";

/** The images and bases that may share one damaged layer. */
export interface Fault {
  images: readonly DamagedImage[];
  bases: readonly DamagedBase[];
}

export function faultsOf({ images, bases }: Fault): Fault[] {
  const left = new Set<LayerRange>([...images, ...bases]);
  const faults: Fault[] = [];
  for (const first of left) {
    const group = new Set([first]);
    // The loop also visits what it adds.
    for (const one of group) {
      left.delete(one);
      for (const other of left) if (mayShareDamage(one, other)) group.add(other);
    }
    faults.push({ images: images.filter((image) => group.has(image)), bases: bases.filter((base) => group.has(base)) });
  }
  return faults;
}

function mayShareDamage({ suspectLayers: a }: LayerRange, { suspectLayers: b }: LayerRange): boolean {
  return a.length === 0 || b.length === 0 || a.some((layer) => b.includes(layer));
}

export function basesOnlyInCache({ bases, images }: Fault): DamagedBase[] {
  return bases.filter(({ name }) => !images.some((image) => isNamed(image, name)));
}

/** The images with that layer that a builder can pull, to see whether it still has the damage. */
export function pullableIn(fault: Fault): string[] {
  const sources = fault.images.flatMap(({ source, isNameOnly }) => (source && !isNameOnly ? source.reference : []));
  return [...new Set([...basesOnlyInCache(fault).map(({ name }) => name), ...sources])];
}
