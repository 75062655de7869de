import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { codeOf } from "../../core/failure.ts";
import { messageOf } from "../../core/session.ts";
import type { Image } from "../../docker/images.ts";
import { labelOf } from "../../dockerfile/dockerfile.ts";
import type { Step } from "../../log/transcript.ts";
import { hasFlag } from "../../request/request.ts";
import { checkImages } from "./check-images.ts";
import { type Checkpoint, isEmpty, lowerPart, reusedPart } from "./checkpoints.ts";
import { buildUpTo, type CheckedBuild, CutBuildFailed, exportUpTo, withImageOf } from "./cut-build.ts";
import { type RecordedLayers, recordedLayersIn } from "./provenance.ts";
import { type BuildCheck, chainIdsOf, type DamagedBuildLayer, type DamagedLayer, damagedLayer } from "./result.ts";
import { requireRoomForBlobs } from "./room.ts";
import { checkSnapshot } from "./snapshots.ts";
import { UNMOUNTABLE } from "./store-errors.ts";

interface Options {
  /** The layers are checked as images in the daemon, and not as snapshots of a builder. */
  inDaemon: boolean;
  compare: boolean;
  record: boolean;
  /** The build's bases, by digest. */
  bases?: readonly string[];
}

/** The part of a checkpoint that was reused and has checksums. */
interface Comparable {
  checkpoint: Checkpoint;
  recorded: RecordedLayers | null;
}

/** A step that only a check builds. It is cached where a check has recorded the layers below it. */
const MARK = "WORKDIR /.buildmedic-recorded";

/** Adds to `result` as it goes. Throws only when the signal aborts. */
export async function checkCheckpoints(
  build: CheckedBuild,
  checkpoints: readonly Checkpoint[],
  { inDaemon, compare, record, bases }: Options,
  result: BuildCheck,
): Promise<void> {
  const tryOn = (checkpoint: Checkpoint, work: () => Promise<unknown>) =>
    work().catch((error) => {
      build.session.signal.throwIfAborted();
      const damage = damageIn(error, inDaemon);
      if (damage) result.damage.push(placed(damage, { checkpoint, recorded: null }, null));
      else result.unchecked.push(messageOf(error));
    });
  const report = async (damage: readonly DamagedLayer[], part: Comparable) => {
    if (damage.length === 0) return;
    const baseLayers = await countBaseLayers(build, part, inDaemon).catch(() => null);
    result.damage.push(...damage.map((layer) => placed(layer, part, baseLayers)));
  };

  const parts: Comparable[] = [];
  for (const checkpoint of compare ? checkpoints : []) {
    await tryOn(checkpoint, async () => {
      const part = await comparablePart(build, checkpoint, { inDaemon, compare, record }, result.unrecorded);
      if (isEmpty(part.checkpoint) || parts.some((other) => isSame(other.checkpoint, part.checkpoint))) return;
      parts.push(part);
      if (inDaemon) return;
      if (!part.recorded && part.checkpoint.layers.length > 0) await requireRoomForBlobs(build);
      await report(await checkSnapshot(build, part.checkpoint, topLayersOf(part)), part);
    });
  }

  // All at once, so that a stage which another is built on is not read again.
  const checkAsImages = async (images: ReadonlyMap<Comparable, Image>, [next, ...rest]: Comparable[]) => {
    if (next) {
      let isLoaded = false;
      const goOn = (image: Image) => {
        isLoaded = true;
        return checkAsImages(new Map(images).set(next, image), rest);
      };
      await tryOn(next.checkpoint, () => withImageOf(build, next.checkpoint, goOn));
      if (!isLoaded) await checkAsImages(images, rest);
      return;
    }
    // A reason starts with the image's name, and these have none.
    const named = [...images].map(([{ checkpoint }, image]) => ({ ...image, tags: [nameOf(checkpoint)] }));
    const { damage, unread } = await checkImages(build.session, named, undefined, record, bases);
    result.unchecked.push(...unread.map(({ message }) => message));
    for (const [part, { id, layers }] of images) {
      const own = damage.flatMap(({ imageId, ...layer }) => (imageId === id ? [layer] : []));
      if (own.length + unread.length === 0) result.soundChains.push(...chainIdsOf(layers).slice(-1));
      await report(own, part);
    }
  };
  if (inDaemon && parts.length > 0) await checkAsImages(new Map(), parts);

  // To export a layer that may be damaged would record the damage as the truth.
  if (!record || build.legacy || result.damage.length > 0 || result.unrecorded.length > 0) return;
  for (const checkpoint of checkpoints) {
    if (checkpoint.layers.some(({ step }) => step?.status === "done"))
      await tryOn(checkpoint, () => recordLayers(build, checkpoint, inDaemon));
  }
}

