// Before a repair removes an image that it will pull again, it notes the image's names in the daemon, on an empty
// volume. So any later run can give them back if this one is killed.
import { randomUUID } from "node:crypto";
import type { Connection } from "../docker/api-call.ts";
import type { ImageSource } from "../docker/registry/pullable.ts";
import { createVolume, listVolumes } from "../docker/volumes.ts";

export interface RemovedNames {
  volume: string;
  names: readonly string[];
  source: ImageSource;
}

const NAMES = "buildmedic.removed.names";
const SOURCE = "buildmedic.removed.source";
const PLATFORM = "buildmedic.removed.platform";

export async function noteNames(connection: Connection, names: readonly string[], source: ImageSource) {
  const labels = { [NAMES]: names.join(","), [SOURCE]: source.reference, [PLATFORM]: source.platform ?? "" };
  const volume = `buildmedic-names-${randomUUID()}`;
  await createVolume(connection, { name: volume, labels });
  return { volume, names, source };
}

export async function listRemovedNames(connection: Connection): Promise<RemovedNames[]> {
  return (await listVolumes(connection, NAMES)).map(({ name, labels }) => ({
    volume: name,
    names: labels[NAMES]?.split(",") ?? [],
    source: { reference: labels[SOURCE] ?? "", platform: labels[PLATFORM] || null },
  }));
}
