import type { Driver } from "../driver.ts";

/** A buildkitd that someone else runs. buildx only connects to it. */
export const remote: Driver = {
  features: { buildsInDaemon: false, needsDaemon: false, isShared: true, canStart: false },
};
