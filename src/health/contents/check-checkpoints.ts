// First learns which checkpoints are worth reading, and then reads those.
import { messageOf } from "../../core/session.ts";
import { sizeOf } from "../../docker/builder/build-cache.ts";
import type { Image } from "../../docker/images.ts";
import type { Machine } from "../../docker/machine.ts";
import { TimeLimit } from "../../docker/time-limit.ts";
import { labelOf } from "../../dockerfile/dockerfile.ts";
import { checkImages } from "./check-images.ts";
import { type Checkpoint, isEmpty, reusedPart } from "./checkpoints.ts";
import { type Comparable, cachedSteps, comparablePart, isSame, layersOf } from "./comparable.ts";
import { type CheckedBuild, withImageOf } from "./cut-build.ts";
import { mayBeOlder, recordsOf } from "./older-layers.ts";
import { damageIn, placeDamage } from "./place-damage.ts";
import type { RecordedLayers } from "./provenance.ts";
import { type ReadStage, wereRead } from "./read-marks.ts";
import { admit, BYTES_PER_SECOND, describeStack, type Reader, type Reading, recalled, type Stack } from "./reader.ts";
import { markRecorded } from "./record-stages.ts";
import { type BuildCheck, type Contents, chainIdsOf, together, verdictOn, whyUnread } from "./result.ts";
import { requireRoomForBlobs, UNPACKED_PER_BLOB_BYTE } from "./room.ts";
import { checkSnapshot } from "./snapshots.ts";

export interface Options {
  /** The layers are checked as images in the daemon, and not as snapshots of a builder. */
  inDaemon: boolean;
  reader: Reader;
  machine: Machine;
  /** Whether the builder can hold a layer from before the machine's boot. */
  predatesBoot(): Promise<boolean>;
  /** Of all the layers that the builder holds. */
  cacheBytes?(): Promise<number>;
  /** Every step without checksums is in doubt, and time is spent on layers that hold no data too. */
  isStrict?: boolean;
  /** The layers that the build made are read as well. */
  readsNew?: boolean;
  /** Whether a checkpoint's files can reach the result. All can, unless given. */
  matters?(checkpoint: Checkpoint, hasUnrecorded: boolean): boolean;
  /** A reading counts only if the daemon's copy of the image had its check too. */
  needsDaemonsCopy?: boolean;
  onOldRead?(stage: ReadStage): void;
  /** From the user's own build. */
  recorded?: RecordedLayers | null;
  /** The build's bases, by digest. */
  bases?: readonly string[];
}

/** A comparable part whose verdict is not remembered. */
interface Wanted extends Comparable {
  stack: Stack;
  /** Uncompressed, on a builder. The daemon tells it only for an image. */
  bytes(): Promise<number>;
}

/** Adds to `result` as it goes. Throws only when the signal aborts. */
export async function checkCheckpoints(
  build: CheckedBuild,
  checkpoints: readonly Checkpoint[],
  options: Options,
  result: BuildCheck,
): Promise<void> {
  const { session } = build;
  const { inDaemon, reader, isStrict = false, bases } = options;
  const note = (contents: Contents) => {
    result.contents = together(result.contents, contents);
  };
  const tryOn = (checkpoint: Checkpoint, work: () => Promise<unknown>) =>
    work().catch((error) => {
      session.signal.throwIfAborted();
      const damage = damageIn(error, checkpoint, inDaemon);
      if (damage) result.damage.push(damage);
      else result.unchecked.push(messageOf(error));
      note(damage ? "checked" : "skipped");
    });

  const parts: Wanted[] = [];
  for (const checkpoint of checkpoints) {
    await tryOn(checkpoint, async () => {
      const part = await examine(build, checkpoint, options, result);
      if (part && part.unrecorded.length > 0) note("skipped");
      if (part && !isEmpty(part.checkpoint)) parts.push(part);
    });
  }
  const wanted = parts.filter((part, index) => {
    const verdict = recalled(reader, part.stack);
    if (verdict) note(verdict);
    return !verdict && !parts.slice(0, index).some((other) => isSame(other, part));
  });

  const readings = new Map<Wanted, Reading>();
  const begin = async (part: Wanted, stack: Stack, bytes: number) => {
    const reading = await admit(reader, stack, bytes);
    if (typeof reading === "string") return note(reading);
    readings.set(part, reading);
    session.onReading?.(reading);
  };
  const end = async (part: Wanted, found: Parameters<typeof verdictOn>[0]) => {
    if (found.damage.length === 0) session.signal.throwIfAborted();
    const { verdict, lasts } = verdictOn(found);
    const reading = readings.get(part);
    if (lasts) reading?.settle(verdict);
    if (lasts && reading?.isOld) options.onOldRead?.({ build, checkpoint: part.checkpoint, seconds: reading.seconds });
    readings.delete(part);
    note(verdict);
    result.unchecked.push(...found.unread.map(({ message }) => message));
    if (found.damage.length > 0) result.damage.push(...(await placeDamage(build, part, found.damage, inDaemon)));
  };

  async function readSnapshots(): Promise<void> {
    for (const part of wanted) await tryOn(part.checkpoint, async () => begin(part, part.stack, await part.bytes()));
    for (const part of [...readings.keys()]) {
      await tryOn(part.checkpoint, async () => {
        if (!part.recorded && part.checkpoint.layers.length > 0) await requireRoomForBlobs(build);
        const digests = layersOf(part).map(({ digest }) => digest);
        const found = await checkSnapshot(build, part.checkpoint, digests).then(
          (damage) => ({ damage, unread: [] }),
          (error) => {
            if (damageIn(error, part.checkpoint, inDaemon)) throw error;
            return { damage: [], unread: [whyUnread(null, error)] };
          },
        );
        await end(part, found);
      });
    }
  }

  // All at once, so that a stage which another is built on is not read again.
  async function readImages(images: ReadonlyMap<Wanted, Image>, [next, ...rest]: readonly Wanted[]): Promise<void> {
    if (next) {
      let isLoaded = false;
      const goOn = async (image: Image) => {
        const ids = next.stack.ids.length > 0 ? next.stack.ids : chainIdsOf(image.layers);
        await begin(next, { ...next.stack, ids }, image.size);
        isLoaded = true;
        return readImages(readings.has(next) ? new Map(images).set(next, image) : images, rest);
      };
      await tryOn(next.checkpoint, () => withImageOf(build, next.checkpoint, goOn));
      if (!isLoaded) await readImages(images, rest);
      return;
    }
    if (images.size === 0) return;
    // A reason starts with the image's name, and these have none.
    const named = [...images].map(([{ checkpoint }, image]) => ({ ...image, tags: [nameOf(checkpoint)] }));
    const { damage, unread } = await checkImages(session, named, undefined, isStrict, bases);
    const isDamaged = ([, { id }]: [Wanted, Image]) => Number(damage.some(({ imageId }) => imageId === id));
    // Damage that was found before the time ran out must not be lost.
    for (const [part, { id }] of [...images].sort((a, b) => isDamaged(b) - isDamaged(a))) {
      const own = damage.flatMap(({ imageId, ...layer }) => (imageId === id ? [layer] : []));
      await end(part, { damage: own, unread: unread.filter((each) => (each.id ?? id) === id) });
    }
  }

  try {
    await (inDaemon ? readImages(new Map(), wanted) : readSnapshots());
  } finally {
    if (session.signal.reason instanceof TimeLimit) for (const reading of readings.values()) reading.settle("skipped");
  }
  const own = inDaemon ? undefined : parts.find(({ checkpoint }) => !checkpoint.isSource)?.stack;
  if (own) result.reused = describeStack(reader, own);
}

