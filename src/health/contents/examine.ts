// Learns, without reading a file, what a checkpoint's reused layers are: their ids, age and size, and which have checksums.
import { sizeOf } from "../../docker/builder/build-cache.ts";
import type { Machine } from "../../docker/machine.ts";
import { type Checkpoint, isEmpty } from "./checkpoints.ts";
import { type Comparable, comparablePart, layersOf } from "./comparable.ts";
import type { CheckedBuild } from "./cut-build.ts";
import { mayBeOlder, recordsOf } from "./older-layers.ts";
import type { RecordedLayers } from "./provenance.ts";
import { BYTES_PER_SECOND, type Stack } from "./reader.ts";
import { chainIdsOf } from "./result.ts";
import { UNPACKED_PER_BLOB_BYTE } from "./room.ts";

/** Where a builder keeps its layers. */
export interface LayerStore {
  /** They are checked as images in the daemon, and not as snapshots of a builder. */
  inDaemon: boolean;
  machine: Machine;
  /** Whether it can hold a layer from before the machine's boot. */
  predatesBoot(): Promise<boolean>;
  /** Of all its layers. */
  bytes(): Promise<number>;
}

export interface Examined extends Comparable {
  stack: Stack;
  /** Whether a step that lacks checksums, or may lack them, is older than the boot. */
  isUnrecordedOld(): Promise<boolean>;
  /** Uncompressed, on a builder. It is exact only where that decides whether they can be read within `seconds`. */
  bytes(seconds: number): Promise<number>;
}

/** `known` is from the user's own build. */
export async function examine(
  build: CheckedBuild,
  reused: Checkpoint,
  known: RecordedLayers | null,
  { inDaemon, machine, ...store }: LayerStore,
): Promise<Examined> {
  const part = await comparablePart(build, reused, known, inDaemon);
  let asked: ReturnType<typeof recordsOf> | undefined;
  const records = () => {
    asked ??= recordsOf(build, reused);
    return asked;
  };
  const comparable = async () => (await records())?.slice(0, -part.layersAbove || undefined);

  async function isUnrecordedOld(): Promise<boolean> {
    if (!(await store.predatesBoot())) return false;
    const top = (await records())?.slice(part.recorded ? -part.layersAbove : -reused.layers.length);
    return top?.some(({ createdAt }) => createdAt < machine.bootedAt) ?? true;
  }

  const blobs = layersOf(part);
  // Where provenance names no layers, the daemon's image or the builder's records do.
  const own = blobs.length === 0 && !inDaemon && !isEmpty(part.checkpoint) ? ((await comparable()) ?? []) : null;
  const ids = own?.map(({ id }) => id) ?? chainIdsOf(blobs.map(({ digest }) => digest));
  const bytesPerSecond = inDaemon ? BYTES_PER_SECOND.saved : BYTES_PER_SECOND.compared;
  async function isOldAbove(count: number): Promise<boolean> {
    if (!(await store.predatesBoot())) return false;
    // One record can stand for all layers of a base, so they are counted from the top.
    const unread = (await comparable())?.slice(count > 0 && ids.length > 0 ? count - ids.length : 0);
    return unread?.some((record) => mayBeOlder(record, machine.bootedAt)) ?? true;
  }
  async function bytes(seconds: number): Promise<number> {
    const fits = (size: number) => size / bytesPerSecond <= seconds;
    const guess = own ? sizeOf(own) : sizeOf(blobs) * UNPACKED_PER_BLOB_BYTE;
    // A small blob can hold very much. To ask takes a build, and is needless where the whole cache is small.
    return fits(guess) && !fits(await store.bytes()) ? sizeOf((await comparable()) ?? []) || guess : guess;
  }
  return { ...part, stack: { machine, ids, bytesPerSecond, isOldAbove }, isUnrecordedOld, bytes };
}
