// Gives layers the checksums that a later check compares them with. The engine records those when it first exports one.
import { sizeOf } from "../../docker/builder/build-cache.ts";
import type { Step } from "../../log/transcript.ts";
import type { Checkpoint, LayerStep } from "./checkpoints.ts";
import { type CheckedBuild, exportUpTo, withImageOf } from "./cut-build.ts";
import { recordsOf } from "./older-layers.ts";
import type { RecordedLayers } from "./provenance.ts";
import { BYTES_PER_SECOND, type Reader, takeTime } from "./reader.ts";
import { requireRoomForBlobs } from "./room.ts";

/** A checkpoint whose top layers have no checksums. */
export interface UnrecordedStage {
  build: CheckedBuild;
  checkpoint: Checkpoint;
  /** At most so many of them. */
  count: number;
  inDaemon: boolean;
}

/** Without the build's own provenance, those with a step that has just run, or is among the `unrecorded`. */
export function unrecordedStages(
  build: CheckedBuild,
  checkpoints: readonly Checkpoint[],
  recorded: RecordedLayers | null,
  unrecorded: readonly Step[],
  inDaemon: boolean,
): UnrecordedStage[] {
  const lacksChecksums = ({ step, instruction }: LayerStep) =>
    recorded
      ? recorded(instruction).length > 0 && recorded(instruction).every(({ length }) => length === 0)
      : step && (step.status === "done" || unrecorded.includes(step));
  // The legacy builder makes an image of every step.
  return (build.legacy ? [] : checkpoints).flatMap((checkpoint) => {
    const first = checkpoint.layers.findIndex(lacksChecksums);
    return first < 0 ? [] : { build, checkpoint, count: checkpoint.layers.length - first, inDaemon };
  });
}

/** Leaves out a stage that is too large for the reader's allowance, and throws for one that the disk has no room for. */
export async function recordStage(reader: Reader, stage: UnrecordedStage): Promise<void> {
  const { build, checkpoint, inDaemon } = stage;
  const needsSize = !inDaemon || reader.allowance.seconds < Infinity;
  const bytes = needsSize ? await sizeOfStage(reader, stage) : 0;
  if (!takeTime(reader, bytes / BYTES_PER_SECOND.recorded)) return;
  if (inDaemon) return withImageOf(build, checkpoint, async () => {});
  await requireRoomForBlobs(build, bytes);
  await makeBlobs(build, checkpoint);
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
