// Bake resolves its own files. For a remote definition the builder fetches them, which can fail like any build,
// so reading the definition is a small job of its own.

import { text } from "node:stream/consumers";
import { type Recording, record } from "../build/run-build.ts";
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import type { Job, JobRun } from "../job/job.ts";
import { newTarget, type Target } from "../job/target.ts";
import type { BakeRequest } from "../request/request.ts";
import { type BuildRequest, flagValue, withFlags } from "../request/request.ts";
import { bakeCommandLine, optionValues, withBuilder } from "./request.ts";
import { gitToken } from "./targets.ts";

/** Its one target's metadata is the printed definition. */
export function definitionJob({ docker }: Session, bake: BakeRequest): Job {
  const printing = { ...bake, options: [...bake.options, { name: "print" }] };
  // It refuses a Docker without buildx.
  bakeCommandLine(printing, docker);
  const flags = optionValues(bake, "builder").map((value) => ({ name: "builder", value }) as const);
  const context = bake.remotes[0] ?? ".";
  const request = { context, flags: [...flags, ...gitToken(bake, context)], env: bake.env, stdinFile: null };
  const first = newTarget("definition", request);

  async function run(session: Session, [target = first]: readonly Target[]): Promise<JobRun> {
    const argv = bakeCommandLine(withBuilder(printing, flagValue(target.request, "builder")), docker);
    let printed = "";
    const readStdout = async (bytes: NodeJS.ReadableStream) => {
      printed = await text(bytes);
    };
    // Only a remote definition has progress worth showing, and every error is in the diagnosis.
    const command = await session.log.relay((write) =>
      record(
        session,
        argv,
        { env: bake.env, stdinFile: bake.stdinFile, readStdout },
        bake.remotes.length > 0 ? write : undefined,
      ),
    );
    const { exitCode, transcript } = command;
    const refusal = exitCode && !session.signal.aborted ? refusalOf(bake, command) : null;
    if (refusal) {
      const { frame } = transcript;
      const targets = frame ? [{ ...target, request: withDefinitionFile(bake, request, frame.file) }] : [];
      return { targets, transcript: null, builds: new Map(), failed: { target: target.name, trouble: refusal } };
    }
    const failed = exitCode === 0 ? null : { target: target.name, trouble: command };
    return {
      targets: [{ ...target, metadata: printed }],
      transcript,
      builds: new Map([[target.name, command]]),
      failed,
    };
  }
  return { targets: [first], run };
}

/** Null for a failure of the builder or of its fetch. */
function refusalOf(bake: BakeRequest, { exitCode, transcript }: Recording): Refusal | null {
  const { failure, cause } = diagnose(transcript, exitCode ?? 1);
  const { frame, steps } = transcript;
  const fetchFailed = steps.some(({ status, operation }) => status === "failed" && operation !== "load-bake-files");
  const isOfBuilder = bake.remotes.length > 0 && !frame && (fetchFailed || failure.kind === "engine");
  if (isOfBuilder || cause === "") return null;

  const flag = /unknown flag: (--[\w-]+)/.exec(cause)?.[1];
  const hint = "upgrade buildx, or build without it";
  if (flag) return new Refusal("config/unsupported", `this buildx's bake has no option ${flag}`, hint);
  const place = frame && !bake.compose ? { line: frame.line, endLine: frame.endLine } : {};
  return new Refusal("config/invalid", failure.message, hintFor(bake, cause), place);
}

function hintFor({ remotes }: BakeRequest, cause: string): string {
  if (cause.includes("failed to find target")) return "name a target or a group that the definition has";
  if (!cause.includes("couldn't find a bake definition")) {
    return "correct the definition; `docker buildx bake --print` checks it without building";
  }
  return remotes.length > 0
    ? "commit a docker-bake.hcl there, or name the Bake file; a local one needs the prefix cwd://"
    : `${process.cwd()} has no docker-bake.hcl: check out the repository first, or name the Bake file`;
}

/** The request's file is the one that gets annotated. */
function withDefinitionFile(bake: BakeRequest, request: BuildRequest, file: string): BuildRequest {
  const isLocal = optionValues(bake, "file").includes(`cwd://${file}`);
  return withFlags(isLocal ? { ...request, context: "." } : request, { name: "file", value: file });
}
