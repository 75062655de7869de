// Docker exports and pushes in the command that builds. When something has to happen in between, the job therefore runs
// twice: here into the cache alone, and in `deliver` once more, all cached, with its outputs.

import type { ListeningSession } from "../../context/stale/guard.ts";
import { forgetDownNodes } from "../../docker/builder/builder.ts";
import { watchDisks } from "../../docker/disk/watch-disks.ts";
import { madeLayer } from "../../health/contents/checkpoints.ts";
import type { JobRun } from "../../job/job.ts";
import { targetNamed, withTargets } from "../../job/target.ts";
import { errorOf } from "../../job/update.ts";
import type { Step, Transcript } from "../../log/transcript.ts";
import { withoutExports } from "../../request/exports.ts";
import { withNoCache, withoutStaleImports } from "../../request/no-cache.ts";
import { type BuildRequest, type Builds, withoutFlags } from "../../request/request.ts";
import { withFailedRun } from "./failures.ts";
import { dueIn, type Scope, type SoFar, withChanged } from "./result.ts";

/** `uncached` names the targets whose steps must all run. */
export async function build(scope: Scope, before: SoFar, uncached: readonly string[] = []): Promise<SoFar> {
  if (before.plan.delivers === "with-build" || before.failures.length > 0) return before;
  const requests = dueIn(before).map(({ name, request }) => {
    const steps = withoutExports(uncached.includes(name) ? withNoCache(request) : request);
    return [name, { ...steps, env: { ...steps.env, BUILDX_METADATA_PROVENANCE: "max" } }] as const;
  });
  return runUndelivered(scope, before, new Map(requests));
}

/** A run that gives the user no image. */
export async function runUndelivered(scope: Scope, before: SoFar, requests: Builds): Promise<SoFar> {
  const { run, soFar } = await runJob(scope, before, requests);
  // The metadata describes no delivered image. The id stays: without buildx there is an image, and recovery has to know it.
  const built = run.targets.map((target) => (run.builds.has(target.name) ? { ...target, metadata: null } : target));
  const provenances = new Map(run.targets.map(({ name, metadata }) => [name, metadata]));
  return withFailedRun(scope, { ...withChanged(soFar, built), provenances }, run);
}

/** One run of Docker. It never throws, and leaves the run's failure for the caller to judge. */
export async function runJob({ job, watched, limited }: Scope, before: SoFar, requests: Builds) {
  // A retry may have waited for a registry since its files were listed.
  const isFirst = before.plan.number === 1 && !before.transcript;
  const session: ListeningSession = { ...watched, justListed: isFirst ? before.foresight?.listings : undefined };
  const running = job.run(session, before.targets, requests);
  // This also loads the API client and dials the daemon, which then costs verification no time.
  const stopWatching = watchDisks(limited);
  const run = await running.catch(
    (thrown): JobRun => ({
      targets: [],
      transcript: null,
      builds: new Map(),
      failed: { target: null, trouble: errorOf(thrown) },
    }),
  );
  if (run.transcript?.steps.some(({ phase }) => phase !== "boot")) forgetDownNodes(limited.docker);
  const soFar: SoFar = {
    ...before,
    targets: withTargets(before.targets, run.targets),
    transcript: run.transcript ?? before.transcript,
    watchedDisks: stopWatching(),
  };
  return { run, soFar };
}

/** For the second run. */
export function fromCache(request: BuildRequest): BuildRequest {
  return withoutFlags(withoutStaleImports(request), "no-cache", "no-cache-filter");
}

/** The first run shows which steps ran, and for how long. */
export function withEarlierSteps(soFar: SoFar, built: SoFar): SoFar {
  if (!built.transcript) return soFar;
  const targets = soFar.targets.map((target) => {
    const earlier = targetNamed(built.targets, target.name).transcript;
    const isDue = built.plan.due.includes(target.name);
    return isDue && earlier && target.transcript
      ? { ...target, transcript: joined(earlier, target.transcript) }
      : target;
  });
  return { ...soFar, targets, transcript: joined(built.transcript, soFar.transcript ?? built.transcript) };
}

/** A shared step may be shown under another target each time. */
function joined(first: Transcript, second: Transcript): Transcript {
  if (first === second) return first;
  const keyOf = ({ name, instruction, target, index, platform, title }: Step) =>
    instruction && target ? `${platform} ${index} ${title}` : name;
  const known = new Set(first.steps.map(keyOf));
  const added = second.steps.filter((step) => step.status === "failed" || !known.has(keyOf(step)));
  // Its cache was evicted between the runs, or its inputs changed.
  const ranLate = new Map(second.steps.filter(madeLayer).map((step) => [keyOf(step), step]));
  const earlier = first.steps.map((step) => (step.status === "cached" && ranLate.get(keyOf(step))) || step);
  return { ...second, steps: [...earlier, ...added] };
}
