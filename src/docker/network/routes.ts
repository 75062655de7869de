// What this machine's kernel says of its network. Unlike /sys, these files are always those of our own namespace.
import { readFile } from "node:fs/promises";
import { endianness } from "node:os";

export interface NetworkTables {
  interfaces: readonly string[];
  /** IPv4 addresses of this machine. An interface that is down keeps its own. */
  addresses: readonly string[];
  /** The IPv4 networks that an interface reaches directly. One that is down has none, and one that is only idle has. */
  links: readonly { name: string; address: string; bits: number }[];
}

/** Null on any system but Linux. */
export async function readNetworkTables(): Promise<NetworkTables | null> {
  const read = (name: string) => readFile(`/proc/net/${name}`, "utf8");
  return Promise.all([read("dev"), read("fib_trie"), read("route")]).then(
    (texts) => parseNetworkTables(...texts),
    () => null,
  );
}

export function parseNetworkTables(dev: string, trie: string, route: string): NetworkTables {
  const firsts = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), (match) => match[1] ?? "");
  const rows = route.split("\n").map((line) => line.trim().split(/\s+/));
  return {
    interfaces: firsts(dev, /^\s*(\S+):/gm),
    addresses: firsts(trie, /-- ([\d.]+)\n\s+\/32 host LOCAL/g),
    links: rows.flatMap(([name = "", destination = "", gateway, , , , , mask = ""]) => {
      const bits = Number.parseInt(mask, 16).toString(2).replaceAll("0", "").length;
      return gateway === "00000000" && bits > 0 ? { name, address: addressOf(destination), bits } : [];
    }),
  };
}

/** The routing table writes an address in hexadecimal, in the CPU's byte order. */
export function addressOf(hex: string): string {
  const bytes = [...Buffer.from(hex, "hex")];
  return (endianness() === "LE" ? bytes.reverse() : bytes).join(".");
}
