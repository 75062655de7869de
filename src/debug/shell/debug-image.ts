import type { BuildRun, Recording } from "../../build/run-build.ts";
import { Refusal } from "../../core/failure.ts";
import type { Session } from "../../core/session.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { listImages } from "../../docker/images.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import type { BuildRequest, Flag } from "../../request/request.ts";
import { runSideBuild, type SideBuild } from "../../side/side-build.ts";
import {
  DebugBuildFailed,
  failureOfDebugBuild,
  noImage,
  onFailedPlatform,
  runDebugBuild,
  sideBuildOf,
  toolingProblem,
} from "../debug-build.ts";
import { LABEL } from "../images/label.ts";
import { forgetFailure, recallFailure, rememberFailure } from "../last-failure.ts";
import { nearestPlatform, onPlatform } from "../platform.ts";
import {
  dockerfileToDebug,
  positionAfterStage,
  positionBeforeLine,
  positionOfFailure,
  positionOfResult,
} from "../position.ts";
import type { Rerun } from "../rewrite/rerun.ts";
import type { DebugBuild } from "../rewrite/rewrite.ts";
import { runInBuilder } from "./in-builder.ts";

export type StopAt = "error" | "before" | "result" | number | { stage: string };

export interface DebugImageOptions {
  id: string;
  at: StopAt;
  tools: string | null;
  /** A command to run on the builder. No image is made then, and the result is its exit code. */
  inBuilder?: string;
  /** The time limit of each build on the way. */
  seconds: number | null;
  diagnose(failed: Recording): Promise<Diagnosis>;
}

/** An image of the position that was asked for. Its request has one platform. */
export interface DebugImage extends DebugBuild {
  image: string;
  /** Of the build that looked for the failing step. */
  diagnosis: Diagnosis | null;
  /** The exit code of the failed command's second run. */
  stepCode: string | null;
}

/** Builds as far as `at`. Returns the diagnosis of a build that fails on the way there. */
export async function buildDebugImage(session: Session, asked: BuildRequest, options: DebugImageOptions) {
  const { id, at, tools } = options;
  if (at === "error" || at === "before") return buildToFailure(session, asked, options);
  const request = onPlatform(asked, nearestPlatform(asked));
  const dockerfile = await dockerfileToDebug(session, request);
  const position =
    at === "result"
      ? positionOfResult(dockerfile)
      : typeof at === "number"
        ? positionBeforeLine(dockerfile, at)
        : positionAfterStage(dockerfile, at.stage);
  const build: DebugBuild = { id, request, position, rerun: null, keepArgs: at !== "result", tools, tag: null };
  const { inBuilder } = options;
  const run = await runFirstBuild(session, { ...sideBuildOf(build), ...(inBuilder && { output: undefined }) }, options);
  if (run.exitCode === 0 && inBuilder) return runInBuilder(session, build, inBuilder, null);
  if (run.exitCode === 0) return { ...build, image: await imageOf(session, id, run), diagnosis: null, stepCode: null };
  const problem = toolingProblem(run, build);
  if (problem) throw problem;
  return options.diagnose(run);
}

async function buildToFailure(session: Session, request: BuildRequest, options: DebugImageOptions) {
  const { id, at, tools, inBuilder } = options;
  const dockerfile = await dockerfileToDebug(session, request);

  /** Goes to the failed step, and runs it again unless it is `skipped`. */
  async function enter(asked: BuildRequest, diagnosis: Diagnosis, step: Rerun["step"]): Promise<DebugImage | number> {
    const rerun = step === "skipped" ? null : { failedCommand: diagnosis.command, commands: null, step, keep: true };
    const position = positionOfFailure(dockerfile, diagnosis);
    const plain: DebugBuild = { id, request: asked, position, rerun, keepArgs: true, tools, tag: null };
    const build = await withinTimeout(session, options, (limited) => onFailedPlatform(limited, plain, diagnosis));
    if (inBuilder) return runInBuilder(session, build, inBuilder, diagnosis.failure.runExitCode);
    const run = await withinTimeout(session, options, (limited) => runDebugBuild(limited, build));
    if (run.exitCode !== 0) throw failureOfDebugBuild(run, build);
    return { ...build, image: await imageOf(session, id, run), diagnosis, stepCode: run.stepCode };
  }

  // If the step in which this build last failed fails again, that spares the build that looks for the failure.
  const last = at === "error" ? recallFailure(request) : null;
  if (last) {
    session.log.info(`This build last failed on line ${last.diagnosis.failure.line}. Running that step again.`);
    try {
      return await enter(last.request, last.diagnosis, "must-fail");
    } catch (error) {
      forgetFailure(request);
      if (!(error instanceof DebugBuildFailed)) throw error;
      session.log.info("It did not end in the same way. Building, to find the step that fails now.\n");
    }
  }

  // The legacy builder always makes an image. The label makes it one of ours, and not the user's own.
  const flags: Flag[] = session.docker.buildx ? [] : [{ name: "label", value: `${LABEL}=${id}` }];
  const first = await runFirstBuild(session, { follows: request, flags }, options);
  if (first.exitCode === 0) {
    const hint = "look into it with --at result or --at LINE. If it fails elsewhere, add --pull --no-cache";
    throw new Refusal("config/invalid", "the build succeeded, so it has no failing step", hint);
  }
  const diagnosis = await options.diagnose(first);
  const { kind, reason, line } = diagnosis.failure;
  // An instruction that could not start, such as a COPY of a missing file, still has a state before it.
  const inStage = dockerfile.stages.some(({ instructions }) => instructions.some((each) => each.firstLine === line));
  if (kind !== "run" && !(kind === "dockerfile" && reason !== "syntax" && inStage)) return diagnosis;

  const again = at === "error" && kind === "run";
  rememberFailure(request, { ...diagnosis, command: diagnosis.command && session.redact(diagnosis.command) });
  session.log.info(again ? "\nRunning the failed step again, to keep its files." : "\nBuilding the steps before it.");
  return enter(request, diagnosis, again ? "may-pass" : "skipped");
}

/** Only this build obeys `--no-cache`, and is shown. Standard output is left to the command that runs in the step. */
function runFirstBuild(session: Session, build: SideBuild, options: DebugImageOptions): Promise<BuildRun> {
  const side: SideBuild = { ...build, noCache: "as-asked" };
  return withinTimeout(session, options, (limited) =>
    session.log.relay((write) => runSideBuild(limited, side, (_stream, text) => write("stderr", text))),
  );
}

/** Throws when the build was cancelled or ran out of time. */
function withinTimeout<T>(session: Session, { seconds }: DebugImageOptions, build: (limited: Session) => Promise<T>) {
  const limited = seconds === null ? session : withTimeLimit(session, seconds);
  return build(limited).finally(() => {
    session.signal.throwIfAborted();
    if (!limited.signal.aborted) return;
    const hint = "raise --attempt-timeout, or open a shell before the step that hangs with --at LINE";
    throw new Refusal("timeout", `the build was stopped after ${seconds} s`, hint);
  });
}

/** By label: some versions of buildx report an id that the containerd store does not know. */
async function imageOf(session: Session, id: string, { imageId }: BuildRun): Promise<string> {
  const images = await listImages(session, `${LABEL}=${id}`);
  const image = images.find((each) => each.id === imageId) ?? images[0];
  if (image) return image.id;
  throw noImage();
}
