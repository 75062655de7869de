import { readDockerfile } from "../context/read-dockerfile.ts";
import { Refusal } from "../core/failure.ts";
import { messageOf, type Session } from "../core/session.ts";
import { listSome } from "../core/wording.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { daemonInfo } from "../docker/api-call.ts";
import { type Dockerfile, type Position, parseDockerfile, targetStage } from "../dockerfile/dockerfile.ts";
import { stageNamed } from "../dockerfile/stage-graph.ts";
import { type BuildRequest, platformsOf } from "../request/request.ts";

/** Docker's own frontend, from any registry or mirror, or the one that is built in. */
const DOCKERFILE_FRONTEND = /(^|\/)docker\/dockerfile(-upstream)?($|[:@])|^dockerfile\.v0$/;

/** Refuses a build that cannot be debugged. */
export async function dockerfileToDebug(session: Session, request: BuildRequest): Promise<Dockerfile> {
  // A remote builder may have no daemon to ask.
  const system = platformsOf(request)[0] ?? (await daemonInfo(session).catch(() => null))?.OSType ?? "linux";
  if (/^windows/i.test(system)) {
    throw cannotDebug("Windows containers have no POSIX shell to wrap a step in", "build up to the step with --target");
  }
  const source = await readDockerfile(session, request).catch((error) => {
    throw cannotDebug(`the Dockerfile could not be read: ${messageOf(error)}`, "debug a local copy of the context");
  });
  return checkFrontend(parseDockerfile(source));
}

export function checkFrontend(dockerfile: Dockerfile): Dockerfile {
  if (!dockerfile.frontend || DOCKERFILE_FRONTEND.test(dockerfile.frontend)) return dockerfile;
  throw cannotDebug(
    `it uses the frontend ${dockerfile.frontend}, and only docker/dockerfile is known to accept the rewritten file`,
    "use that frontend's own debugger, or docker buildx debug",
  );
}

/** Before the instruction that covers the line, or that follows it when it is blank or a comment. */
export function positionBeforeLine(dockerfile: Dockerfile, line: number): Position {
  const stage = dockerfile.stages.findLast(({ from }) => from.firstLine <= line);
  const lineCount = dockerfile.lines.length - (dockerfile.lines.at(-1) === "" ? 1 : 0);
  if (line > lineCount) {
    throw new Refusal("config/invalid", `the Dockerfile has only ${lineCount} lines`, "use --at result for its end");
  }
  if (!stage || line <= stage.from.lastLine) {
    throw new Refusal("config/invalid", `there is no filesystem before line ${line}`, "name a line after a FROM");
  }
  return { dockerfile, stage, next: stage.instructions.find(({ lastLine }) => lastLine >= line) ?? null };
}

export function positionOfResult(dockerfile: Dockerfile): Position {
  const stage = targetStage(dockerfile);
  if (stage) return { dockerfile, stage, next: null };
  const problem = dockerfile.target === null ? "no FROM" : `no stage named ${JSON.stringify(dockerfile.target)}`;
  throw new Refusal("config/invalid", `the Dockerfile has ${problem}`, "check --file and --target");
}

/** `name` is a stage's name or number, as in `COPY --from`. */
export function positionAfterStage(dockerfile: Dockerfile, name: string): Position {
  const stage = stageNamed(dockerfile, name);
  if (stage) return { dockerfile, stage, next: null };
  const names = listSome(dockerfile.stages.map((each) => each.name ?? `${each.index}`));
  throw new Refusal("config/invalid", `the Dockerfile has no stage ${JSON.stringify(name)}`, `name one of: ${names}`);
}

export function positionOfFailure(dockerfile: Dockerfile, { failure, onbuild }: Diagnosis): Position {
  if (onbuild) {
    throw cannotDebug(
      "the failed step is an ONBUILD trigger of the base image, so it is not in the Dockerfile",
      "copy the trigger into a Dockerfile whose base image lacks it",
    );
  }
  if (failure.line === null) {
    throw cannotDebug("the failed step could not be found in the Dockerfile", "name its line with --at LINE");
  }
  return positionBeforeLine(dockerfile, failure.line);
}

export function cannotDebug(reason: string, hint: string): Refusal {
  return new Refusal("config/unsupported", `this build cannot be debugged: ${reason}`, hint);
}
