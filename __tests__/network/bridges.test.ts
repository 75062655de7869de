import { expect, test } from "vitest";
import { faultOfBridge, faultOfGateway } from "../../src/docker/network/bridges.ts";
import { parseNetworkTables } from "../../src/docker/network/routes.ts";

const docker0 = { name: "docker0", network: "bridge", subnets: ["172.17.0.0/16"] };
const HEADER = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n";
const DEFAULT = "eth0\t00000000\t0100000A\t0003\t0\t0\t0\t00000000\t0\t0\t0\n";
const TO_BRIDGE = "docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0\n";
const OWN_ADDRESS = "     |-- 172.17.0.1\n        /32 host LOCAL\n";

const up = parseNetworkTables("  eth0: 1 2\ndocker0: 0 0\n", OWN_ADDRESS, HEADER + DEFAULT + TO_BRIDGE);
const down = parseNetworkTables("  eth0: 1 2\ndocker0: 0 0\n", OWN_ADDRESS, HEADER + DEFAULT);
const bare = parseNetworkTables("  eth0: 1 2\ndocker0: 0 0\n", "", HEADER + DEFAULT);
const elsewhere = parseNetworkTables("  eth0: 1 2\n", "", HEADER + DEFAULT);

test.each([
  ["is up", up, docker0, undefined],
  ["is down", down, docker0, "the bridge docker0"],
  ["has lost its address", bare, docker0, "the bridge docker0"],
  ["is in another namespace", elsewhere, docker0, undefined],
  ["has only IPv6", bare, { ...docker0, subnets: [] }, undefined],
])("a bridge that %s", (_, tables, bridge, subject) => {
  expect(faultOfBridge(bridge, tables)?.subject).toBe(subject);
  expect(faultOfGateway("172.17.0.1", [bridge], tables)?.subject).toBe(subject);
});

test.each([
  ["has its route", up, "172.17.0.1", undefined],
  ["is ours, and has no route", down, "172.17.0.1", "the bridge at 172.17.0.1"],
  ["is another machine", down, "10.0.0.1", undefined],
])("a gateway outside the daemon's networks that %s", (_, tables, gateway, subject) => {
  expect(faultOfGateway(gateway, [], tables)?.subject).toBe(subject);
});

test("a bridge that is down is nothing to a RUN with another gateway", () => {
  expect(faultOfGateway("10.0.0.1", [docker0], down)).toBeNull();
});
