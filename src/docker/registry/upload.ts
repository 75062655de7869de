// The requests that put a blob into a repository, by the OCI distribution protocol.
import type { Readable } from "node:stream";
import { type openAccess, UnexpectedStatus } from "./access.ts";
import type { Descriptor } from "./repository.ts";

export class NoSuchRepository extends Error {}

/** `open` is called only if the repository lacks the blob. */
export async function putBlob(
  ask: ReturnType<typeof openAccess>,
  { digest, size }: Descriptor,
  open: () => Readable | Promise<Readable>,
): Promise<void> {
  // Some registries refuse this question until the first upload has made the repository. BuildKit goes on too.
  const exists = await ask("HEAD", `blobs/${digest}`, {}).catch((error) =>
    error instanceof UnexpectedStatus && error.status === 401 ? null : Promise.reject(error),
  );
  if (exists) return;
  const begun = await ask("POST", "blobs/uploads/", {});
  if (!begun) throw new NoSuchRepository("the registry has no such repository");
  const { location } = begun.headers;
  if (!location) throw new Error("the registry named no place for the upload");
  const upload = `${location}${location.includes("?") ? "&" : "?"}digest=${encodeURIComponent(digest)}`;
  const headers = { "content-type": "application/octet-stream", "content-length": String(size) };
  if (!(await ask("PUT", upload, headers, await open()))) throw new Error("the registry lost an upload that had begun");
}
