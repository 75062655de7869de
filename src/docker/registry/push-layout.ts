// Docker has no command that pushes an OCI layout, and a load into a classic store would lose its attestations.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import type { Connection } from "../api-call.ts";
import { blobPath, blobsIn, type LayoutImage, manifestsIn } from "../oci-layout.ts";
import { splitName } from "../reference.ts";
import { LONG_CALL_SECONDS, withTimeLimit } from "../time-limit.ts";
import { type Address, openAccess } from "./access.ts";
import type { Descriptor } from "./repository.ts";
import { addressOf } from "./visit.ts";

/** As many as BuildKit uses. */
const UPLOADS_AT_ONCE = 4;

export class NoSuchRepository extends Error {}

/** Gives the repository of `name` all of the image, by digest. The function that it returns points a tag at it. */
export async function uploadLayout(
  connection: Connection,
  folder: string,
  image: LayoutImage,
  name: string,
  insecure: boolean,
): Promise<(tag: string) => Promise<void>> {
  const { registry, path } = splitName(name);
  const address: Address = { ...(await addressOf(connection, registry, insecure)), path };

  /** Each piece logs in anew, since a token can end sooner than a long push. */
  async function withAccess(work: (ask: ReturnType<typeof openAccess>) => Promise<unknown>): Promise<void> {
    const { signal } = withTimeLimit(connection, LONG_CALL_SECONDS, address.host);
    if (!(await work(openAccess(address, "pull,push", signal))))
      throw new NoSuchRepository(`${address.host} answered 404 Not Found`);
  }

  const putBlob = (blob: Descriptor) =>
    withAccess(async (ask) => {
      if (await ask("HEAD", `blobs/${blob.digest}`, {})) return true;
      const location = (await ask("POST", "blobs/uploads/", {}))?.headers.location;
      if (!location) return false;
      const upload = `${location}${location.includes("?") ? "&" : "?"}digest=${encodeURIComponent(blob.digest)}`;
      const headers = { "content-type": "application/octet-stream", "content-length": String(blob.size) };
      return ask("PUT", upload, headers, createReadStream(join(folder, blobPath(blob))));
    });
  const putManifest = ({ descriptor, bytes }: LayoutImage, reference = descriptor.digest) =>
    withAccess((ask) => ask("PUT", `manifests/${reference}`, { "content-type": descriptor.mediaType ?? "" }, bytes));

  const limit = pLimit(UPLOADS_AT_ONCE);
  await limit.map(blobsIn(image), putBlob).finally(() => limit.clearQueue());
  for (const manifest of manifestsIn(image)) await putManifest(manifest);
  return (tag) => putManifest(image, tag);
}
