import { type Connection, callApi, daemonInfo } from "../api-call.ts";
import type { Image } from "../images.ts";
import { canonicalPlatform } from "../platform.ts";
import { splitName, splitReference } from "../reference.ts";
import type { Address } from "./access.ts";
import { hostOf, isInsecure } from "./addresses.ts";
import { credentialsForPull } from "./credentials.ts";
import { type Descriptor, openRepository, platformOf, type Repository } from "./repository.ts";

/** Where an image can be pulled from. */
export interface ImageSource {
  /** `repository@digest`. */
  reference: string;
  /** Null when neither the daemon nor the registry names it. */
  platform: string | null;
}

/** Where the daemon would ask, in its order. Only Docker Hub has mirrors, and they get no login. */
export async function addressesToPull(connection: Connection, reference: string): Promise<Address[]> {
  const { registry, path } = splitName(reference);
  const config = (await daemonInfo(connection)).RegistryConfig ?? {};
  const addressAt = async ({ host, protocol }: { host: string; protocol?: string }, credentials = {}) => {
    return { host, path, credentials, insecure: protocol === "http:" || (await isInsecure(host, config)) };
  };
  const mirrors = registry === "docker.io" ? (config.Mirrors ?? []) : [];
  const login = await credentialsForPull(registry, connection.signal);
  return Promise.all([...mirrors.map((url) => addressAt(new URL(url))), addressAt({ host: hostOf(registry) }, login)]);
}

/** Throws, with the reason, unless the daemon finds the image's manifest and the registry serves every blob of it. */
export async function provePullable(
  connection: Connection,
  reference: string,
  image: Pick<Image, "id" | "platform">,
): Promise<ImageSource> {
  const { tag, digest } = splitReference(reference);
  const addresses = await addressesToPull(connection, reference);
  await callApi(connection, (api) =>
    api.getImage(reference).distribution({ authconfig: addresses.at(-1)?.credentials }),
  );

  let problem: unknown;
  for (const address of addresses) {
    try {
      return {
        reference,
        platform: await proveWhole(openRepository(address, connection.signal), digest ?? tag, image),
      };
    } catch (error) {
      problem = error;
    }
  }
  throw problem;
}

/** Returns the image's platform. */
async function proveWhole(repository: Repository, digest: string, image: Pick<Image, "id" | "platform">) {
  const top = await repository.manifest(digest);
  const found = top?.manifests ? await findIn(repository, top.manifests, image) : { manifest: top, platform: "" };
  const { config, layers = [] } = found?.manifest ?? {};
  if (!config) throw new Error("the registry does not have its manifest");
  for (const blob of [config, ...layers.filter(({ urls }) => !urls?.length)]) {
    if (!(await repository.hasBlob(blob.digest))) throw new Error(`the registry has lost its blob ${blob.digest}`);
  }
  return found?.platform || image.platform || null;
}

/**
 * An index can have several variants of one architecture, and an image need not name its own. On the classic stores its
 * id is its configuration's digest, which decides even when the daemon cannot tell the platform.
 */
async function findIn(repository: Repository, entries: Descriptor[], image: Pick<Image, "id" | "platform">) {
  const wanted = canonicalPlatform(image.platform);
  const candidates = [];
  for (const entry of entries) {
    const platform = platformOf(entry);
    if (wanted && !`${canonicalPlatform(platform)}/`.startsWith(`${wanted}/`)) continue;
    const candidate = { manifest: await repository.manifest(entry.digest), platform };
    if (candidate.manifest?.config?.digest === image.id) return candidate;
    candidates.push(candidate);
  }
  return candidates.find(({ platform }) => wanted && canonicalPlatform(platform) === wanted);
}
