// A job in a container often loses its state folder while the builder lives on. So the builder itself keeps which layers
// from before the boot have been read: as an empty step on top of them, whose record has a date.
import { randomUUID } from "node:crypto";
import { type CacheRecord, listRecords } from "../../docker/builder/build-cache.ts";
import { layerLister, MARK } from "../record-tree.ts";
import type { Checkpoint } from "./checkpoints.ts";
import { builderOf, buildUpTo, type CheckedBuild } from "./cut-build.ts";
import { DAY_MS } from "./memory.ts";

/** A checkpoint from before the boot in which a reading found no damage. */
export interface ReadStage {
  build: CheckedBuild;
  checkpoint: Checkpoint;
  seconds: number;
}

/** The second kind starts like the first, and so stands for it too. */
const markOf = (withDaemonsCopy: boolean) => `${MARK}read-${withDaemonsCopy ? "all-" : ""}`;

export async function markRead({ build, checkpoint }: ReadStage, withDaemonsCopy: boolean): Promise<void> {
  if (build.legacy || !build.session.docker.buildx) return;
  await buildUpTo(build, checkpoint, { steps: ["USER 0:0", markOf(withDaemonsCopy) + randomUUID()] });
}

/** Whether each of them lies below a mark from that day and that boot. */
export async function wereRead(
  build: CheckedBuild,
  layers: readonly CacheRecord[],
  bootedAt: number,
  withDaemonsCopy: boolean,
): Promise<boolean> {
  const records = await listRecords(build.session, build.builder ?? (await builderOf(build)));
  const since = Math.max(bootedAt, Date.now() - DAY_MS);
  const marks = records.filter(
    ({ description, createdAt }) => description.includes(`] ${markOf(withDaemonsCopy)}`) && createdAt > since,
  );
  const layersBelow = layerLister(records);
  const read = new Set(marks.flatMap(({ id }) => layersBelow(id)).map(({ id }) => id));
  return layers.every(({ id }) => read.has(id));
}
