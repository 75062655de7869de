// Loads, pushes and writes the outputs: it resumes earlier pushes, runs Docker for what is left, and notes what arrived.
import type { Session } from "../../core/session.ts";
import { isInCacheExport } from "../../diagnose/diagnosis.ts";
import { tagImage } from "../../docker/images.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import { madeLayer } from "../../health/contents/checkpoints.ts";
import {
  deliveriesOf,
  hasOtherOutputs,
  isPushed,
  linksAmong,
  namesOf,
  type Target,
  targetNamed,
  withLoads,
  withTargets,
} from "../../job/target.ts";
import { tryOn, type Update } from "../../job/update.ts";
import { awaitsFirstPush, noteTags, watchTags } from "../../push/note-tags.ts";
import { alignDigests, type Resumed, resumePush } from "../../push/one-digest.ts";
import { recordPushes } from "../../push/record.ts";
import { asksToPush, loadedTagsOf } from "../../request/exports.ts";
import type { BuildRequest, Builds } from "../../request/request.ts";
import { fromCache, runJob, withEarlierSteps } from "./build.ts";
import { withFailedRun, withUpdates } from "./failures.ts";
import { dueIn, type Scope, type SoFar } from "./result.ts";
import { releaseStaged } from "./staged.ts";

export async function deliver(scope: Scope, built: SoFar): Promise<SoFar> {
  const { delivers } = built.plan;
  const due = dueIn(built);
  if (built.failures.length > 0)
    return { ...built, targets: built.targets.map(built.withTagsNoted ?? ((each) => each)) };
  if (delivers === "never") return withStatus(built, due, "withheld");

  const resumed: Resumed[] = [];
  for (const target of due) {
    const request = delivers === "with-build" ? target.request : fromCache(target.request);
    const update = await tryOn(target, async (each) =>
      releaseStaged(scope, await resumePush(scope.watched, each, request)),
    );
    resumed.push(update);
    // A refusal ends the attempt before anything more is pushed.
    if (update.trouble instanceof Error) return withUpdates(scope, built, resumed);
  }
  const soFar = await exportAll(scope, built, resumed);
  const users = dueIn(soFar).filter(({ status, isOnlyLinked }) => status === "built" && !isOnlyLinked);
  const links = linksAmong(dueIn(soFar), users).filter(({ isOnlyLinked }) => isOnlyLinked);
  return withEarlierSteps(withStatus(soFar, links, "built"), built);
}

/** A registry that is down must not hold up the verdict. */
const NOTE_SECONDS = 3;

/** A build can fail before the registry has said what its tags name. Without that, a retry could not spare a newer push. */
export async function noteTagsForRetry({ session, settings }: Scope, soFar: SoFar): Promise<SoFar> {
  if (!settings.verifyPush || !soFar.failures.some(({ diagnosis }) => diagnosis.failure.owner === "platform"))
    return soFar;
  const limited = withTimeLimit(session, NOTE_SECONDS);
  const noting = dueIn(soFar)
    .filter(awaitsFirstPush)
    .map((target) => noteTags(limited, target));
  return { ...soFar, targets: withTargets(soFar.targets, await Promise.all(noting)) };
}

function withStatus(soFar: SoFar, some: readonly Target[], status: Target["status"]): SoFar {
  const changed = some.map((target) => ({ ...target, status }));
  return { ...soFar, targets: withTargets(soFar.targets, changed) };
}

async function exportAll(scope: Scope, built: SoFar, resumed: readonly Resumed[]): Promise<SoFar> {
  const { watched, limited, settings } = scope;
  const requests: Builds = new Map(resumed.flatMap(({ target, request }) => (request ? [[target.name, request]] : [])));
  if (!resumed.some(({ target, request }) => request && !target.isOnlyLinked)) {
    const transcript =
      built.transcript ?? resumed.find(({ target }) => target.pushing)?.target.pushing?.transcript ?? null;
    return withUpdates(scope, { ...built, transcript }, resumed);
  }

  const ready = resumed.map(({ target }) => target);
  const running = runJob(scope, { ...built, targets: withTargets(built.targets, ready) }, requests);
  const tags = watchTags(limited, settings.verifyPush ? dueIn(built) : []);
  const { run, soFar: exported } = await running;
  const ran = { ...exported, ranToDeliver: run.transcript?.steps.filter(madeLayer) ?? [] };
  const recorded: (Update & { request: BuildRequest })[] = [];
  for (const [name, request] of requests) {
    const [target, build] = [targetNamed(ran.targets, name), run.builds.get(name)];
    if (build && !target.isOnlyLinked)
      recorded.push({ ...(await tryOn(target, (each) => recordPushes(watched, each, request, build))), request });
  }
  tags.stop();

  const updates: Update[] = resumed.filter(({ trouble }) => trouble);
  for (const { trouble, request, ...sent } of recorded) {
    const target = tags.noted(sent.target);
    if (!trouble) updates.push(await tryOn(target, (each) => complete(watched, each, request)));
    else {
      // For the retry, if the registry was not asked or did not answer when the build began.
      const noted = target.pushing ? await noteTags(watched, target) : target;
      // Bake stops every target when one fails, so a failed build is the run's to explain.
      updates.push({ target: noted, trouble: trouble === run.builds.get(target.name) ? undefined : trouble });
    }
  }

  const delivered = updates.map(({ target }) => target);
  const soFar = { ...ran, targets: withTargets(ran.targets, delivered) };
  // What is known of a push can clear the failure of its build.
  const isCleared = recorded.some(({ target, trouble }) => target.name === run.failed?.target && !trouble);
  const judged = isCleared ? soFar : await withFailedRun(scope, soFar, run);
  return unlessOnlyCacheFailed(scope, judged, requests) ?? withUpdates(scope, judged, updates);
}

/** For a target whose build has succeeded. */
async function complete(session: Session, built: Target, request: BuildRequest): Promise<Update> {
  // A tag that an earlier attempt pushed has left the request, but the loaded image must still get it.
  const builtTags = loadedTagsOf(request);
  for (const tag of namesOf(deliveriesOf(built, "load")).filter((name) => !builtTags.includes(name))) {
    // Verification names a tag that could not be restored.
    await tagImage(session, builtTags[0] ?? "", tag).catch(() => {});
  }
  const { target, trouble } = await alignDigests(session, built);
  return trouble ? { target, trouble } : { target: withLoads({ ...target, status: "built" }, { state: "unverified" }) };
}

/** A target whose tags are all pushed is built, even if the export of its cache then fails. Null for any other end. */
function unlessOnlyCacheFailed({ limited }: Scope, soFar: SoFar, requests: Builds): SoFar | null {
  const [failed] = soFar.failures;
  const request = failed && requests.get(failed.target);
  if (!request || limited.signal.aborted) return null;
  const target = targetNamed(soFar.targets, failed.target);
  if (!target.pushing || !isPushed(target) || hasOtherOutputs(target)) return null;
  if (asksToPush(request) && !isInCacheExport(failed.diagnosis)) return null;
  return { ...withStatus(soFar, [target], "built"), failures: [], failedCacheExport: failed };
}
