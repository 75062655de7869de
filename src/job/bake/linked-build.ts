// `docker buildx build` cannot take another target as a context, so a side build of such a target is a small Bake.
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Session, Write } from "../../core/session.ts";
import type { ProcessOptions } from "../../docker/process.ts";
import { partOf } from "../../log/target-part.ts";
import { isRemote } from "../context/dockerfile-origin.ts";
import { type BuildRequest, flagValue, flagValues, hasFlag, withFlags } from "../request/request.ts";
import type { BuildRun } from "../run-build.ts";
import { fieldsOf, formatDefinition, type TargetDefinition } from "./definition.ts";
import { fieldsFor, resultFrom } from "./metadata.ts";
import { runBakeCommand } from "./run-bake.ts";

/** `links` has the requests of all targets that it is built on, by their names. */
export async function runLinkedBuild(
  session: Session,
  request: BuildRequest,
  links: ReadonlyMap<string, BuildRequest>,
  write?: Write,
  readStdout?: ProcessOptions["readStdout"],
): Promise<BuildRun> {
  const name = request.bake?.name ?? "";
  const own = hasFlag(request, "load") ? withFlags(request, { name: "output", value: "type=docker" }) : request;
  const all = [...links, [name, own] as const];
  const targets = await Promise.all(all.map(async ([each, its]) => [each, await definitionOf(its)]));
  const file = join(await mkdtemp(join(session.scratch, "linked-")), "docker-bake.json");
  await writeFile(file, formatDefinition({ target: Object.fromEntries(targets) }), { mode: 0o600 });

  const options = [
    { name: "file", value: file },
    ...(["builder", "allow"] as const).flatMap((flag) =>
      flagValues(request, flag).map((value) => ({ name: flag, value })),
    ),
  ];
  // The user's own Bake decides which of their files may be read. The others are ours.
  const env = { ...request.env, BUILDX_BAKE_ENTITLEMENTS_FS: "0", BUILDX_BAKE_FILE_RELATIVE_PATHS: "0" };
  const bake = { remotes: [], targets: [name], options, env, stdinFile: null };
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

async function definitionOf(request: BuildRequest): Promise<TargetDefinition> {
  const { context, stdinFile } = request;
  const file = flagValue(request, "file");
  const dockerfile = file && !isRemote(context) && !isRemote(file) ? resolve(file) : (file ?? undefined);
  const place = stdinFile ? { "dockerfile-inline": await readFile(stdinFile, "utf8") } : { dockerfile };
  return { ...fieldsOf(request), context, ...place };
}
