import { hostname, uptime } from "node:os";
import { type Connection, callApi, daemonInfo } from "./api-call.ts";
import type { Builder } from "./builder/builder.ts";
import { featuresOf } from "./builder/drivers.ts";

/** Where a daemon or a builder keeps its layers. */
export interface Machine {
  /** Tells that store from the others that this client reaches. */
  name: string;
  /** 0 when it cannot be told. */
  bootedAt: number;
  /** It is not the machine that we run on. */
  isElsewhere: boolean;
}

export function ownBoot(): number {
  return Date.now() - uptime() * 1000;
}

/**
 * The Engine API does not tell when a machine booted. But a daemon makes its default network anew when it starts, which
 * is no earlier than the boot.
 */
export async function daemonMachine(connection: Connection): Promise<Machine> {
  const { Name: hostName, DockerRootDir: dataRoot } = await daemonInfo(connection);
  const name = `${hostName} ${dataRoot}`;
  if (hostName === hostname()) return { name, bootedAt: ownBoot(), isElsewhere: false };
  const network = await callApi(connection, (api) => api.getNetwork("bridge").inspect()).catch(() => null);
  return { name, bootedAt: Date.parse(network?.Created ?? "") || 0, isElsewhere: true };
}

/** BuildKit does not tell when its machine booted either, so that is known only for a builder that runs on a daemon. */
export async function builderMachine(
  connection: Connection,
  builder: Pick<Builder, "name" | "driver">,
): Promise<Machine> {
  const daemon = featuresOf(builder).needsDaemon ? await daemonMachine(connection).catch(() => null) : null;
  return { bootedAt: 0, isElsewhere: true, ...daemon, name: `${daemon?.name ?? ""} ${builder.name}` };
}
