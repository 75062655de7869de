import type { Connection } from "../api-call.ts";
import type { DaemonInfo } from "../api-client.ts";

/** Whatever a caller has at hand that may show which store a daemon has. */
export interface Signs {
  info?: DaemonInfo;
  /** What `docker --version` and `docker version` print. */
  versions?: string;
  /** What `buildx inspect` prints of the daemon's own builder. */
  inspection?: string;
}

/** How a daemon keeps its images. */
export interface ImageStore {
  /** Null for a store that goes by the name of its storage driver. */
  name: string | null;
  isShownBy(signs: Signs): boolean;
  /**
   * An image and the daemon's build cache have one copy of a layer, which that builder cannot export as a cache.
   * Otherwise a step's cache record takes room of its own, even where it says that an image shares it.
   */
  sharesLayers: boolean;
  /** It keeps each image's manifest and blobs, beside the unpacked copy that a container gets. */
  keepsBlobs: boolean;
  /** A container or a legacy step that fails to mount leaves a lease, which holds the damaged layer for good. */
  leaksLeases: boolean;
  /** Any prune makes BuildKit forget what it built on an image that came from `docker pull`. */
  pruneForgetsSteps: boolean;
  /** It mounts an image's layers to create a container. Otherwise that waits for the first look at its files. */
  mountsOnCreate: boolean;
  /** The content check can compare its layers' files with what was recorded of them. */
  isComparable: boolean;
  /** A prune or a removal takes only what it names. */
  allowsDeleting: boolean;
  /** For a daemon on this machine; null when that cannot be told. `error` is one of the daemon's, which may name it. */
  layersFolder(info: DaemonInfo, error: string): Promise<string | null>;
  /** The daemon's error, if it can store no layer until it restarts. */
  needsRestart(connection: Connection): Promise<string | null>;
}
