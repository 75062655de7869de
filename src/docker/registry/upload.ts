// Docker has no command that pushes an OCI layout, and before buildx 0.15 none that copies any image and keeps its digest.
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import pLimit from "p-limit";
import type { Connection } from "../api-call.ts";
import { blobsIn, type LayoutImage, manifestsIn, readImage } from "../oci-layout.ts";
import { splitName } from "../reference.ts";
import { abortAfter, withTimeLimit } from "../time-limit.ts";
import { type Address, openAccess, UnexpectedStatus } from "./access.ts";
import { type Descriptor, MANIFEST_TYPES, repositoryOver } from "./repository.ts";
import { addressOf } from "./visit.ts";

/** As many as BuildKit uses. */
const UPLOADS_AT_ONCE = 4;

/** A registry may take minutes to store a large layer that it has received. */
const SILENCE_SECONDS = 600;

const MANIFESTS_SECONDS = 60;

type Ask = ReturnType<typeof openAccess>;

export class NoSuchRepository extends Error {}

export interface ImageToUpload extends LayoutImage {
  /** It is called only for a blob that the repository lacks. */
  openBlob(blob: Descriptor, signal: AbortSignal): Readable | Promise<Readable>;
}

/** The image with this descriptor in the repository of `name`. */
export async function imageInRegistry(
  connection: Connection,
  name: string,
  top: Descriptor,
  insecure: boolean,
): Promise<ImageToUpload> {
  const { registry, path } = splitName(name);
  const address: Address = { ...(await addressOf(connection, registry, insecure)), path };
  async function get(resource: string, signal: AbortSignal) {
    const response = await openAccess(address, "pull", signal)("GET", resource, { accept: MANIFEST_TYPES });
    if (!response) throw new NoSuchRepository(`${name} has no ${resource}`);
    return response;
  }
  const { signal } = withTimeLimit(connection, MANIFESTS_SECONDS, address.host);
  const image = await readImage(top, async ({ digest }) => buffer(await get(`manifests/${digest}`, signal)));
  return { ...image, openBlob: ({ digest }, until) => get(`blobs/${digest}`, until) };
}

/**
 * Gives the repository of `name` all of the image, by digest. The function that it returns points a tag at it.
 * An upload may take any time, but may stand still only for `stallSeconds`.
 */
export async function uploadImage(
  connection: Connection,
  image: ImageToUpload,
  name: string,
  { insecure, stallSeconds }: { insecure: boolean; stallSeconds?: number | null },
): Promise<(tag: string) => Promise<void>> {
  const { registry, path } = splitName(name);
  const address: Address = { ...(await addressOf(connection, registry, insecure)), path };

  /** Each piece logs in anew, since a token can end sooner than a long push. */
  async function withAccess(work: (ask: Ask, signal: AbortSignal, moved: () => void) => Promise<void>) {
    const silent = new AbortController();
    const silence = abortAfter(silent, stallSeconds ?? SILENCE_SECONDS, address.host);
    const signal = AbortSignal.any([connection.signal, silent.signal]);
    await work(openAccess(address, "pull,push", signal), signal, () => silence.refresh())
      .catch((error) => Promise.reject(signal.aborted ? signal.reason : error))
      .finally(() => clearTimeout(silence));
  }

  const putBlob = (blob: Descriptor) =>
    withAccess(async (ask, signal, moved) => {
      const place = await beginUpload(ask, blob);
      if (!place) return;
      async function* bytesOf(source: Readable) {
        for await (const chunk of source) {
          moved();
          yield chunk;
        }
      }
      const body = Readable.from(bytesOf(await image.openBlob(blob, signal)), { objectMode: false });
      const headers = { "content-type": "application/octet-stream", "content-length": String(blob.size) };
      if (!(await ask("PUT", place, headers, body))) throw new Error("the registry lost an upload that had begun");
    });

  const putManifest = ({ descriptor: { digest, mediaType = "" }, bytes }: LayoutImage, reference = digest) =>
    withAccess(async (ask) => {
      const put = await ask("PUT", `manifests/${reference}`, { "content-type": mediaType }, bytes).catch(
        async (error) => {
          // An immutable tag may refuse even the image that it has, which BuildKit would not have sent.
          if (!(error instanceof UnexpectedStatus) || error.status === 429 || error.status >= 500) throw error;
          const found = await repositoryOver(ask)
            .resolve(reference)
            .catch(() => null);
          if (found?.digest !== digest) throw error;
          return found;
        },
      );
      if (!put) throw new Error("the registry does not find what it was just sent");
    });

  const limit = pLimit(UPLOADS_AT_ONCE);
  await limit.map(blobsIn(image), putBlob).finally(() => limit.clearQueue());
  for (const manifest of manifestsIn(image)) await putManifest(manifest);
  return (tag) => putManifest(image, tag);
}

/** Where to put the blob. Null when the repository has it. */
async function beginUpload(ask: Ask, { digest }: Descriptor): Promise<string | null> {
  // Some registries refuse this question until the first upload has made the repository. BuildKit goes on too.
  const exists = await ask("HEAD", `blobs/${digest}`, {}).catch((error) =>
    error instanceof UnexpectedStatus && error.status === 401 ? null : Promise.reject(error),
  );
  if (exists) return null;
  const begun = await ask("POST", "blobs/uploads/", {});
  if (!begun) throw new NoSuchRepository("the registry has no such repository");
  const { location } = begun.headers;
  if (!location) throw new Error("the registry named no place for the upload");
  return `${location}${location.includes("?") ? "&" : "?"}digest=${encodeURIComponent(digest)}`;
}
