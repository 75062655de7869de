// Without a daemon there is no `docker run`. A command then runs as a step of a build, with that step's own mounts.
import { Refusal } from "../../core/failure.ts";
import type { Session } from "../../core/session.ts";
import { findSharedBuilder } from "../../docker/builder/builder.ts";
import { daemonAbsence } from "../../docker/daemon-absence.ts";
import { type BuildRequest, flagValue } from "../../request/request.ts";
import { failureOfDebugBuild, runDebugBuild } from "../debug-build.ts";
import { describeRerun, type Rerun } from "../rewrite/rerun.ts";
import type { DebugBuild } from "../rewrite/rewrite.ts";
import { TOOLS_PATH } from "../rewrite/tools.ts";

/** Why the builder's images cannot be run here, in words that follow "needs". Null when they can. */
export async function missingForImages(session: Session, request: BuildRequest): Promise<string | null> {
  const builder = await findSharedBuilder(session, flagValue(request, "builder"));
  const absence = builder && !builder.needsDaemon && (await daemonAbsence(session));
  return absence ? `a Docker daemon, and ${absence.words}` : null;
}

/** Returns the command's exit code. With a `rerun`, the failed step runs before it. */
export async function runInBuilder(session: Session, at: DebugBuild, command: string, firstCode: number | null) {
  const commands = at.tools ? `export PATH="$PATH:${TOOLS_PATH}"; ${command}` : command;
  const rerun: Rerun = { failedCommand: null, step: "skipped", ...at.rerun, commands, keep: false };
  const build = { ...at, rerun };
  const run = await session.log.relay((write) => runDebugBuild(session, build, (line) => write("stdout", `${line}\n`)));
  session.signal.throwIfAborted();
  if (run.stepCode === null || (run.stepCode === "0" && rerun.step === "must-fail"))
    throw failureOfDebugBuild(run, build);
  if (at.rerun) session.log.info(describeRerun(run.stepCode, firstCode));
  if (run.commandsCode === null) {
    const hint = "have it print less: BuildKit cuts a step's output short, by default at 2 MiB";
    throw new Refusal("config/unsupported", "the builder did not show how the command ended", hint);
  }
  // A code that is also a secret is printed as `***`.
  return /^\d+$/.test(run.commandsCode) ? Number(run.commandsCode) : 1;
}
