import type { Driver } from "../driver.ts";

export const kubernetes: Driver = {
  features: { buildsInDaemon: false, needsDaemon: false, isShared: true, canStart: true },
};
