// An image in a folder, as BuildKit's `oci` exporter writes it.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Connection, errorOnUpload } from "./api-call.ts";
import type { Descriptor, Manifest } from "./registry/repository.ts";
import { streamTar } from "./tar.ts";
import { LONG_CALL_SECONDS } from "./time-limit.ts";

/** A manifest or an index, with all that it names. */
export interface LayoutImage {
  descriptor: Descriptor;
  bytes: Buffer;
  /** The configuration, and then the layers. */
  blobs: readonly Descriptor[];
  children: readonly LayoutImage[];
}

export function blobPath({ digest }: Descriptor): string {
  return `blobs/${digest.replace(":", "/")}`;
}

export async function readImage(
  descriptor: Descriptor,
  readManifest: (descriptor: Descriptor) => Promise<Buffer>,
): Promise<LayoutImage> {
  const bytes = await readManifest(descriptor);
  const { config, layers, manifests = [] }: Manifest = JSON.parse(bytes.toString());
  const children = await Promise.all(manifests.map((child) => readImage(child, readManifest)));
  return { descriptor, bytes, blobs: config ? [config, ...(layers ?? [])] : [], children };
}

export async function readLayout(folder: string): Promise<LayoutImage> {
  // It lists the one image once for each of its names.
  const { manifests: [top] = [] }: Manifest = JSON.parse(await readFile(join(folder, "index.json"), "utf8"));
  if (!top) throw new Error("the builder exported no image");
  return readImage(top, (descriptor) => readFile(join(folder, blobPath(descriptor))));
}

/** Each comes after those that it names. */
export function manifestsIn(image: LayoutImage): LayoutImage[] {
  return [...image.children.flatMap(manifestsIn), image];
}

/** Each once. A layer with `urls` is served from elsewhere. */
export function blobsIn(image: LayoutImage): Descriptor[] {
  const all = manifestsIn(image).flatMap(({ blobs }) => blobs.filter(({ urls }) => !urls?.length));
  return [...new Map(all.map((blob) => [blob.digest, blob])).values()];
}

/** `docker load`, under this one name. `image` is an index only for a store that `keepsBlobs`. */
export async function loadLayout(connection: Connection, folder: string, image: LayoutImage, name: string) {
  const [Config, ...Layers] = image.blobs.map(blobPath);
  const entry = { ...image.descriptor, annotations: { "io.containerd.image.name": name } };
  const listings = {
    "oci-layout": { imageLayoutVersion: "1.0.0" },
    "index.json": { schemaVersion: 2, manifests: [entry] },
    // The classic stores read only this one.
    ...(Config && { "manifest.json": [{ Config, Layers, RepoTags: [name] }] }),
  };
  const paths = [...manifestsIn(image).map(({ descriptor }) => descriptor), ...blobsIn(image)].map(blobPath);
  const texts = Object.entries(listings).map(([file, value]) => ({ name: file, data: JSON.stringify(value) }));
  // The daemon's client listens for its error only later.
  const archive = streamTar(texts, folder, [...new Set(paths)], connection.signal).on("error", () => {});
  const error = await errorOnUpload(connection, "/images/load", { quiet: true }, archive, LONG_CALL_SECONDS);
  if (error) throw new Error(error);
}
