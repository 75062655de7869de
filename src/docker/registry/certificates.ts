import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import tls from "node:tls";

/** The system's authorities, and the certificates that the daemon is given for this registry. */
export function certificatesFor(registryHost: string, insecure: boolean): tls.SecureContextOptions {
  const files = new Map(foldersOf(registryHost).flatMap(filesIn));
  const own = [...files].flatMap(([path, text]) => (path.endsWith(".crt") ? text : []));
  const [client] = [...files].flatMap(([path, cert]) => {
    const key = path.endsWith(".cert") && files.get(path.replace(/cert$/, "key"));
    return key ? { key, cert } : [];
  });
  // Loading the authorities takes longer than asking a registry on this machine.
  if (insecure) return { ...client };
  // Node reads the system's store from 22.15 on.
  const { getCACertificates }: typeof tls & { getCACertificates?(type: string): string[] } = tls;
  const known = getCACertificates ? ["default", "system"].flatMap(getCACertificates) : tls.rootCertificates;
  return { ...((getCACertificates || own.length > 0) && { ca: [...known, ...own] }), ...client };
}

/** Those of Docker Desktop, of rootless Docker, and of the system's daemon. */
function foldersOf(host: string): string[] {
  const { XDG_CONFIG_HOME, ProgramData = "C:/ProgramData" } = process.env;
  // Windows allows no colon in a name, so Docker leaves it out.
  const [system, name] = process.platform === "win32" ? [ProgramData, host.replaceAll(":", "")] : ["/etc", host];
  const rootless = XDG_CONFIG_HOME || join(homedir(), ".config");
  const parents = [join(homedir(), ".docker"), join(rootless, "docker"), join(system, "docker")];
  return parents.map((parent) => join(parent, "certs.d", name));
}

/** A key may be for root alone, which must not cost the authority beside it. */
function filesIn(folder: string): [path: string, text: string][] {
  const paths = unlessRefused(() => readdirSync(folder)).map((name) => join(folder, name));
  return paths.flatMap((path) => unlessRefused((): [string, string][] => [[path, readFileSync(path, "utf8")]]));
}

function unlessRefused<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}
