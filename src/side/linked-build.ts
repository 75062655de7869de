// `docker buildx build` cannot take another target as a context, nor every credential off its command line. A side build
// of a target that has either is a small Bake.

import { bakeFromFile } from "../bake/definition-file.ts";
import { fieldsFor, resultFrom } from "../bake/metadata.ts";
import { runBakeCommand } from "../bake/run-bake.ts";
import type { BuildRun } from "../build/run-build.ts";
import type { Session, Write } from "../core/session.ts";
import type { ProcessOptions } from "../docker/process.ts";
import { partOf } from "../log/target-part.ts";
import { type BuildRequest, flagValues } from "../request/request.ts";

/** `links` has the requests of all targets that it is built on, by their names. */
export async function runLinkedBuild(
  session: Session,
  request: BuildRequest,
  links: ReadonlyMap<string, BuildRequest>,
  write?: Write,
  readStdout?: ProcessOptions["readStdout"],
): Promise<BuildRun> {
  const name = request.bake?.name ?? "";
  const options = (["builder", "allow"] as const).flatMap((flag) =>
    flagValues(request, flag).map((value) => ({ name: flag, value })),
  );
  // The user's own Bake decides which of their files may be read. The others are ours.
  const env = { ...request.env, BUILDX_BAKE_ENTITLEMENTS_FS: "0" };
  const asked = { remotes: [], targets: [name], options, env, stdinFile: null };
  const bake = await bakeFromFile(session, asked, new Map([...links, [name, request]]));
  const { exitCode, transcript, metadata } = await runBakeCommand(
    session,
    bake,
    [...links.keys(), name],
    write,
    readStdout,
  );
  const { errors, failedStep, frame } = transcript;
  return {
    exitCode,
    transcript: { ...partOf(transcript, name), errors, failedStep, frame },
    ...resultFrom(fieldsFor(metadata, name)),
  };
}
