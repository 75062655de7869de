import { errorOnNewLayer } from "../temporary-images.ts";
import type { ImageStore } from "./image-store.ts";

/** overlay2 and Docker's other storage drivers. */
export const classic: ImageStore = {
  name: null,
  isShownBy: ({ info }) => info !== undefined,
  sharesLayers: true,
  keepsBlobs: false,
  leaksLeases: false,
  pruneForgetsSteps: false,
  mountsOnCreate: true,
  isComparable: true,
  allowsDeleting: true,
  layersFolder: async ({ DockerRootDir }) => DockerRootDir,
  // The daemon creates `overlay2/` and `overlay2/l/` only when it starts.
  async needsRestart(connection) {
    const error = await errorOnNewLayer(connection);
    return error && /\/overlay2\b.*no such file or directory/.test(error) ? error : null;
  },
};
