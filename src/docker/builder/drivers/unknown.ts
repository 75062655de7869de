import type { Driver } from "../driver.ts";

/** It counts as shared, which limits what may be deleted, and a mere check does not start it. */
export const unknown: Driver = {
  features: { buildsInDaemon: false, needsDaemon: false, isShared: true, canStart: true },
};
