import { classic } from "./classic.ts";
import type { ImageStore } from "./image-store.ts";

export const podman: ImageStore = {
  ...classic,
  // It answers to `docker` as a script of that name, or behind Docker's own client.
  isShownBy: ({ versions = "" }) => /^podman version|^\s*(\w+:\s+)?Podman Engine/im.test(versions),
  // Its build cache is images, and its `builder prune` removes every image that no container uses.
  allowsDeleting: false,
};
