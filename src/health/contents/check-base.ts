import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readDockerfile } from "../../context/read-dockerfile.ts";
import type { Session } from "../../core/session.ts";
import { parseDockerfile } from "../../dockerfile/dockerfile.ts";
import type { BuildRequest } from "../../request/request.ts";
import { inReusedContext } from "../probe/reused-context.ts";
import { checkCheckpoints } from "./check-checkpoints.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { readsEverything } from "./reader.ts";
import { type BuildCheck, nothingChecked } from "./result.ts";

/** Checks a builder's own copy of an image that it has pulled. Not for the docker driver. */
export function checkBase(session: Session, builder: string, base: string): Promise<BuildCheck> {
  const check = async (context: string) => {
    await writeFile(join(context, "Dockerfile"), `FROM ${base}\n`);
    const flags = [{ name: "builder", value: builder } as const];
    const request: BuildRequest = { context, flags, env: { BUILDX_GIT_INFO: "false" }, stdinFile: null };
    const dockerfile = parseDockerfile(await readDockerfile(session, request));
    const checkpoints = checkpointsOf(dockerfile, { steps: [], legacy: false }, null, new Map());
    const result = nothingChecked();
    const build = { session, request, platforms: [], legacy: false };
    const machine = { name: builder, bootedAt: 0, isElsewhere: true };
    const options = { inDaemon: false, reader: readsEverything(), machine, predatesBoot: async () => false };
    await checkCheckpoints(build, checkpoints, options, result);
    return result;
  };
  // Damage that names neither a file nor a blob may be the context's.
  return inReusedContext(session, check, ({ damage }) => damage.some(({ file, blob }) => !file && !blob));
}
