import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readDockerfile } from "../../context/read-dockerfile.ts";
import type { Session } from "../../core/session.ts";
import { parseDockerfile } from "../../dockerfile/dockerfile.ts";
import type { BuildRequest } from "../../request/request.ts";
import { inReusedContext } from "../probe/reused-context.ts";
import { imageCheckpoint } from "./checkpoints.ts";
import { comparablePart } from "./comparable.ts";
import { troubleIn } from "./place-damage.ts";
import { readSnapshot } from "./read-checkpoint.ts";
import type { ContentCheck, DamagedBuildLayer } from "./result.ts";

/** Checks a builder's own copy of an image that it has pulled. Not for the docker driver. */
export function checkBase(session: Session, builder: string, base: string): Promise<ContentCheck<DamagedBuildLayer>> {
  const check = async (context: string) => {
    await writeFile(join(context, "Dockerfile"), `FROM ${base}\n`);
    const flags = [{ name: "builder", value: builder } as const];
    const request: BuildRequest = { context, flags, env: { BUILDX_GIT_INFO: "false" }, stdinFile: null };
    const checkpoint = imageCheckpoint(parseDockerfile(await readDockerfile(session, request)), base);
    const build = { session, request, platforms: [], legacy: false };
    const found = await comparablePart(build, checkpoint, null, false).then(
      (part) => readSnapshot(build, part),
      (error) => troubleIn(error, checkpoint, false),
    );
    session.signal.throwIfAborted();
    return found;
  };
  // Damage that names neither a file nor a blob may be the context's.
  return inReusedContext(session, check, ({ damage }) => damage.some(({ file, blob }) => !file && !blob));
}
