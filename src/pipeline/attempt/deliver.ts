// Loads, pushes and writes the outputs: it resumes earlier pushes, runs Docker for what is left, and notes what arrived.
import type { Session } from "../../core/session.ts";
import { isInCacheExport } from "../../diagnose/diagnosis.ts";
import { tagImage } from "../../docker/images.ts";
import { madeLayer } from "../../health/contents/checkpoints.ts";
import {
  asBuilt,
  deliveriesOf,
  hasOtherOutputs,
  isPushed,
  linksAmong,
  namesOf,
  type Target,
  targetNamed,
} from "../../job/target.ts";
import { tryOn, type Update } from "../../job/update.ts";
import { alignDigests, type Resumed, resumePush } from "../../push/one-digest.ts";
import { recordPushes } from "../../push/record.ts";
import { asksToPush, loadedTagsOf } from "../../request/exports.ts";
import type { BuildRequest, Builds } from "../../request/request.ts";
import { fromCache, runJob, withEarlierSteps } from "./build.ts";
import { withFailedRun, withUpdates } from "./failures.ts";
import { dueIn, type Scope, type SoFar, withChanged } from "./result.ts";
import { releaseStaged } from "./staged.ts";

export async function deliver(scope: Scope, built: SoFar): Promise<SoFar> {
  const { delivers } = built.plan;
  const due = dueIn(built);
  if (built.failures.length > 0) return built;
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

/** Notes what the tags named before the attempt, and gives all tags of a built target one digest. */
export async function settlePushes(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const mayBeRetried = soFar.failures.some(({ diagnosis }) => diagnosis.failure.owner === "platform");
  const noted = await Promise.all(dueIn(soFar).map((target) => scope.tags.noted(target, mayBeRetried)));
  const updates: Update[] = [];
  for (const built of noted.filter(({ status }) => status === "built")) {
    const { target, trouble } = await tryOn(built, (each) => alignDigests(scope.watched, each));
    updates.push({ target: trouble ? { ...target, status: "pending" } : target, trouble });
  }
  return withUpdates(scope, withChanged(soFar, noted), updates);
}

function withStatus(soFar: SoFar, some: readonly Target[], status: Target["status"]): SoFar {
  return withChanged(
    soFar,
    some.map((target) => ({ ...target, status })),
  );
}

async function exportAll(scope: Scope, built: SoFar, resumed: readonly Resumed[]): Promise<SoFar> {
  const { watched } = scope;
  const requests: Builds = new Map(resumed.flatMap(({ target, request }) => (request ? [[target.name, request]] : [])));
  if (!resumed.some(({ target, request }) => request && !target.isOnlyLinked)) {
    const transcript =
      built.transcript ?? resumed.find(({ target }) => target.pushing)?.target.pushing?.transcript ?? null;
    return withUpdates(scope, { ...built, transcript }, resumed);
  }

  const ready = resumed.map(({ target }) => target);
  const { run, soFar: ran } = await runJob(scope, withChanged(built, ready), requests);
  const updates: Update[] = resumed.filter(({ trouble }) => trouble);
  for (const [name, request] of requests) {
    const [exported, build] = [targetNamed(ran.targets, name), run.builds.get(name)];
    if (!build || exported.isOnlyLinked) continue;
    const { target, trouble } = await tryOn(exported, (each) => recordPushes(watched, each, request, build));
    // Bake stops every target when one fails, so a failed build is the run's to explain.
    if (trouble) updates.push({ target, trouble: trouble === build ? undefined : trouble });
    else updates.push({ target: await complete(watched, target, request) });
  }

  const delivered = updates.map(({ target }) => target);
  const soFar = { ...withChanged(ran, delivered), ranToDeliver: run.transcript?.steps.filter(madeLayer) ?? [] };
  // What is known of a push can clear the failure of its build.
  const isCleared = delivered.some(({ name, status }) => name === run.failed?.target && status === "built");
  const judged = isCleared ? soFar : await withFailedRun(scope, soFar, run);
  return unlessOnlyCacheFailed(scope, judged, requests) ?? withUpdates(scope, judged, updates);
}

/** For a target whose build has succeeded. */
async function complete(session: Session, built: Target, request: BuildRequest): Promise<Target> {
  // A tag that an earlier attempt pushed has left the request, but the loaded image must still get it.
  const builtTags = loadedTagsOf(request);
  for (const tag of namesOf(deliveriesOf(built, "load")).filter((name) => !builtTags.includes(name))) {
    // Verification names a tag that could not be restored.
    await tagImage(session, builtTags[0] ?? "", tag).catch(() => {});
  }
  return asBuilt(built);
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
