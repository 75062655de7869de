// The Engine API and the CLI can ask a registry for a manifest, but not whether it still has a blob.
import { createHash } from "node:crypto";
import { buffer, json } from "node:stream/consumers";
import { type Address, openAccess } from "./access.ts";

export interface Descriptor {
  mediaType?: string;
  digest: string;
  size?: number;
  platform?: { os: string; architecture: string; variant?: string };
  /** Set for a layer that is served from elsewhere, as Windows base layers are. */
  urls?: string[];
}

/** An index has `manifests`, and an image manifest has the other two. */
export interface Manifest {
  manifests?: Descriptor[];
  config?: Descriptor;
  layers?: Descriptor[];
}

export interface ImageConfig {
  os?: string;
  created?: string;
  rootfs?: { diff_ids?: string[] | null };
}

/** All throw when the registry does not say. */
export interface Repository {
  /** By tag or digest. Null when the registry has none. */
  manifest(reference: string): Promise<Manifest | null>;
  /** The same, without the download, which Docker Hub counts as a pull. */
  resolve(reference: string): Promise<Descriptor | null>;
  hasBlob(digest: string): Promise<boolean>;
  /** The date in an image's configuration, in milliseconds. NaN when there is none. */
  createdAt(config: string): Promise<number>;
}

export const MANIFEST_TYPES = [
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.oci.image.manifest.v1+json",
  "application/vnd.docker.distribution.manifest.list.v2+json",
  "application/vnd.docker.distribution.manifest.v2+json",
].join(", ");

/** Read-only access, by the OCI distribution protocol. */
export function openRepository(address: Address, signal: AbortSignal): Repository {
  return repositoryOver(openAccess(address, "pull", signal));
}

export function repositoryOver(ask: ReturnType<typeof openAccess>): Repository {
  return {
    async manifest(reference) {
      const response = await ask("GET", `manifests/${reference}`, { accept: MANIFEST_TYPES });
      return response && ((await json(response)) as Manifest);
    },
    async resolve(reference) {
      const head = await ask("HEAD", `manifests/${reference}`, { accept: MANIFEST_TYPES });
      if (!head) return null;
      const { "content-type": type, "docker-content-digest": digest, "content-length": size } = head.headers;
      const mediaType = type?.split(";")[0];
      if (typeof digest === "string") return { mediaType, digest, size: Number(size) || undefined };
      // The protocol does not require that header.
      const response = await ask("GET", `manifests/${reference}`, { accept: MANIFEST_TYPES });
      if (!response) return null;
      const bytes = await buffer(response);
      if (!bytes.includes("schemaVersion")) throw new Error("the host does not answer as a registry does");
      return { mediaType, digest: `sha256:${createHash("sha256").update(bytes).digest("hex")}`, size: bytes.length };
    },
    // A HEAD can be answered from the registry's database, though its storage has lost the blob.
    hasBlob: async (digest) => (await ask("GET", `blobs/${digest}`, { range: "bytes=0-0" }))?.destroy() !== undefined,
    async createdAt(config) {
      const response = await ask("GET", `blobs/${config}`, {});
      return Date.parse((response && ((await json(response)) as ImageConfig).created) ?? "");
    },
  };
}

export function platformOf({ platform }: Descriptor): string {
  return [platform?.os, platform?.architecture, platform?.variant].filter(Boolean).join("/");
}

export function isIndex({ mediaType = "" }: Descriptor): boolean {
  return /\.(index|list)\./.test(mediaType);
}
