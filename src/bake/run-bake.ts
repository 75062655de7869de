import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { type Recording, readIfWritten, recordBuild } from "../build/run-build.ts";
import { withoutStaleFiles } from "../context/stale/guard.ts";
import type { Session, Write } from "../core/session.ts";
import type { ProcessOptions } from "../docker/process.ts";
import type { BakeRequest } from "../request/request.ts";
import type { BakeMetadata } from "./metadata.ts";
import { accessToCopies, accessToScratch, placeOverrides } from "./place-overrides.ts";
import { bakeCommandLine, optionValues } from "./request.ts";

export interface BakeRun extends Recording {
  /** Null after any failed build, even for the targets that finished. */
  metadata: BakeMetadata | null;
}

/** Runs Bake once. `names` are all targets that take part, linked ones too. It ends early, without throwing, on the session's signal. */
export async function runBakeCommand(
  session: Session,
  bake: BakeRequest,
  names: readonly string[],
  write?: Write,
  readStdout?: ProcessOptions["readStdout"],
): Promise<BakeRun> {
  const path = join(mkdtempSync(join(session.scratch, "bake-")), "metadata.json");
  const { builds = new Map(), stdinFile } = bake;
  const recording = await withoutStaleFiles(session, builds, async (guarded) => {
    const places = placeOverrides(bake, builds, guarded.builds);
    const access = [
      ...(await accessToCopies(session, bake, guarded.copies)),
      ...(await accessToScratch(session, bake)),
    ];
    const options = [...bake.options, ...places, ...access, { name: "metadata-file", value: path }];
    const env = { BUILDX_METADATA_WARNINGS: "true", ...bake.env, ...guarded.env };
    const argv = bakeCommandLine({ ...bake, options }, session.docker);
    const builder = optionValues(bake, "builder").at(-1) ?? null;
    return recordBuild(session, argv, builder, { env, stdinFile, readStdout, targets: names }, write);
  });
  return { ...recording, metadata: JSON.parse((await readIfWritten(path)) ?? "null") };
}
