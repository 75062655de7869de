// Without buildx, and before buildx 0.15, Docker has no command that copies a single manifest and keeps its digest.
import { buffer } from "node:stream/consumers";
import type { Connection } from "../api-call.ts";
import { splitName, splitReference } from "../reference.ts";
import { openAccess } from "./access.ts";
import { MANIFEST_TYPES, type Manifest } from "./repository.ts";
import { putBlob } from "./upload.ts";
import { addressOf } from "./visit.ts";

/** Points the tag `to` at the image manifest with this digest in the repository of `from`, and uploads the blobs that it lacks. */
export async function copyImage(
  connection: Connection,
  from: string,
  digest: string,
  to: string,
  insecure: boolean,
): Promise<void> {
  const open = async (name: string, actions: Parameters<typeof openAccess>[1]) => {
    const { registry, path } = splitName(name);
    const ask = openAccess({ ...(await addressOf(connection, registry, insecure)), path }, actions, connection.signal);
    const demand = async (...request: Parameters<typeof ask>) => {
      const response = await ask(...request);
      if (!response) throw new Error(`${registry} answered 404 Not Found`);
      return response;
    };
    return { ask, demand };
  };
  const [source, destination] = await Promise.all([open(from, "pull"), open(to, "pull,push")]);

  const found = await source.demand("GET", `manifests/${digest}`, { accept: MANIFEST_TYPES });
  const bytes = await buffer(found);
  const { config, layers = [] }: Manifest = JSON.parse(bytes.toString());
  if (!config) throw new Error(`${digest} is not the manifest of an image`);
  for (const blob of [config, ...layers.filter(({ urls }) => !urls?.length)])
    await putBlob(destination.ask, blob, () => source.demand("GET", `blobs/${blob.digest}`, {}));
  const type = { "content-type": found.headers["content-type"] ?? "" };
  await destination.demand("PUT", `manifests/${splitReference(to).tag}`, type, bytes);
}
