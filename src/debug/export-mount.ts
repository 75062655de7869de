// The builder mounts these at the build's position, so variables, stages, named contexts and the ignore file mean what
// they mean to the step. Nothing here needs a daemon.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Session } from "../core/session.ts";
import { cutAt } from "../dockerfile/rewrite.ts";
import { type Flag, flagValues } from "../request/request.ts";
import { runSideBuild, type SideBuild } from "../side/side-build.ts";
import { failureOfDebugBuild } from "./debug-build.ts";
import { labelInstruction } from "./images/label.ts";
import type { DebugBuild } from "./rewrite/rewrite.ts";
import { copyTools, shellPath, TOOLS_PATH, toolsStage } from "./rewrite/tools.ts";

const IN = "/.buildmedic-in";
const OUT = "/.buildmedic-out";

/** A tar archive that has a mount's contents under `name`, with their owners. */
export async function exportMount(
  session: Session,
  build: DebugBuild,
  mount: string,
  { name, empty = false }: { name: string; empty?: boolean },
): Promise<string> {
  const copy = [`mkdir ${OUT}`, `cp -a ${IN} ${OUT}/${name}`];
  // A cache mount's contents are no part of a step's cache key.
  const { text, target } = withRootStep(build, mount, empty ? [`: ${build.id}`, ...copy, `rm -rf ${IN}/*`] : copy);
  const dest = join(session.scratch, `${randomUUID()}.tar`);
  // It would put everything under a folder for the platform.
  const isNested = flagValues(build.request, "build-arg").some((arg) => arg.startsWith("BUILDKIT_MULTI_PLATFORM"));
  const flags: Flag[] = isNested ? [{ name: "build-arg", value: "BUILDKIT_MULTI_PLATFORM=0" }] : [];
  const dockerfile = `${text}FROM scratch\nCOPY --from=${target} ${OUT}/ /\n`;
  await runOrThrow(session, build, { dockerfile, output: { type: "tar", dest }, flags });
  return dest;
}

/** Lets every user write to a cache mount. `mode=0777` is not enough: up to Docker 28, the daemon's umask cuts it. */
export async function openMount(session: Session, build: DebugBuild, mount: string): Promise<void> {
  const { text, target } = withRootStep(build, mount, [`: ${build.id}`, `chmod 777 ${IN}`]);
  await runOrThrow(session, build, { dockerfile: text, target });
}

function withRootStep({ id, position, tools }: DebugBuild, mount: string, commands: readonly string[]) {
  const script = [`PATH="${TOOLS_PATH}:$PATH:/usr/bin:/bin"`, ...commands].join("; ");
  // Of two targets the last one counts.
  const step = `RUN --mount="${mount},target=${IN}" ${JSON.stringify([shellPath(tools), "-ec", script])}`;
  const stages = tools ? toolsStage(tools, labelInstruction(id, null)) : [];
  return cutAt(position, [...(tools ? copyTools(tools) : []), "USER 0:0", step], stages);
}

async function runOrThrow(session: Session, build: DebugBuild, side: SideBuild): Promise<void> {
  const run = await runSideBuild(session, { follows: build.request, ...side });
  session.signal.throwIfAborted();
  if (run.exitCode !== 0) throw failureOfDebugBuild(run, build);
}
