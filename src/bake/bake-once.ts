// One run of Bake for some targets, and each target's part of what it printed and wrote.

import type { BuildRun } from "../build/run-build.ts";
import type { Session } from "../core/session.ts";
import type { DockerfileSource } from "../dockerfile/dockerfile.ts";
import type { JobRun, Target, Targets } from "../job/job.ts";
import { partOf } from "../log/target-part.ts";
import type { Step, Transcript } from "../log/transcript.ts";
import { attributeToTargets } from "./attribution.ts";
import { bakeNameOf, commandFor, type Requests, type ResolvedBake } from "./command.ts";
import { withoutAddedCredentials } from "./definition-file.ts";
import { errorsOfCheck } from "./failed-check.ts";
import { fieldsFor, hasFailedCheck, resultFrom, warningsIn } from "./metadata.ts";
import { metadataFromLog } from "./metadata-from-log.ts";
import { runBakeCommand } from "./run-bake.ts";

export interface Bake extends ResolvedBake {
  /** Something will read each target's steps even after a success. That costs reading every Dockerfile. */
  needsSteps: boolean;
  /** By the target's name, so that each is read once in a job. Null for one that cannot be had. */
  dockerfiles: Map<string, DockerfileSource | null>;
}

/** `given` may be stand-ins for the job's targets of the same names. */
export async function bakeOnce(
  session: Session,
  bake: Bake,
  given: Targets,
  requests: Requests,
): Promise<JobRun & { partFor(target: Target): BuildRun }> {
  const { request: overridden, members } = commandFor(bake, given, requests);
  const request = await withoutAddedCredentials(session, bake.request, overridden, requests, members);
  const targets = [...members.keys()];
  const run = await session.log.relay((write) => runBakeCommand(session, request, targets.map(bakeNameOf), write));
  const { exitCode, metadata } = run;
  // After a failure, the next attempt may have to check the layers of every target.
  bake.needsSteps ||= exitCode !== 0;

  const named = withTargetNames(run.transcript, targets);
  const warnings = warningsIn(metadata);
  const attribution =
    bake.needsSteps || warnings.length > 0 ? await attributeToTargets(session, targets, named, bake.dockerfiles) : null;
  const transcript = attribution?.transcript ?? named;
  // A check is judged only after every target has been built. Bake reports them by name, and we read the last report.
  const failedChecks = targets.filter((target) => hasFailedCheck(fieldsFor(metadata, bakeNameOf(target))));
  const lastCheck = failedChecks.toSorted((a, b) => (bakeNameOf(a) < bakeNameOf(b) ? -1 : 1)).slice(-1);
  const blamed = exitCode === 0 ? null : attribution?.blameAmong(lastCheck.length > 0 ? lastCheck : targets);
  const culprit = blamed?.isOfNoTarget ? null : blamed?.target;

  const parts = new Map<Target, BuildRun>();
  for (const [target, wanted] of members) {
    const own = partOf(transcript, target.name);
    const written = fieldsFor(metadata, bakeNameOf(target));
    const fromLog = exitCode !== 0 && !metadata && target !== culprit ? metadataFromLog(wanted, own, transcript) : null;
    const isBuilt = exitCode === 0 || fromLog !== null || (failedChecks.length > 0 && !failedChecks.includes(target));
    const result = resultFrom(written ?? fromLog, attribution?.warningsOf(target, warnings));
    const errors = target === culprit ? blamed?.errors : blamed?.beside.get(target);
    const part = {
      ...(attribution?.withSharedSteps(target, own, isBuilt) ?? own),
      ...(failedChecks.length > 1 && failedChecks.includes(target) ? errorsOfCheck(written) : errors),
    };
    parts.set(target, { exitCode: isBuilt ? 0 : exitCode, transcript: part, ...result });
    if (given.includes(target) || target === culprit) target.transcript = part;
    if (given.includes(target) && target.isOnlyLinked)
      Object.assign(target, result, { stepsFinished: attribution?.hasFinishedSteps(target, own) });
  }
  const partFor = (target: Target) => parts.get(target) as BuildRun;
  if (!blamed) return { transcript, failed: null, partFor };

  const { errors, beside: _, ...reach } = blamed;
  const target = culprit ?? targets.find((each) => partFor(each).exitCode !== 0) ?? blamed.target;
  const command = { exitCode, transcript: culprit ? partFor(culprit).transcript : { ...transcript, ...errors } };
  return { transcript, failed: { ...reach, target, command }, partFor };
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
