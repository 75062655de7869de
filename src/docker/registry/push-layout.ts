// Docker has no command that pushes an OCI layout, and a load into a classic store would lose its attestations.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import pLimit from "p-limit";
import type { Connection } from "../api-call.ts";
import { blobPath, blobsIn, type LayoutImage, manifestsIn } from "../oci-layout.ts";
import { splitName } from "../reference.ts";
import { abortAfter } from "../time-limit.ts";
import { type Address, openAccess, UnexpectedStatus } from "./access.ts";
import { type Descriptor, repositoryOver } from "./repository.ts";
import { putBlob } from "./upload.ts";
import { addressOf } from "./visit.ts";

/** As many as BuildKit uses. */
const UPLOADS_AT_ONCE = 4;

/** A registry may take minutes to store a large layer that it has received. */
const SILENCE_SECONDS = 600;

export interface UploadOptions {
  insecure: boolean;
  /** An upload may take any time, but may stand still only this long. */
  stallSeconds: number | null;
}

/** Gives the repository of `name` all of the image, by digest. The function that it returns points a tag at it. */
export async function uploadLayout(
  connection: Connection,
  folder: string,
  image: LayoutImage,
  name: string,
  { insecure, stallSeconds }: UploadOptions,
): Promise<(tag: string) => Promise<void>> {
  const { registry, path } = splitName(name);
  const address: Address = { ...(await addressOf(connection, registry, insecure)), path };

  /** Each piece logs in anew, since a token can end sooner than a long push. */
  async function withAccess(work: (ask: ReturnType<typeof openAccess>, moved: () => void) => Promise<void>) {
    const silent = new AbortController();
    const silence = abortAfter(silent, stallSeconds ?? SILENCE_SECONDS, address.host);
    const signal = AbortSignal.any([connection.signal, silent.signal]);
    await work(openAccess(address, "pull,push", signal), () => silence.refresh())
      .catch((error) => Promise.reject(signal.aborted ? signal.reason : error))
      .finally(() => clearTimeout(silence));
  }

  async function* bytesOf(blob: Descriptor, moved: () => void) {
    for await (const chunk of createReadStream(join(folder, blobPath(blob)))) {
      moved();
      yield chunk;
    }
  }
  const putLayoutBlob = (blob: Descriptor) =>
    withAccess((ask, moved) => putBlob(ask, blob, () => Readable.from(bytesOf(blob, moved), { objectMode: false })));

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
  await limit.map(blobsIn(image), putLayoutBlob).finally(() => limit.clearQueue());
  for (const manifest of manifestsIn(image)) await putManifest(manifest);
  return (tag) => putManifest(image, tag);
}
