// Pure. Which proxy Docker's tools use, by the rules of Go's net/http. Node's packages for this know no address ranges.
import { BlockList, isIP } from "node:net";
import { domainToASCII } from "node:url";
import type { Environment } from "../process.ts";
import { isLoopback } from "../reference.ts";

/** Null for a direct connection. */
export function proxyFor(url: URL, env: Environment): URL | null {
  const read = (name: string) => env[name] || env[name.toLowerCase()] || "";
  const isSecure = url.protocol === "https:";
  const [host, port] = [withoutBrackets(url.hostname), url.port || (isSecure ? "443" : "80")];
  const exceptions = read("NO_PROXY").toLowerCase().split(",");
  if (isLoopback(url.host) || exceptions.some((entry) => covers(entry.trim(), host, port))) return null;
  const given = read(isSecure ? "HTTPS_PROXY" : "HTTP_PROXY");
  const address = given.includes("://") ? given : `http://${given}`;
  return URL.canParse(address) ? new URL(address) : null;
}

/** `corp.test` covers itself and its subdomains, and `.corp.test` or `*.corp.test` only those. No name is resolved. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network) return isInRange(host, network, Number(bits));
  const [, name = entry, onlyPort = port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (onlyPort !== port) return false;
  if (isIP(host)) return isInRange(host, withoutBrackets(name));
  const domain = domainToASCII(name.replace(/^\*\./, "."));
  return domain !== "" && (domain.startsWith(".") ? host.endsWith(domain) : `.${host}`.endsWith(`.${domain}`));
}

/** Without `bits` the range is that one address. */
function isInRange(host: string, network: string, bits?: number): boolean {
  const [family, allBits] = isIP(network) === 6 ? (["ipv6", 128] as const) : (["ipv4", 32] as const);
  if (!isIP(host) || isIP(host) !== isIP(network) || (bits ?? 0) > allBits) return false;
  const range = new BlockList();
  range.addSubnet(network, bits ?? allBits, family);
  return range.check(host, family);
}

function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, "$1");
}