/** Adds the reused steps that have no checksums to `unrecorded`. */
async function comparablePart(
  build: CheckedBuild,
  whole: Checkpoint,
  { inDaemon, record: usesMarks }: Options,
  unrecorded: Step[],
): Promise<Comparable> {
  const reused = reusedPart(whole);
  const { layers } = reused;
  if (layers.length === 0 || build.legacy) return { checkpoint: reused, recorded: null };
  const recorded = build.session.docker.buildx && recordedLayersIn((await buildUpTo(build, reused)).metadata);
  const cachedSteps = (some: Checkpoint["layers"]) =>
    some.flatMap(({ step }) => (step?.status === "cached" ? step : []));
  if (!recorded) {
    const isReusedSource = whole.isSource && whole.layers.at(-1)?.step?.status === "cached";
    if (usesMarks && isReusedSource && !(await mark(build, whole))) unrecorded.push(...cachedSteps(layers));
    return { checkpoint: reused, recorded: null };
  }

  const isRecorded = layers.map(({ instruction }) => recorded(instruction).some(({ length }) => length > 0));
  if (inDaemon && !isRecorded.includes(true) && baseHasNoLayers(build, reused, recorded))
    throw new Error(`the daemon lists no layers for ${reused.root.base}`);
  const lacking = layers.filter(({ instruction }, index) => !isRecorded[index] && recorded(instruction).length > 0);
  unrecorded.push(...cachedSteps(lacking));
  const end = layers.findIndex((layer) => lacking.includes(layer) && layer.step?.status !== "done");
  return {
    checkpoint: lowerPart(reused, isRecorded.slice(0, end < 0 ? undefined : end).lastIndexOf(true) + 1),
    recorded,
  };
}

/** The daemon may have lost them, and then no step may be built on that base: see `lostBases`. A context has no layers. */
function baseHasNoLayers({ request }: CheckedBuild, { root }: Checkpoint, recorded: RecordedLayers): boolean {
  if (root.base === "scratch" || hasFlag(request, "build-context")) return false;
  const operations = recorded(root.from);
  return operations.length > 0 && operations.every(({ length }) => length === 0);
}

/** For an engine that gives no provenance. Says whether the mark was there already. */
async function mark(build: CheckedBuild, checkpoint: Checkpoint): Promise<boolean> {
  const { transcript } = build.session.docker.buildx
    ? await buildUpTo(build, checkpoint, { steps: [MARK] })
    : await withImageOf(build, checkpoint, async (_, run) => run, [MARK]);
  return transcript.steps.some(({ title, status }) => title === MARK && status === "cached");
}

async function recordLayers(build: CheckedBuild, checkpoint: Checkpoint, inDaemon: boolean): Promise<void> {
  const discard = new Writable({ write: (_chunk, _encoding, done) => done() });
  if (inDaemon) await withImageOf(build, checkpoint, async () => {});
  else await exportUpTo(build, checkpoint, "oci", (archive) => pipeline(archive, discard));
  if (!checkpoint.isSource) return;
  const hasProvenance = build.session.docker.buildx && recordedLayersIn((await buildUpTo(build, checkpoint)).metadata);
  if (!hasProvenance) await mark(build, checkpoint);
}

function nameOf({ root, layers }: Checkpoint): string {
  const stage = layers.at(-1)?.stage;
  return stage ? labelOf(stage) : root.base;
}

function isSame(a: Checkpoint, b: Checkpoint): boolean {
  const from = ({ root }: Checkpoint) => JSON.stringify([root.base, root.from.flags]);
  return from(a) === from(b) && a.layers.at(-1)?.instruction === b.layers.at(-1)?.instruction;
}

/** A build of the check has met damage that keeps a layer from being read at all. */
function damageIn(error: unknown, inDaemon: boolean): DamagedLayer | null {
  if (!(error instanceof CutBuildFailed)) return null;
  const { failure, prunable, cause } = error.diagnosis;
  if (codeOf(failure) !== "engine/cache-corrupt" || !prunable) return null;
  return damagedLayer({ problem: UNMOUNTABLE, isUnmountable: true, cause, copy: inDaemon ? "layer" : "snapshot" });
}

function layersAt(recorded: RecordedLayers | null, { instruction }: Checkpoint["layers"][number]): readonly string[] {
  return recorded?.(instruction).toSorted((a, b) => b.length - a.length)[0] ?? [];
}

function topLayersOf({ checkpoint, recorded }: Comparable): readonly string[] {
  const top = checkpoint.layers.at(-1);
  return top ? layersAt(recorded, top) : [];
}

async function countBaseLayers(build: CheckedBuild, { checkpoint, recorded }: Comparable, inDaemon: boolean) {
  if (checkpoint.root.base === "scratch") return 0;
  if (checkpoint.layers.length === 0) return Number.POSITIVE_INFINITY;
  // The base's ONBUILD triggers are operations of the same line.
  const counts = (recorded?.(checkpoint.root.from) ?? []).flatMap(({ length }) => length || []);
  if (counts.length > 0) return Math.min(...counts);
  if (!inDaemon) return null;
  return withImageOf(build, lowerPart(checkpoint, 0), async ({ layers }) => layers.length - (build.legacy ? 0 : 1));
}

function placed(
  layer: DamagedLayer,
  { checkpoint, recorded }: Comparable,
  baseLayers: number | null,
): DamagedBuildLayer {
  const { index, soundLayers } = layer;
  const { root, layers } = checkpoint;
  let inBase: boolean | null = layers.length === 0 || null;
  if (baseLayers !== null && soundLayers >= baseLayers) inBase = false;
  else if (baseLayers !== null && index !== null) inBase = true;
  const maker = index === null || inBase ? null : layers.find((each) => layersAt(recorded, each).length > index);
  return {
    ...layer,
    base: root.base === "scratch" ? null : root.base,
    inBase,
    step: maker?.step ?? null,
    steps: layers.flatMap(({ step }) => step ?? []),
  };
}
