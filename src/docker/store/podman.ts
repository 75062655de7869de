import { classic } from "./classic.ts";
import type { ImageStore } from "./image-store.ts";

export const podman: ImageStore = {
  ...classic,
  name: "Podman",
  // It answers to `docker` as a script of that name, or behind Docker's own client.
  isShownBy: ({ info, versions = "" }) =>
    info?.BuildahVersion !== undefined || /^podman version|^\s*(\w+:\s+)?Podman Engine/im.test(versions),
  mountsOnCreate: false,
  // The readers know the folders and the errors of Docker's stores alone.
  isComparable: false,
  // Its build cache is images, and its `builder prune` removes every image that no container uses.
  allowsDeleting: false,
  needsRestart: async () => null,
};
