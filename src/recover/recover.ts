import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../core/failure.ts";
import { type Session, withTimeLimit } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { changedSomething, describeRemedy, type Remedy, remedy, warnOfFailedRemedy } from "../health/remedy.ts";
import { type BuildRequest, type FlagName, hasFlag, withoutFlags } from "../request/request.ts";
import { awaitEngine } from "./await-engine.ts";
import { describeDisk } from "./disk/describe-disk.ts";
import { freeSpace } from "./disk/free-space.ts";
import { blameTheDisk, type DiskVerdict, judgeDisk, noDiskFault } from "./disk/judge-disk.ts";
import { measureDisk } from "./disk/measure-disk.ts";
import { afterRepair, backOffSeconds, type Choice, nextTreatment, type Policy, type Progress } from "./policy.ts";
import { repairForBuild, withoutCache } from "./repair.ts";
import { type FailedAttempt, nothingToDo, type RequestEdit, type Treated } from "./treatment.ts";

export interface Recovery {
  remedies: Remedy[];
  /** With what recovery learned, such as what pins the damage. */
  diagnosis: Diagnosis;
  /** Null when there is no point in building again. */
  next: { edit: RequestEdit; progress: Progress } | null;
}

const MEASURE_SECONDS = 30;
const DESCRIBE_SECONDS = 15;

/** Applies the first treatment that finds something to do. Never throws. */
export async function recover(
  session: Session,
  policy: Policy,
  reported: FailedAttempt,
  earlier: Progress,
): Promise<Recovery> {
  const measurement = await measureDisk(withTimeLimit(session, MEASURE_SECONDS), reported).catch(() => null);
  const disk = measurement ? judgeDisk(reported.diagnosis, measurement) : noDiskFault;
  const failed = disk.filledByOthers ? { ...reported, diagnosis: blameTheDisk(reported.diagnosis) } : reported;
  const { diagnosis, attempts } = failed;
  const warn = (message: string) => session.signal.aborted || session.log.warn(message);
  const remedies: Remedy[] = [];
  let obstacle: Treated["obstacle"];

  let next = nextTreatment(diagnosis, attempts, earlier, policy);
  for (; next && !session.signal.aborted; next = nextTreatment(diagnosis, attempts, next.progress, policy)) {
    const treated = await treat(session, failed, disk, next, policy);
    remedies.push(...treated.remedies);
    obstacle = treated.obstacle;
    if (treated.verdict === "give-up") break;
    if (treated.verdict === "nothing-to-do") continue;

    warn(retryWarning(failed, remedies, treated, policy));
    await sleep((treated.pauseSeconds ?? 0) * 1000, undefined, { signal: session.signal }).catch(() => {});
    const reached = treated.repeat ? earlier : next.progress;
    const progress = afterRepair(reached, treated.repairedBases ?? [], treated.foundNothing ?? false);
    return { remedies, diagnosis, next: { edit: treated.edit ?? ((request) => request), progress } };
  }

  if (diagnosis.failure.reason === "disk-full") {
    obstacle = await describeDisk(withTimeLimit(session, DESCRIBE_SECONDS), failed, disk).catch(() => undefined);
  }
  if (remedies.some(changedSomething))
    warn(`not building again, after this: ${remedies.map(describeRemedy).join("; ")}`);
  const failure = obstacle && {
    ...diagnosis.failure,
    message: `${diagnosis.failure.message}; ${obstacle.message}`,
    hint: obstacle.hint,
  };
  return { remedies, diagnosis: failure ? { ...diagnosis, failure } : diagnosis, next: null };
}

async function treat(
  session: Session,
  failed: FailedAttempt,
  disk: DiskVerdict,
  { treatment, earlierTreatments, progress }: Choice,
  policy: Policy,
): Promise<Treated> {
  try {
    switch (treatment) {
      case "retry":
        return { verdict: "build-again", remedies: [] };
      case "back-off": {
        const pauseSeconds = backOffSeconds(failed.diagnosis.failure, earlierTreatments, policy, Math.random());
        return { verdict: "build-again", remedies: [remedy("wait")], pauseSeconds };
      }
      case "await-engine":
        return await awaitEngine(session, failed, policy);
      case "repair":
        return await repairForBuild(session, failed, policy, progress);
      case "no-cache":
        return withoutCache(failed);
      case "free-old":
        return await freeSpace(session, failed, disk, policy, "targeted");
      case "free-all":
        return await freeSpace(session, failed, disk, policy, "all");
      case "skip-cache-import":
        return without(failed.request, "cache-from", treatment);
      case "skip-cache-export":
        return without(failed.request, "cache-to", treatment);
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
  return `attempt ${attempts} of ${policy.maxAttempts} failed with ${codeOf(failure)}; ${steps.join("; ")}. Cause: ${failure.message}`;
}
