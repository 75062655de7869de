import type { Image } from "../../docker/images.ts";
import { type DamagedLayer, damagedLayer } from "./result.ts";

/**
 * Costs nothing. On overlay2 a layer keeps the list of those below it in a file, and passes it on to each new layer.
 * Without that file the image still mounts, but only from that layer up.
 */
export function lostLayers({ layers, folders }: Image): DamagedLayer | null {
  const mounted = new Set(folders).size;
  const lost = layers.length - mounted;
  if (mounted === 0 || lost <= 0) return null;
  const problem = `layer ${lost + 1} of ${layers.length} has lost its list of the layers below it`;
  return damagedLayer({ problem, copy: "layer", layers, index: lost });
}
