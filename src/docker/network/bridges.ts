// Whether the bridge behind a container's network is down. From inside the container, that looks like a silent host.
import { BlockList, isIPv4 } from "node:net";
import type { NetworkInspectInfo } from "dockerode";
import { type Connection, callApi, daemonInfo } from "../api-call.ts";
import type { Builder } from "../builder/builder.ts";
import { daemonEngine } from "../engine.ts";
import { daemonMachine } from "../machine.ts";
import { type NetworkTables, readNetworkTables } from "./routes.ts";

export interface Bridge {
  /** Of the interface. */
  name: string;
  /** Of Docker's network. */
  network: string;
  /** IPv4, as `ADDRESS/BITS`. */
  subnets: readonly string[];
}

/** What was seen, and what the runner's owner should do. */
export interface NetworkFault {
  /** The bridge, or else the gateway. */
  subject: string;
  problem: string;
  hint: string;
}

/** The bridges that are down, among the daemon's default one and those of the builders' containers. */
export async function downBridges(connection: Connection, builders: readonly Builder[]): Promise<NetworkFault[]> {
  const tables = await tablesOfDaemon(connection);
  if (!tables) return [];
  const used = ["bridge"];
  const containers = await Promise.all(builders.map((builder) => builder.containers(connection)));
  for (const { name } of containers.flat()) {
    const { NetworkSettings } = await callApi(connection, (api) => api.getContainer(name).inspect());
    used.push(...Object.keys(NetworkSettings.Networks));
  }
  const bridges = (await listBridges(connection)).filter(({ network }) => used.includes(network));
  return bridges.flatMap((bridge) => faultOfBridge(bridge, tables) ?? []);
}

/** For the gateway that a RUN on this builder has. Null also when that builder's machine cannot be seen. */
export async function downGateway(connection: Connection, builder: Builder, gateway: string) {
  if (!(await runsOnDaemon(connection, builder))) return null;
  const tables = await tablesOfDaemon(connection);
  return tables && faultOfGateway(gateway, await listBridges(connection), tables);
}

/** Pure. A gateway that is in none of the daemon's networks can still be a bridge here, which BuildKit set up. */
export function faultOfGateway(
  gateway: string,
  bridges: readonly Bridge[],
  tables: NetworkTables,
): NetworkFault | null {
  const bridge = bridges.find(({ subnets }) => subnets.some((subnet) => holds(subnet, gateway)));
  if (bridge) return faultOfBridge(bridge, tables);
  const isLinked = tables.links.some(({ address, bits }) => holds(`${address}/${bits}`, gateway));
  if (isLinked || !tables.addresses.includes(gateway)) return null;
  const hint = `bring it up with: sudo ip link set NAME up; its name is shown by: ip address show to ${gateway}`;
  return { subject: `the bridge at ${gateway}`, problem: "is down", hint };
}

/** Pure. One that does not exist here proves nothing: the daemon may have a network namespace of its own. */
export function faultOfBridge({ name, subnets }: Bridge, { interfaces, links }: NetworkTables): NetworkFault | null {
  if (subnets.length === 0 || !interfaces.includes(name) || links.some((link) => link.name === name)) return null;
  const hint = `bring it up with: sudo ip link set ${name} up; if that does not help, restart Docker`;
  return { subject: `the bridge ${name}`, problem: "is down, or has lost its address", hint };
}

function holds(subnet: string, address: string): boolean {
  const [first = "", bits] = subnet.split("/");
  const list = new BlockList();
  list.addSubnet(first, Number(bits));
  return list.check(address);
}

async function runsOnDaemon(connection: Connection, builder: Builder): Promise<boolean> {
  if (builder.buildsInDaemon) return builder.name === (await daemonEngine(connection, null)).builder.name;
  return !builder.isShared && (await builder.containers(connection)).length > 0;
}

/** Null unless the daemon shares our network. Otherwise a `docker0` here is another daemon's, and may well be down. */
async function tablesOfDaemon(connection: Connection): Promise<NetworkTables | null> {
  const { SecurityOptions } = await daemonInfo(connection);
  const isApart = SecurityOptions?.includes("name=rootless") || (await daemonMachine(connection)).isElsewhere;
  return isApart ? null : readNetworkTables();
}

async function listBridges(connection: Connection): Promise<Bridge[]> {
  const networks = await callApi(connection, (api) => api.listNetworks());
  return networks.filter(({ Driver }) => Driver === "bridge").flatMap((network) => bridgeOf(network) ?? []);
}

function bridgeOf({ Id, Name, Options, IPAM }: NetworkInspectInfo): Bridge | null {
  // Such a bridge has no address by design.
  if (Options?.["com.docker.network.bridge.inhibit_ipv4"] === "true") return null;
  return {
    name: Options?.["com.docker.network.bridge.name"] ?? `br-${Id.slice(0, 12)}`,
    network: Name,
    subnets: (IPAM?.Config ?? []).flatMap(({ Subnet = "" }) => (isIPv4(Subnet.split("/")[0] ?? "") ? Subnet : [])),
  };
}
