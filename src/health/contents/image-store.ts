import type { Image } from "../../docker/images.ts";
import type { Blobs } from "./blobs.ts";
import type { DamagedLayer } from "./result.ts";

/** How the images of one store are checked. A method throws when it cannot tell. */
export interface ImageStore {
  /** `docker save` itself compares the data in each file with its checksum. */
  checksOnSave: boolean;
  /** Damage that shows without reading a layer. */
  atAGlance(image: Image): DamagedLayer | null;
  /** For an image that `docker save` gave. */
  afterSave(image: Image, blobs: Blobs): Promise<DamagedLayer[]>;
  /** For an image on which `docker save` failed. */
  afterFailedSave(image: Image, blobs: Blobs, error: unknown): Promise<DamagedLayer>;
}
