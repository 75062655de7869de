import { containerdRootIn, findContainerdRoot } from "./containerd-root.ts";
import type { ImageStore } from "./image-store.ts";

export const containerd: ImageStore = {
  name: "containerd",
  isShownBy: ({ info, inspection = "" }) =>
    info
      ? (info.DriverStatus ?? []).some(([, value]) => value?.startsWith("io.containerd.snapshotter"))
      : inspection.includes("org.mobyproject.buildkit.worker.containerd."),
  sharesLayers: false,
  keepsBlobs: true,
  leaksLeases: true,
  pruneForgetsSteps: true,
  mountsOnCreate: true,
  isComparable: true,
  allowsDeleting: true,
  layersFolder: async (info, error) => containerdRootIn(error) ?? findContainerdRoot(info).catch(() => null),
  needsRestart: async () => null,
};
