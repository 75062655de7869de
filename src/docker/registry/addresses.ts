import { lookup } from "node:dns/promises";
import { BlockList, isIPv6 } from "node:net";
import { isLoopback } from "../reference.ts";

/** From the daemon's `info`. */
export interface RegistryConfig {
  Mirrors?: string[] | null;
  InsecureRegistryCIDRs?: string[] | null;
  IndexConfigs?: Record<string, { Secure: boolean }> | null;
}

/** The registry's own host, which is never a mirror's. */
export function hostOf(registry: string): string {
  return registry === "docker.io" ? "registry-1.docker.io" : registry;
}

export async function isInsecure(
  host: string,
  { IndexConfigs, InsecureRegistryCIDRs }: RegistryConfig,
): Promise<boolean> {
  if (isLoopback(host) || IndexConfigs?.[host]?.Secure === false) return true;
  const familyOf = (address: string) => (isIPv6(address) ? "ipv6" : "ipv4");
  const subnets = new BlockList();
  for (const [address = "", bits] of (InsecureRegistryCIDRs ?? []).map((subnet) => subnet.split("/"))) {
    subnets.addSubnet(address, Number(bits), familyOf(address));
  }
  const found = await lookup(host.replace(/:\d+$|[[\]]/g, "")).catch(() => null);
  return found !== null && subnets.check(found.address, familyOf(found.address));
}
