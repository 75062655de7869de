import { setTimeout as sleep } from "node:timers/promises";
import type { BuildCache } from "../cache/cache.ts";
import { codeOf } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { withCause } from "../diagnose/render.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { changedSomething, describeRemedy, type Remedy, remedy, warnOfFailedRemedy } from "../health/remedy.ts";
import { type BuildRequest, type FlagName, hasFlag, withoutFlags } from "../request/request.ts";
import { awaitEngine } from "./await-engine.ts";
import { describeDisk } from "./disk/describe-disk.ts";
import { freeSpace } from "./disk/free-space.ts";
import { blameTheDisk, type DiskVerdict, judgeDisk, noDiskFault } from "./disk/judge-disk.ts";
import { measureDisk } from "./disk/measure-disk.ts";
import { nextBuilder } from "./next-builder.ts";
import { onFailedNode } from "./node-that-built.ts";
import { backOffSeconds, type Choice, type Policy } from "./policy.ts";
import { repairForBuild, withoutCache } from "./repair.ts";
import { type FailedAttempt, nothingToDo, type Treated } from "./treatment.ts";
import { endCacheExports, withdrawCache } from "./withdraw-cache.ts";

export interface JudgedAttempt extends FailedAttempt {
  disk: DiskVerdict;
  /** What has been done about it so far. */
  remedies: readonly Remedy[];
}

const MEASURE_SECONDS = 30;
const DESCRIBE_SECONDS = 15;

/** Whether a full disk was behind the failure. A RUN is not to blame for one that others have filled. */
export async function examineDisk(session: Session, failed: FailedAttempt) {
  const measurement = await measureDisk(withTimeLimit(session, MEASURE_SECONDS), failed).catch(() => null);
  const disk = measurement ? judgeDisk(failed.diagnosis, measurement) : noDiskFault;
  return { disk, diagnosis: disk.filledByOthers ? blameTheDisk(failed.diagnosis) : failed.diagnosis };
}

/** Gives one treatment. If a build is to follow, it says so and waits. Never throws. */
export async function treat(
  session: Session,
  failed: JudgedAttempt,
  choice: Choice,
  policy: Policy & { cache?: BuildCache },
): Promise<Treated> {
  const began = performance.now();
  const treated = await give(session, failed, choice, policy);
  if (treated.verdict === "build-again" && !session.signal.aborted) {
    session.log.warn(
      treated.warning ?? retryWarning(failed, [...failed.remedies, ...treated.remedies], treated, policy),
    );
    await sleep((treated.pauseSeconds ?? 0) * 1000, undefined, { signal: session.signal }).catch(() => {});
  }
  const remedies = sharingTime(treated.remedies, Math.round(performance.now() - began));
  return { ...treated, remedies, verdict: session.signal.aborted ? "give-up" : treated.verdict };
}

/** What no action took went into waiting, or else into finding the first one. */
function sharingTime(remedies: readonly Remedy[], totalMs: number): Remedy[] {
  const restMs = remedies.reduce((rest, { durationMs }) => rest - durationMs, totalMs);
  const taker = remedies.findLast(({ action }) => action === "wait") ?? remedies[0];
  return remedies.map((each) => (each === taker ? { ...each, durationMs: each.durationMs + restMs } : each));
}

/** The diagnosis with what stood in the way of a cure, such as what pins the damage or fills the disk. */
export async function explainGivingUp(
  session: Session,
  failed: JudgedAttempt,
  met: Treated["obstacle"],
): Promise<Diagnosis> {
  const { diagnosis, disk, remedies } = failed;
  const { failure } = diagnosis;
  const obstacle =
    failure.reason === "disk-full"
      ? await describeDisk(withTimeLimit(session, DESCRIBE_SECONDS), failed, disk).catch(() => undefined)
      : met;
  if (remedies.some(changedSomething) && !session.signal.aborted)
    session.log.warn(`not building again, after this: ${remedies.map(describeRemedy).join("; ")}`);
  if (!obstacle) return diagnosis;
  return {
    ...diagnosis,
    failure: { ...failure, message: `${failure.message}; ${obstacle.message}`, hint: obstacle.hint },
  };
}

async function give(
  session: Session,
  failed: JudgedAttempt,
  choice: Choice,
  policy: Policy & { cache?: BuildCache },
): Promise<Treated> {
  const { treatment, earlierTreatments } = choice;
  try {
    switch (treatment) {
      case "retry":
        return { verdict: "build-again", remedies: [] };
      case "back-off": {
        const pauseSeconds = backOffSeconds(failed.diagnosis.failure, earlierTreatments, policy, Math.random());
        return { verdict: "build-again", remedies: [remedy("wait")], pauseSeconds };
      }
      case "await-engine":
        return await awaitEngine(...(await onFailedNode(session, failed)), policy);
      case "next-builder":
        return await nextBuilder(session, failed, policy);
      case "repair":
        return await repairForBuild(...(await onFailedNode(session, failed)), policy, choice);
      case "no-cache":
        return withoutCache(failed);
      case "free-old":
        return await freeSpace(session, failed, failed.disk, policy, "targeted");
      case "free-all":
        return await freeSpace(session, failed, failed.disk, policy, "all");
      case "skip-cache-import":
        return without(failed.request, "cache-from", treatment);
      case "skip-cache-export":
        return without(failed.request, "cache-to", treatment);
      case "withdraw-cache": {
        const [onNode] = policy.cache ? await onFailedNode(session, failed) : [session];
        return await withdrawCache(onNode, failed, policy, policy.cache);
      }
      case "end-cache-exports":
        return endCacheExports(failed, policy.cache);
    }
  } catch (error) {
    warnOfFailedRemedy(session, "looking for what to prune", error);
    const action = treatment.endsWith("-all") ? "prune-all" : "prune-targeted";
    return { verdict: "give-up", remedies: [remedy(action, { ok: false })] };
  }
}

function without(request: BuildRequest, name: FlagName, action: "skip-cache-import" | "skip-cache-export"): Treated {
  if (!hasFlag(request, name)) return nothingToDo;
  return { verdict: "build-again", remedies: [remedy(action)], edit: (each) => withoutFlags(each, name) };
}

function retryWarning(
  { diagnosis: { failure }, attempts }: FailedAttempt,
  remedies: Remedy[],
  { pauseSeconds }: Treated,
  policy: Policy,
) {
  const done = pauseSeconds === undefined ? remedies : remedies.slice(0, -1);
  const steps = [
    ...done.map(describeRemedy),
    ...(done.some(changedSomething) ? [] : ["removed nothing"]),
    pauseSeconds === undefined ? "building again" : `building again in ${pauseSeconds.toFixed(1)} s`,
  ];
  return `attempt ${attempts} of ${policy.maxAttempts} failed with ${codeOf(failure)}; ${steps.join("; ")}. Cause: ${withCause(failure)}`;
}
