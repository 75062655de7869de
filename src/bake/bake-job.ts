// The job of `docker buildx bake`: many targets, built by one command so that shared steps run once.

import type { BuildRun } from "../build/run-build.ts";
import { checkRequest } from "../context/preflight.ts";
import type { Session } from "../core/session.ts";
import { listSome } from "../core/wording.ts";
import type { DockerfileSource } from "../dockerfile/dockerfile.ts";
import { notLoadedWarning, withImage } from "../job/default-load.ts";
import type { Job, JobRun } from "../job/job.ts";
import type { Target } from "../job/target.ts";
import { errorOf } from "../job/update.ts";
import { partOf } from "../log/target-part.ts";
import type { Step, Transcript } from "../log/transcript.ts";
import { staysInCache, tagsOf } from "../request/exports.ts";
import type { Builds } from "../request/request.ts";
import { attributeToTargets } from "./attribution.ts";
import { bakeNameOf, commandFor, type ResolvedBake } from "./command.ts";
import { errorsOfCheck } from "./failed-check.ts";
import { fieldsFor, hasFailedCheck, resultFrom, warningsIn } from "./metadata.ts";
import { metadataFromLog } from "./metadata-from-log.ts";
import { runBakeCommand } from "./run-bake.ts";

interface Bake extends ResolvedBake {
  /** Something will read each target's steps even after a success. That costs reading every Dockerfile. */
  needsSteps: boolean;
  /** By the target's name, so that each is read once in a job. Null for one that cannot be had. */
  dockerfiles: Map<string, DockerfileSource | null>;
}

const NAMES_SHOWN = 3;

export function bakeJob(resolved: ResolvedBake, first: readonly Target[], needsSteps: boolean): Job {
  const bake: Bake = { ...resolved, needsSteps, dockerfiles: new Map() };
  return {
    targets: first,
    isBake: true,
    run: async (session, targets, requests) => refusalOf(requests) ?? run(session, bake, targets, requests),
  };
}

function refusalOf(requests: Builds): JobRun | null {
  for (const [target, request] of requests) {
    try {
      checkRequest(request);
    } catch (thrown) {
      return { targets: [], transcript: null, builds: new Map(), failed: { target, trouble: errorOf(thrown) } };
    }
  }
  return null;
}

/** Runs Bake, and gives each target its part of what Bake printed and wrote. */
async function run(session: Session, bake: Bake, all: readonly Target[], requests: Builds): Promise<JobRun> {
  const { request, members } = await commandFor(session, bake, all, requests);
  const targets = [...members.keys()];
  const whole = await session.log.relay((write) => runBakeCommand(session, request, targets.map(bakeNameOf), write));
  const { exitCode, metadata } = whole;
  const named = withTargetNames(whole.transcript, targets);
  const warnings = warningsIn(metadata);
  // The layers of every target may be checked after a build that delivers nothing yet, and after a failure.
  bake.needsSteps ||= exitCode !== 0 || [...requests.values()].every(staysInCache);
  const attribution =
    bake.needsSteps || warnings.length > 0 ? await attributeToTargets(session, targets, named, bake.dockerfiles) : null;
  const transcript = attribution?.transcript ?? named;
  // A check is judged only after every target has been built. Bake reports them by name, and we read the last report.
  const failedChecks = targets.filter((target) => hasFailedCheck(fieldsFor(metadata, bakeNameOf(target))));
  const lastCheck = failedChecks.toSorted((a, b) => (bakeNameOf(a) < bakeNameOf(b) ? -1 : 1)).slice(-1);
  const blamed = exitCode === 0 ? null : attribution?.blameAmong(lastCheck.length > 0 ? lastCheck : targets);
  const culprit = blamed?.target;

  const builds = new Map<string, BuildRun>();
  const [results, nowhere]: [Target[], string[]] = [[], []];
  for (const [member, wanted] of members) {
    const { name, isOnlyLinked } = member;
    const own = partOf(transcript, name);
    const written = fieldsFor(metadata, bakeNameOf(member));
    const fromLog = exitCode !== 0 && !metadata && member !== culprit ? metadataFromLog(wanted, own, transcript) : null;
    const isBuilt = exitCode === 0 || fromLog !== null || (failedChecks.length > 0 && !failedChecks.includes(member));
    const errors = member === culprit ? blamed?.errors : blamed?.beside.get(member);
    const part = {
      ...(attribution?.withSharedSteps(member, own, isBuilt) ?? own),
      ...(failedChecks.length > 1 && failedChecks.includes(member) ? errorsOfCheck(written) : errors),
    };
    if (!requests.has(name)) {
      // It has finished, and takes part only for the others' sake.
      if (member === culprit) results.push({ ...member, transcript: part });
      continue;
    }
    const image = resultFrom(written ?? fromLog, attribution?.warningsOf(member, warnings));
    const build = { exitCode: isBuilt ? 0 : exitCode, transcript: part, ...image };
    const { target, wentNowhere } = withImage(session, member, wanted, build);
    const stepsFinished = isOnlyLinked && attribution?.hasFinishedSteps(member, own);
    builds.set(name, build);
    results.push({ ...target, transcript: part, stepsFinished });
    if (wentNowhere && tagsOf(wanted).length > 0) nowhere.push(name);
  }
  if (nowhere.length > 0) session.log.warn(`${listSome(nowhere, NAMES_SHOWN)}: ${notLoadedWarning(null)}`);
  if (!blamed) return { targets: results, transcript, builds, failed: null };

  const log = results.find(({ name }) => name === culprit?.name)?.transcript ?? { ...transcript, ...blamed.errors };
  const sharedWith = blamed.sharedWith.map(({ name }) => name);
  const failed = { target: culprit?.name ?? null, trouble: { exitCode, transcript: log }, sharedWith };
  return { targets: results, transcript, builds, failed };
}

/** Bake names no target when there is only one, and knows nothing of Compose's services. */
function withTargetNames(transcript: Transcript, targets: readonly Target[]): Transcript {
  const names = new Map(targets.map((target) => [bakeNameOf(target), target.name]));
  const only = targets.length === 1 ? targets[0]?.name : undefined;
  const renamed = (step: Step): Step => {
    const isBakesOwn =
      step.phase === "boot" || step.operation === "load-bake-files" || step.operation === "import-image";
    return { ...step, target: names.get(step.target ?? "") ?? ((!isBakesOwn && only) || null) };
  };
  const errors = transcript.errors.map((error) => ({ ...error, target: names.get(error.target ?? "") ?? null }));
  return { ...transcript, steps: transcript.steps.map(renamed), errors };
}
