// Pure. What happens next.

import { codeOf } from "../core/failure.ts";
import { type Diagnosis, isInCacheExport } from "../diagnose/diagnosis.ts";
import {
  deliveriesOf,
  isOvertaken,
  isPushed,
  retriesPush,
  type Target,
  targetNamed,
  targetsToBuild,
  withLoads,
  withTargets,
} from "../job/target.ts";
import { type Choice, nextTreatment, type Treatment } from "../recover/policy.ts";
import type { JudgedAttempt } from "../recover/recover.ts";
import { builderAfter } from "../request/builder.ts";
import { onlyEvaluates } from "../request/exports.ts";
import { asksForNoCache } from "../request/no-cache.ts";
import { hasFlag } from "../request/request.ts";
import {
  type AttemptPlan,
  type AttemptResult,
  failedAttemptOf,
  type JudgedFailure,
  type TargetFailure,
} from "./attempt/result.ts";
import type { PipelinePolicy } from "./options.ts";
import type { State } from "./state.ts";

export type Decision =
  | { is: "done" }
  | { is: "build"; plan: AttemptPlan }
  | { is: "treat"; failed: JudgedAttempt; choice: Choice }
  | { is: "give-up"; result: AttemptResult; failed: JudgedFailure };

/** `result` is the last attempt's. */
export function next(state: State, result: AttemptResult | null, policy: PipelinePolicy): Decision {
  if (state.phase === "end") return { is: "done" };
  if (state.phase === "recover" && result) {
    const [failed] = result.failures;
    const treating = (failure: TargetFailure, choice: Choice): Decision => {
      const attempt = failedAttemptOf({ ...result, targets: state.targets }, failure, state.attempts.at(-1)?.remedies);
      return { is: "treat", failed: attempt, choice };
    };
    if (failed) {
      const choice = treatmentFor(state, failed, policy);
      return choice ? treating(failed, choice) : { is: "give-up", result, failed };
    }
    if (result.failedCacheExport && !state.treated)
      return treating(result.failedCacheExport, free(state, "end-cache-exports"));
  }
  const due = targetsToBuild(state.targets);
  return due.length > 0 ? { is: "build", plan: planFor(state, due, policy) } : { is: "done" };
}

function treatmentFor(state: State, failed: TargetFailure, policy: PipelinePolicy): Choice | null {
  const { diagnosis } = failed;
  if (failed.tagWasTaken || diagnosis.failure.kind === "cancelled" || state.treated?.verdict === "give-up") return null;
  const target = targetNamed(state.targets, failed.target);
  // A target that has finished is built again when another one uses it as a context.
  const stopped = failed.isOfNoTarget || target.status === "finished" ? targetsToBuild(state.targets) : [target];
  const canHelp = stopped.some((each) => canBeRedone(each, diagnosis));
  // `attempt-timeout` can end our export after the push is done.
  if (!state.treated && (canHelp || diagnosis.step?.operation === "cache-to-gha")) return free(state, "withdraw-cache");
  const isDown = codeOf(diagnosis.failure) === "engine/unavailable" && !diagnosis.forgeable;
  const isFirstChoice = state.treated?.treatment === "withdraw-cache";
  if (canHelp && isDown && isFirstChoice && builderAfter(policy.builders, target.request))
    return free(state, "next-builder");
  return canHelp ? nextTreatment(diagnosis, state.counted, (state.treated ?? state).progress, policy) : null;
}

/** A treatment that is given whatever `retry-on` and `max-attempts` say. */
function free({ progress }: State, treatment: Treatment): Choice {
  return { treatment, earlierTreatments: 0, progress };
}

/** A finished push is never repeated. Once every tag is pushed, only a failed cache export is worth building again for. */
function canBeRedone(target: Target, diagnosis: Diagnosis): boolean {
  if (isOvertaken(target)) return false;
  if (!target.pushing || !isPushed(target) || isInCacheExport(diagnosis)) return true;
  return deliveriesOf(target, "push").some(({ byDigest }) => byDigest);
}

function planFor(state: State, due: readonly Target[], policy: PipelinePolicy): AttemptPlan {
  const { verifyContents, allOrNothing, test } = policy;
  const exports = !due.every(({ request }) => onlyEvaluates(request));
  const checksLayers = verifyContents === "always" || (verifyContents !== "never" && state.hasMetDamage);
  const looksLate = due.some(looksAtTagsLate) && !due.some(mayGetOthersSecrets);
  const buildsFirst = exports && (checksLayers || allOrNothing || Boolean(test) || looksLate);
  return {
    targets: withTargets(state.targets, due.map(unbuilt)),
    due: due.map(({ name }) => name),
    delivers: !buildsFirst ? "with-build" : allOrNothing && state.diagnosis ? "never" : "after-build",
    checksLayers,
    number: state.counted + 1,
    jobStartedAt: state.startedAt,
  };
}

/** This retry has steps to run. They may take long, and its tags must be looked at just before the push. */
function looksAtTagsLate(target: Target): boolean {
  return target.pushing ? target.pushing.metDamage === true : retriesPush(target);
}

/** In a second run. That is worse than an early look at the tags, which is still more than Docker alone does. */
function mayGetOthersSecrets({ request }: Target): boolean {
  return asksForNoCache(request) && (hasFlag(request, "secret") || hasFlag(request, "ssh"));
}

/** Every build loads again. Only a push stays done. */
function unbuilt(target: Target): Target {
  return withLoads({ ...target, status: "pending", imageId: null, metadata: null }, { state: "pending", digest: null });
}
