// No call of Docker's ties a step to its cache record. But a step that nobody has built before gets a record of its
// own, even if it fails, and that record's parent is the record of the step before it.
import { randomUUID } from "node:crypto";
import { diagnose } from "../../diagnose/diagnose.ts";
import type { CacheRecord } from "../../docker/builder/build-cache.ts";
import { cutAt } from "../../dockerfile/rewrite.ts";
import { runSideBuild } from "../../side/side-build.ts";
import { type Checkpoint, positionOf } from "../contents/checkpoints.ts";
import type { CheckedBuild } from "../contents/cut-build.ts";
import { MARK, unpreparedIn } from "../record-tree.ts";
import { showsDamage } from "./probe-by-building.ts";

export interface Mark {
  /** Whether a step can run on the checkpoint. */
  isDamaged: boolean;
  /** It is the checkpoint's top layer that is lost. Making a layer reads only the one below it. */
  isTopLost: boolean;
  /** The id of the checkpoint's own record. Docker 20.10 tells it only for one that mounts. */
  id(): Promise<string | null>;
}

export async function mark(
  { session, request, platforms }: CheckedBuild,
  checkpoint: Checkpoint,
  list: () => Promise<readonly CacheRecord[]>,
): Promise<Mark> {
  async function build() {
    const step = MARK + randomUUID();
    const { text, target } = cutAt(positionOf(checkpoint), ["USER 0:0", step]);
    const run = await runSideBuild(session, { follows: request, dockerfile: text, target, platforms });
    session.signal.throwIfAborted();
    return { ...run, step };
  }

  const { exitCode, transcript, step } = await build();
  const error = exitCode === 0 ? null : diagnose(transcript, exitCode ?? 1);
  const isDamaged = error !== null && !error.forgeable && showsDamage({ status: "fails", message: error.cause });
  const named = isDamaged ? unpreparedIn(error.cause) : null;

  async function id(): Promise<string | null> {
    if (named) return named;
    const records = await list();
    const own = records.find(({ description }) => description.endsWith(step));
    if (own || error) return own?.parents[0] ?? null;
    // Docker 20.10 describes every such step alike, so ours is known only if it is the one new record.
    const known = new Set(records.map((record) => record.id));
    if ((await build()).exitCode !== 0) return null;
    const added = (await list()).filter((record) => record.type === "regular" && !known.has(record.id));
    return added.length === 1 ? (added[0]?.parents[0] ?? null) : null;
  }

  return {
    isDamaged,
    isTopLost: isDamaged && error.cause.includes("failed to prepare"),
    id,
  };
}
