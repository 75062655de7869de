import type { BuildRun } from "../build/run-build.ts";
import { codeOf, Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { asksForLegacyBuilder } from "../docker/client.ts";
import { hasSucceeded } from "../log/transcript.ts";
import { platformsOf } from "../request/request.ts";
import { runSideBuild, type SideBuild } from "../side/side-build.ts";
import { nearestPlatform, onPlatform, platformNamedBy } from "./platform.ts";
import { cannotDebug } from "./position.ts";
import { createRerunReader, type OnLine, type Rerun } from "./rewrite/rerun.ts";
import { type DebugBuild, rewrite } from "./rewrite/rewrite.ts";
import { NOT_STATIC } from "./rewrite/tools.ts";

export function sideBuildOf(build: DebugBuild): SideBuild {
  const { text, target } = rewrite(build, asksForLegacyBuilder());
  const output = build.rerun?.keep === false ? undefined : ({ type: "load", tag: build.tag } as const);
  return { follows: build.request, dockerfile: text, target, output };
}

/** The debug build, for the one platform that failed. */
export async function onFailedPlatform(session: Session, build: DebugBuild, diagnosis: Diagnosis): Promise<DebugBuild> {
  return { ...build, request: onPlatform(build.request, await failedPlatform(session, build, diagnosis)) };
}

/** Where the log leaves the platform open, the step is tried on each. */
async function failedPlatform(session: Session, build: DebugBuild, { failure, step, command }: Diagnosis) {
  const named = platformNamedBy(build.request, step);
  const likeliest = named ?? nearestPlatform(build.request);
  // After `FROM --platform`, a step may be named for that platform whichever one it serves.
  const isPinned = build.position.dockerfile.stages.some(({ from }) => from.flags.length > 0);
  const isKnown = named !== undefined && (!isPinned || Boolean(step?.targetPlatform));
  const platforms = platformsOf(build.request);
  if (isKnown || platforms.length < 2 || failure.kind !== "run") return likeliest;

  const rerun: Rerun = { failedCommand: command, commands: null, step: "must-fail", keep: false };
  for (const platform of new Set([likeliest, ...platforms])) {
    const request = onPlatform(build.request, platform);
    const { stepCode } = await runDebugBuild(session, { ...build, request, rerun, tag: null });
    if (stepCode !== null && stepCode !== "0") return platform;
  }
  return likeliest;
}

/** `onLine` gets what the rerun's commands print. */
export async function runDebugBuild(session: Session, build: DebugBuild, onLine: OnLine = async () => {}) {
  const { write, result } = createRerunReader(build.id, session.redact, onLine, build.rerun);
  const run = await runSideBuild(session, sideBuildOf(build), write);
  return { ...run, ...result };
}

/** A failure of what we added to the Dockerfile, in the user's terms. */
export function toolingProblem({ transcript }: BuildRun, { tools, rerun }: DebugBuild): Refusal | null {
  const output = transcript.steps.flatMap((step) => (hasSucceeded(step) ? [] : step.output));
  if (output.includes(NOT_STATIC)) return staticToolsNeeded(`the shell of ${tools} is dynamically linked`);
  const lacksShell = /"\/bin\/sh": (stat \/bin\/sh: )?no such file/.test(
    [...output, ...transcript.errors.map(({ text }) => text)].join(),
  );
  if (!lacksShell) return null;
  if (tools) return staticToolsNeeded(`${tools} has no /bin/sh`);
  return rerun ? noShell() : null;
}

export function noShell(): Refusal {
  return cannotDebug("the stage has no /bin/sh", "bring one with buildmedic debug --tools busybox:musl");
}

export function noImage(): Refusal {
  return new Refusal("load/missing", "the debug build left no image", "check the daemon's free space");
}

function staticToolsNeeded(problem: string): Refusal {
  return new Refusal("config/invalid", problem, "give --tools an image of static programs, such as busybox:musl");
}

export class DebugBuildFailed extends Refusal {}

/** Why a debug build did not get as far as it should. */
export function failureOfDebugBuild(run: BuildRun, build: DebugBuild): Refusal {
  if (run.exitCode === 0) return noImage();
  const { failure } = diagnose(run.transcript, run.exitCode ?? 1);
  const message = `the debug build failed${failure.step ? ` in ${failure.step.slice(0, 200)}` : ""}: ${failure.message}`;
  return toolingProblem(run, build) ?? new DebugBuildFailed(codeOf(failure), message, failure.hint);
}
