import { measureDaemonDisks } from "../../disk/disk.ts";
import { storeShownBy } from "../../store/stores.ts";
import type { Driver } from "../driver.ts";

export const docker: Driver = {
  features: { buildsInDaemon: true, needsDaemon: true, isShared: false, canStart: false },
  storageOf: ({ text }) => ({ cacheStore: storeShownBy({ inspection: text }), disks: measureDaemonDisks }),
};
