// Exporting only after a check of the layers, or after all targets have built. Docker exports and pushes in the command
// that builds, so the job runs twice: first into the cache alone, and then once more, all cached, with its outputs.
import type { Session } from "../core/session.ts";
import type { Target, Targets } from "../job/job.ts";
import type { Step, Transcript } from "../log/transcript.ts";
import { onlyEvaluates, withoutExports } from "../request/exports.ts";
import { withNoCache, withOwnCacheMounts } from "../request/no-cache.ts";
import { type BuildRequest, hasFlag, withFlags } from "../request/request.ts";
import { blameTheEngine, checkContents, describeUnrecorded } from "../verify/verify-contents.ts";
import { type ContentCheckTime, damageCouldCause } from "../verify/when-to-check.ts";
import type { Built, FailedTarget } from "./attempt.ts";

type Build = (targets: Targets) => Promise<Built>;

export interface ContentCheck {
  when: ContentCheckTime;
  /** Gains the chain ids of the daemon's layers that were found sound. */
  soundChains: string[];
}

/** Without `exports`, the targets end as `withheld`. */
export async function buildThenExport(
  session: Session,
  build: Build,
  targets: Targets,
  check: ContentCheck | null,
  exports: boolean,
): Promise<Built> {
  if (targets.every(({ request }) => onlyEvaluates(request))) return build(targets);
  const built = await (check
    ? buildAndCheck(session, build, targets, check)
    : buildIntoCache(build, targets, new Set()));
  if (built.failed) return built;
  if (exports) return exportFromCache(build, targets, built.transcript);
  for (const target of targets) target.status = "withheld";
  return built;
}

async function buildAndCheck(
  session: Session,
  build: Build,
  targets: Targets,
  { when, soundChains }: ContentCheck,
): Promise<Built> {
  const uncached = new Set<Target>();
  for (;;) {
    const { transcript, failed } = await buildIntoCache(build, targets, uncached);
    if (failed && !damageCouldCause(session, failed.diagnosis)) return { transcript, failed };

    const alreadyUncached = uncached.size;
    for (const target of failed ? [failed.target] : targets) {
      const diagnosis = failed?.diagnosis ?? null;
      const check = await checkContents(session, target, transcript, diagnosis, when);
      const blamed = blameTheEngine(check.damage, diagnosis);
      if (blamed)
        return {
          transcript,
          failed: { target, diagnosis: blamed, damagedLayers: check.damage, beside: failed?.beside },
        };
      if (!failed) session.signal.throwIfAborted();
      soundChains.push(...check.soundChains);
      if (check.unrecorded.length === 0 || when !== "always") continue;

      if (uncached.has(target)) session.log.warn(`${describeUnrecorded(check)}. It was not checked.`);
      else {
        session.log.info(`${describeUnrecorded(check)}. Building again without the cache.`);
        if (transcript.steps.some(hasCacheMount)) target.request = withOwnCacheMounts(target.request);
        uncached.add(target);
      }
    }
    if (uncached.size > alreadyUncached) continue;
    return { transcript, failed: failed && { ...failed, damagedLayers: [] } };
  }
}

function hasCacheMount({ instruction }: Step): boolean {
  return instruction?.flags.some((flag) => /^--mount=.*type=cache/.test(flag)) ?? false;
}

async function buildIntoCache(build: Build, targets: Targets, uncached: ReadonlySet<Target>): Promise<Built> {
  const standIn = (target: Target): Target => {
    const request = withoutExports(target.request);
    return {
      ...target,
      request: uncached.has(target) ? withNoCache(request) : request,
      deliveries: [],
      pushing: undefined,
    };
  };
  const [first, ...others] = targets;
  const standIns: Targets = [standIn(first), ...others.map(standIn)];
  const { transcript, failed } = await build(standIns);
  // Without buildx there is an image all the same, and recovery has to know it.
  for (const [index, target] of targets.entries()) {
    Object.assign(target, { imageId: standIns[index]?.imageId ?? null, transcript: standIns[index]?.transcript });
  }
  const real = (target: Target) => targets[standIns.indexOf(target)] ?? target;
  const withReal = (each: FailedTarget): FailedTarget => ({
    ...each,
    target: real(each.target),
    sharedWith: each.sharedWith?.map(real),
    beside: each.beside?.map(withReal),
  });
  return { transcript, failed: failed && withReal(failed) };
}

async function exportFromCache(build: Build, targets: Targets, earlier: Transcript): Promise<Built> {
  const setAside = new Map(targets.map((target) => [target, flagsAgainstCache(target.request)]));
  for (const [target, flags] of setAside)
    target.request = { ...target.request, flags: target.request.flags.filter((flag) => !flags.includes(flag)) };
  const earlierParts = new Map(targets.map((target) => [target, target.transcript]));
  try {
    const { transcript, failed } = await build(targets);
    for (const [target, part] of earlierParts)
      if (part && target.transcript) target.transcript = joined(part, target.transcript);
    return { transcript: joined(earlier, transcript), failed };
  } finally {
    for (const [target, flags] of setAside) target.request = withFlags(target.request, ...flags);
  }
}

/** The first build shows which steps ran and for how long. A shared step may be shown under another target each time. */
function joined(first: Transcript, second: Transcript): Transcript {
  const keyOf = ({ name, instruction, target, index, platform, title }: Step) =>
    instruction && target ? `${platform} ${index} ${title}` : name;
  const known = new Set(first.steps.map(keyOf));
  const added = second.steps.filter((step) => step.status === "failed" || !known.has(keyOf(step)));
  return { ...second, steps: [...first.steps, ...added] };
}

/** After `no-cache`, an import could only bring back what that was meant to replace. */
function flagsAgainstCache(request: BuildRequest) {
  const names = ["no-cache", "no-cache-filter", ...(hasFlag(request, "no-cache") ? ["cache-from"] : [])];
  return request.flags.filter(({ name }) => names.includes(name));
}
