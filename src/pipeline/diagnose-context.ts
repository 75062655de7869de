import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { dockerfileOrigin, isRemote } from "../context/dockerfile-origin.ts";
import { openContexts, workspace } from "../context/open-contexts.ts";
import { readDockerfile } from "../context/read-dockerfile.ts";
import { codeOf, type Failure } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { debugCommandFor } from "../debug/command-line.ts";
import { nearestPlatform, onPlatform, platformNamedBy } from "../debug/platform.ts";
import { listStage } from "../debug/stage-listing.ts";
import { explainMissingSource, type MissingSource, OUTSIDE_HINT } from "../diagnose/context/missing-source.ts";
import { sourceLinesOf } from "../diagnose/context/source-lines.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { parseDockerfile } from "../dockerfile/dockerfile.ts";
import { type BuildRequest, withoutFlags } from "../request/request.ts";

/** For a Git context that has to be fetched, or a stage that is listed. The failure is reported all the same when that takes longer. */
const LOOK_SECONDS = 20;

/** Adds what the context's files show: why a source of COPY is missing, or the lines that a RUN's errors name. */
export async function diagnoseContext(
  session: Session,
  request: BuildRequest,
  diagnosis: Diagnosis,
  legacy: boolean,
): Promise<Diagnosis> {
  const { failure, places } = diagnosis;
  const limited = withTimeLimit(session, LOOK_SECONDS);
  const dockerfile = parseDockerfile(await readDockerfile(limited, request));
  // The line of an ONBUILD trigger is a FROM, which is none of these.
  const [position] = dockerfile.stages.flatMap((stage) =>
    stage.instructions.flatMap((next) => (next.firstLine === failure.line ? { dockerfile, stage, next } : [])),
  );
  if (!position) return diagnosis;
  const contexts = await openContexts(limited, request, legacy);
  const amended = (found: Partial<Failure>) => ({ ...diagnosis, failure: { ...failure, ...found } });
  if (codeOf(failure) !== "dockerfile/missing-file") {
    return amended({ sources: await sourceLinesOf(places, position, contexts) });
  }
  const missing = explainMissingSource(position, contexts, diagnosis.cause);
  if (!missing) return diagnosis;
  if (!missing.inStage) {
    const { message, hint } = { ...missing, ...foundElsewhere(missing, request) };
    return amended({ message, hint });
  }

  const { stage, source } = missing.inStage;
  const failed = onPlatform(request, platformNamedBy(request, diagnosis.step) ?? nearestPlatform(request));
  // The legacy builder would leave a container and an image of the listing behind.
  const listing = legacy
    ? null
    : await listStage(limited, failed, { dockerfile, stage, next: null }, source).catch(() => null);
  const debugCommand = await debugCommandFor(session, request, diagnosis.step, `stage:${stage.name ?? stage.index}`);
  // A signature may know why that very path is missing.
  const advice = diagnosis.lacksAdvice ? missing.hint : failure.hint;
  const message = listing ? `${missing.message}, where ${listing}` : missing.message;
  return { ...amended({ message, hint: `${advice}; open a shell in that stage with: ${debugCommand}` }), debugCommand };
}

/** People often write the path from the repository's root or from the Dockerfile, or expect a Git context to be the workspace. */
function foundElsewhere({ absent, message }: MissingSource, request: BuildRequest): Partial<MissingSource> {
  if (!absent) return {};
  if (isRemote(request.context)) {
    const origin = dockerfileOrigin(withoutFlags(request, "file"));
    const isOnDisk = origin.from === "git" && existsSync(join(workspace(), dirname(origin.path), absent));
    const hint = "a Git context holds only what is committed: check the path, or use the workspace with context: .";
    return { message: isOnDisk ? `${message}: it is in the workspace, but not in the commit` : message, hint };
  }
  const origin = dockerfileOrigin(request);
  const starts = origin.from === "disk" ? [".", dirname(origin.path)] : ["."];
  // A short one such as /lib is on every machine, and says nothing.
  const onMachine = /^\/[^/]+\/[^/]/.test(absent) ? [absent] : [];
  const path = [...starts.map((start) => join(start, absent)), ...onMachine].find(existsSync);
  if (!path) return {};
  const fromContext = relative(resolve(request.context), path).replaceAll(sep, "/");
  // It is absolute when the file is on another drive.
  if (fromContext.split("/")[0] !== ".." && !isAbsolute(fromContext)) {
    return { hint: `paths start at the context's root, so this one would be: ${fromContext}` };
  }
  return {
    message: `"${path}" is outside the build context, which is ${request.context}`,
    hint: OUTSIDE_HINT,
  };
}
