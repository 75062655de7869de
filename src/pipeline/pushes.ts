// What a push means for an attempt. The code that talks to registries is loaded only for a target that pushes.
import type { Session } from "../core/session.ts";
import { type Diagnosis, isInCacheExport } from "../diagnose/diagnosis.ts";
import {
  deliveriesOf,
  hasOtherOutputs,
  isOvertaken,
  isPushed,
  retriesPush,
  type Target,
  type Targets,
} from "../job/job.ts";
import { describePushedImage } from "../job/result.ts";
import type { Outcome } from "./outcome.ts";
import type { Settings } from "./settings.ts";

/** Until the returned function is called. Not in a retry, which would note another job's push as the tag's past. */
export function noteTagsBesideBuild(session: Session, targets: Targets): () => void {
  const stop = new AbortController();
  for (const target of targets.filter((each) => deliveriesOf(each, "push").length > 0 && !retriesPush(each))) {
    const beside = { ...session, signal: AbortSignal.any([session.signal, stop.signal]) };
    import("../push/look-up.ts").then(({ noteTagsBeforePush }) => noteTagsBeforePush(beside, target)).catch(() => {});
  }
  return () => stop.abort();
}

/** This retry has steps to run. They may take long, and its tags must be looked at just before the push. */
export function buildsBeforeLooking(target: Target): boolean {
  return target.pushing ? target.pushing.metDamage === true : retriesPush(target);
}

export function lacksOnlyItsCache(target: Target, diagnosis: Diagnosis): boolean {
  if (!target.pushing || !isPushed(target) || hasOtherOutputs(target)) return false;
  return isInCacheExport(diagnosis) || target.pushing.isDone === true;
}

/** For a target that is built. Null unless a registry lacks what was pushed, or the tags differ. */
export async function finishPush(
  session: Session,
  target: Target,
  settings: Settings,
): Promise<{ diagnosis: Diagnosis } | null> {
  if (!target.pushing) return null;
  const { judgeDigests, verifyPush } = await import("../verify/verify-push.ts");
  const missing = settings.verifyPush || target.pushing.isInDoubt ? await verifyPush(session, target) : null;
  const diagnosis = missing ?? judgeDigests(session, target);
  if (diagnosis) return { diagnosis };
  if (session.docker.buildx) describePushedImage(target);
  return null;
}

/** A finished push is never repeated. Once every tag is pushed, only a failed cache export is worth building again for. */
export function canBeRedone(target: Target, diagnosis: Diagnosis): boolean {
  if (isOvertaken(target)) return false;
  if (!target.pushing || !isPushed(target) || isInCacheExport(diagnosis)) return true;
  return deliveriesOf(target, "push").some(({ byDigest }) => byDigest);
}

/** Adds to a failure that came during or after a push which tags have the new image. */
export async function nameLiveTags(session: Session, outcome: Outcome, settings: Settings): Promise<void> {
  for (const target of outcome.targets) {
    const { diagnosis, transcript = outcome.transcript } = target;
    if (!diagnosis || deliveriesOf(target, "push").length === 0) continue;
    if (!target.pushing && !target.imageId && !transcript?.exported.configs.length) continue;
    const { withLiveTags } = await import("../verify/verify-push.ts");
    target.diagnosis = await withLiveTags(session, target, diagnosis, settings.verifyPush);
    if (outcome.diagnosis === diagnosis) outcome.diagnosis = target.diagnosis;
  }
}
