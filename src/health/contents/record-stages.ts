// Gives layers the checksums that a later check compares them with. The engine records those when it first exports one.
import { sizeOf } from "../../docker/builder/build-cache.ts";
import type { Checkpoint } from "./checkpoints.ts";
import { buildUpTo, type CheckedBuild, exportUpTo, withImageOf } from "./cut-build.ts";
import { recordsOf } from "./older-layers.ts";
import { recordedLayersIn } from "./provenance.ts";
import { BYTES_PER_SECOND, type Reader, takeTime } from "./reader.ts";
import { requireRoomToRecord } from "./room.ts";

/** A checkpoint whose top layers have no checksums. */
export interface UnrecordedStage {
  build: CheckedBuild;
  checkpoint: Checkpoint;
  /** At most so many of them. */
  count: number;
  inDaemon: boolean;
  /** Null when that is not known yet. */
  hasProvenance: boolean | null;
}

/** A step that only a check builds. It is cached where a check has recorded the layers below it. */
const MARK = "WORKDIR /.buildmedic-recorded";

/** For an engine that gives no provenance. Says whether the mark was there already. */
export async function markRecorded(build: CheckedBuild, checkpoint: Checkpoint): Promise<boolean> {
  const { transcript } = build.session.docker.buildx
    ? await buildUpTo(build, checkpoint, { steps: [MARK] })
    : await withImageOf(build, checkpoint, async (_, run) => run, [MARK]);
  return transcript.steps.some(({ title, status }) => title === MARK && status === "cached");
}

/** Leaves out a stage that is too large for the reader's allowance, and throws for one that the disk has no room for. */
export async function recordStage(reader: Reader, stage: UnrecordedStage): Promise<void> {
  const { build, checkpoint, inDaemon } = stage;
  const needsSize = !inDaemon || reader.allowance.seconds < Infinity;
  const bytes = needsSize ? await sizeOfStage(reader, stage) : 0;
  if (!takeTime(reader, bytes / BYTES_PER_SECOND.recorded)) return;
  if (inDaemon) await withImageOf(build, checkpoint, async () => {});
  else {
    await requireRoomToRecord(build, bytes);
    await makeBlobs(build, checkpoint);
  }
  if (!checkpoint.isSource) return;
  const asks = async () =>
    build.session.docker.buildx && recordedLayersIn((await buildUpTo(build, checkpoint)).metadata);
  if (!(stage.hasProvenance ?? (await asks()))) await markRecorded(build, checkpoint);
}

/** To ask the builder takes a build. The same instructions make layers of about the same size, so it is asked once a day. */
async function sizeOfStage({ memory }: Reader, { build, checkpoint, count }: UnrecordedStage): Promise<number> {
  const { dockerfile, root, layers } = checkpoint;
  const texts = layers.map(({ instruction }) =>
    dockerfile.lines.slice(instruction.firstLine - 1, instruction.lastLine),
  );
  const key = JSON.stringify(["stage", build.request.context, root.base, texts, count]);
  const known = memory.recall<{ bytes: number }>(key, 0);
  if (known) return known.bytes;
  const bytes = sizeOf((await recordsOf(build, checkpoint))?.slice(-count) ?? []);
  memory.remember([[key, { bytes }]]);
  return bytes;
}

/** The builder has made every blob before it sends the first byte. To send them all would take as long as the base is large. */
async function makeBlobs(build: CheckedBuild, checkpoint: Checkpoint): Promise<void> {
  const made = new AbortController();
  const session = { ...build.session, signal: AbortSignal.any([build.session.signal, made.signal]) };
  await exportUpTo({ ...build, session }, checkpoint, "oci", async (archive) => {
    for await (const _ of archive) made.abort();
  }).catch((error) => {
    if (!made.signal.aborted) throw error;
  });
}
