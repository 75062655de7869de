import type { Driver } from "../driver.ts";

export const kubernetes: Driver = {
  features: { buildsInDaemon: false, needsDaemon: false, isShared: true, canStart: true, hasPods: true },
  // The endpoint has the path of this runner's kubeconfig.
  addressOf: ({ name, options: { namespace } }) =>
    `kubernetes:${namespace ? `${namespace}/` : ""}${name.replaceAll("_", "-")}`,
};
