// What becomes of an image that was exported for the `test` commands: it is delivered, kept for a retry, or discarded.
import pLimit from "p-limit";
import type { Session } from "../../core/session.ts";
import { notLoadedWarning } from "../../job/default-load.ts";
import type { Target } from "../../job/target.ts";
import type { Resumed } from "../../push/one-digest.ts";
import { namesNoOutput, tagsOf } from "../../request/exports.ts";
import { release } from "../../staging/release.ts";
import { hasImage } from "../../staging/staging-request.ts";
import { discard } from "../../staging/temporary-image.ts";
import { dueIn, type Scope, type SoFar, type Stage, type TargetFailure, withChanged } from "./result.ts";

/** Each request that is open to the daemon at one time starts a `docker` of its own. */
const DISCARDS_AT_ONCE = 4;

/** Hides from a stage the targets that passed their test in an earlier attempt. Their steps stay in the transcript. */
export function unlessTested(stage: Stage): Stage {
  return async (scope, soFar) => {
    const { plan } = soFar;
    const passed = dueIn(soFar).flatMap(({ staged }) => staged?.passed?.transcript ?? []);
    if (!passed[0]) return stage(scope, soFar);
    const others = dueIn(soFar).filter(({ staged }) => !staged?.passed);
    const after = others.every(({ isOnlyLinked }) => isOnlyLinked)
      ? soFar
      : await stage(scope, { ...soFar, plan: { ...plan, due: others.map(({ name }) => name) } });
    const steps = new Set([...passed.flatMap(({ steps }) => steps), ...(after.transcript?.steps ?? [])]);
    return { ...after, plan, transcript: { ...(after.transcript ?? passed[0]), steps: [...steps] } };
  };
}

/** Takes the place of the build that would deliver a target, if it has an image to test. */
export async function releaseStaged({ watched, settings }: Scope, resumed: Resumed): Promise<Resumed> {
  const { request, target: given } = resumed;
  const { staged } = given;
  if (!settings.test || !hasImage(given) || !request) return resumed;
  if (!staged?.passed) throw new Error(`the image of ${given.name} was not tested`);

  if (namesNoOutput(request) && given.deliveries.length === 0 && tagsOf(request).length > 0)
    watched.log.warn(notLoadedWarning(null));
  return release(watched, given, request, staged.layout, staged.passed);
}

/** Keeps only the images that have passed and that another attempt may deliver. */
export async function discardStaged({ session }: Scope, soFar: SoFar): Promise<SoFar> {
  const mayRetry = !session.signal.aborted && !soFar.failures.some(mayHaveHarmedImages);
  const spent = soFar.targets.filter(
    ({ staged, status }) => staged && !(mayRetry && staged.passed && (status === "pending" || status === "built")),
  );
  return withChanged(soFar, await discardAll(session, spent));
}

/** A repair must also be free to remove them. */
function mayHaveHarmedImages({ diagnosis: { failure } }: TargetFailure): boolean {
  return ["engine", "load", "unknown"].includes(failure.kind) || failure.reason === "disk-full";
}

export function discardAll(session: Session, targets: readonly Target[]): Promise<Target[]> {
  return pLimit(DISCARDS_AT_ONCE).map(targets, async (target) => {
    if (target.staged) await discard(session, target.staged, target);
    return { ...target, staged: undefined };
  });
}