/** Null for a checkpoint that has no reused layer, or none that matters. Adds its steps without checksums to `result`. */
async function examine(
  build: CheckedBuild,
  whole: Checkpoint,
  {
    inDaemon,
    reader,
    machine,
    predatesBoot,
    cacheBytes,
    isStrict,
    readsNew,
    needsDaemonsCopy = false,
    matters = () => true,
    recorded = null,
  }: Options,
  result: BuildCheck,
): Promise<Wanted | null> {
  const reused = readsNew ? whole : reusedPart(whole);
  if (isEmpty(reused) || !matters(whole, true)) return null;
  const part = await comparablePart(build, reused, recorded, inDaemon);
  if (!matters(whole, part.unrecorded.length > 0)) return null;

  let asked: ReturnType<typeof recordsOf> | undefined;
  const records = () => {
    asked ??= recordsOf(build, reused);
    return asked;
  };
  const isInDoubt = async (count: number) =>
    isStrict ||
    ((await predatesBoot()) &&
      ((await records())?.slice(-count).some((each) => each.createdAt < machine.bootedAt) ?? true));

  let { unrecorded } = part;
  if (part.recorded) result.isInDoubt ||= unrecorded.length > 0 && (await isInDoubt(part.layersAbove));
  else if (!build.legacy && whole.isSource && whole.layers.at(-1)?.step?.status === "cached") {
    if ((await isInDoubt(reused.layers.length)) && !(await markRecorded(build, whole)))
      unrecorded = cachedSteps(reused.layers);
    result.isInDoubt ||= unrecorded.length > 0;
  }
  result.unrecorded.push(...unrecorded);

  const blobs = layersOf(part);
  const comparable = async () => (await records())?.slice(0, -part.layersAbove || undefined);
  // Where provenance names no layers, the daemon's image or the builder's records do.
  const own = blobs.length === 0 && !inDaemon && !isEmpty(part.checkpoint) ? ((await comparable()) ?? []) : null;
  const ids = own?.map(({ id }) => id) ?? chainIdsOf(blobs.map(({ digest }) => digest));
  const stack: Stack = {
    machine,
    ids,
    bytesPerSecond: inDaemon ? BYTES_PER_SECOND.saved : BYTES_PER_SECOND.compared,
    async isOldAbove(count) {
      if (!(await predatesBoot())) return false;
      // One record can stand for all layers of a base, so they are counted from the top.
      const unread = (await comparable())?.slice(count > 0 && ids.length > 0 ? count - ids.length : 0);
      const old = unread?.filter((record) => mayBeOlder(record, machine.bootedAt));
      return !old || (old.length > 0 && !(await wereRead(build, old, machine.bootedAt, needsDaemonsCopy)));
    },
  };
  async function bytes(): Promise<number> {
    const fits = (size: number) => size / stack.bytesPerSecond <= reader.allowance.seconds;
    const guess = own ? sizeOf(own) : sizeOf(blobs) * UNPACKED_PER_BLOB_BYTE;
    // A small blob can hold very much. To ask takes a build, and is needless where the whole cache is small.
    return fits(guess) && !fits((await cacheBytes?.()) ?? 0) ? sizeOf((await comparable()) ?? []) || guess : guess;
  }
  return { ...part, unrecorded, stack, bytes };
}

function nameOf({ root, layers }: Checkpoint): string {
  const stage = layers.at(-1)?.stage;
  return stage ? labelOf(stage) : root.base;
}
