// Without a daemon there is no `docker run`. A command then runs as a step of a build, with that step's own mounts.
import { Refusal } from "../../core/failure.ts";
import type { Session } from "../../core/session.ts";
import { findSharedBuilder } from "../../docker/builder/builder.ts";
import { daemonAbsence } from "../../docker/daemon-absence.ts";
import { type BuildRequest, flagValue } from "../../request/request.ts";
import { failureOfDebugBuild, runDebugBuild } from "../debug-build.ts";
import { describeRerun, type Rerun, type RerunResult } from "../rewrite/rerun.ts";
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
  const { run, build } = await runCommand(session, at, command, at.rerun ? "any-end" : "skipped");
  if (run.stepCode === null) throw failureOfDebugBuild(run, build);
  if (at.rerun) session.log.info(describeRerun(run.stepCode, firstCode));
  return exitCodeOf(run);
}

/** Null, and the command does not run, unless the step fails. */
export async function runInBuilderIfFailed(
  session: Session,
  at: DebugBuild,
  command: string,
  firstCode: number | null,
) {
  const { run } = await runCommand(session, at, command);
  if (run.stepCode === null || run.stepCode === "0") return null;
  session.log.info(describeRerun(run.stepCode, firstCode));
  return exitCodeOf(run);
}

async function runCommand(session: Session, at: DebugBuild, command: string, step?: Rerun["step"]) {
  const rerun: Rerun = {
    failedCommand: at.rerun?.failedCommand ?? null,
    commands: at.tools ? `export PATH="$PATH:${TOOLS_PATH}"; ${command}` : command,
    keep: "never",
    step,
  };
  const build = { ...at, rerun };
  const run = await session.log.relay((write) => runDebugBuild(session, build, (line) => write("stdout", `${line}\n`)));
  session.signal.throwIfAborted();
  return { run, build };
}

function exitCodeOf(run: RerunResult): number {
  if (run.commandsCode === null) {
    const hint = "have it print less: BuildKit cuts a step's output short, by default at 2 MiB";
    throw new Refusal("config/unsupported", "the builder did not show how the command ended", hint);
  }
  // A code that is also a secret is printed as `***`.
  return /^\d+$/.test(run.commandsCode) ? Number(run.commandsCode) : 1;
}
