// A check writes to an engine's disk only what that disk can spare.
import { formatBytes } from "../../core/wording.ts";
import type { Connection } from "../../docker/api-call.ts";
import { measureDaemonDisks } from "../../docker/disk/disk.ts";
import { withLowerLayers } from "../../docker/image-archive.ts";
import type { Image } from "../../docker/images.ts";
import { freeBytesInContainer } from "../probe/free-space.ts";
import { builderOf, type CheckedBuild } from "./cut-build.ts";

/** Other jobs write to the disk meanwhile, and may run checks of their own. */
const SHARE_OF_FREE = 1 / 3;
/** An image's size leaves out the header of each file, which is 1 kB in an archive. */
const HEADER_BYTES = 100e6;
/** Less than most builds write themselves. */
const MOST_UNMEASURED_BYTES = 50e6;

/** For code and programs. */
export const UNPACKED_PER_BLOB_BYTE = 3;

/** Throws, with the reason, unless `bytes` can be spared. `freeBytes` is null for a disk that cannot be measured. */
export function requireRoom(bytes: number, freeBytes: number | null): void {
  if (bytes <= (freeBytes === null ? MOST_UNMEASURED_BYTES : (freeBytes - HEADER_BYTES) * SHARE_OF_FREE)) return;
  const free = freeBytes === null ? "its free space is unknown" : `only ${formatBytes(freeBytes)} are free`;
  throw new Error(`reading the layers would take ${formatBytes(bytes)} of the engine's disk, and ${free}`);
}

/** On overlay2 the daemon writes a whole archive to its data root before it sends it. */
export async function requireRoomToSave(connection: Connection, image: Image): Promise<void> {
  const { dataRoot } = await measureDaemonDisks(connection);
  // The layers alone, since a container would fill the image's volumes with copies of its files.
  const fromInside = () =>
    withLowerLayers(connection, image, image.layers.length, ({ id }) => freeBytesInContainer(connection, id));
  requireRoom(image.size, dataRoot?.freeBytes ?? (await fromInside().catch(() => null)));
}

/** For the blobs of layers that take `bytes`. A builder that is out of reach is left to its own garbage collection. */
export async function requireRoomForBlobs(build: CheckedBuild, bytes: number): Promise<void> {
  if (bytes <= MOST_UNMEASURED_BYTES) return;
  const { layers } = await (await builderOf(build)).disks(build.session);
  requireRoom(bytes / UNPACKED_PER_BLOB_BYTE, layers?.freeBytes ?? Infinity);
}
