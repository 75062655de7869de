// The stages that read the layers' files: before delivery, and before a failure is taken at its word.
import { madeLayer } from "../../health/contents/checkpoints.ts";
import { type Target, targetNamed, withDeliveries, withRequests, withTargets } from "../../job/target.ts";
import type { Step } from "../../log/transcript.ts";
import { exportsFiles, onlyEvaluates } from "../../request/exports.ts";
import { withOwnCacheMounts } from "../../request/no-cache.ts";
import { flagValues } from "../../request/request.ts";
import { contentsOf } from "../../verify/checks.ts";
import { foresee, rememberBuilds, unchangedAmong } from "../../verify/foresee.ts";
import { canRunTwice, rememberRerun } from "../../verify/second-run.ts";
import { mountsToSwapIn, rememberSwap, withSwappedMounts } from "../../verify/swapped-mounts.ts";
import {
  blameTheEngine,
  checkContents,
  describeUnrecorded,
  markReadLayers,
  recordChecksums,
  verifyLoadedContents,
} from "../../verify/verify-contents.ts";
import { damageCouldCause, givesFiles } from "../../verify/when-to-check.ts";
import { build } from "./build.ts";
import { showEarly } from "./for-user.ts";
import { dueIn, type Scope, type SoFar, type TargetFailure } from "./result.ts";

/** With `auto`, the build comes before its delivery only if a layer may need reading in between. */
export async function lookAhead({ limited, checks }: Scope, soFar: SoFar): Promise<SoFar> {
  const { plan } = soFar;
  const due = dueIn(soFar);
  if (checks.when !== "auto" || plan.checksLayers || soFar.failures.length > 0) return soFar;
  // A push that is being finished has had its check.
  if (due.every(({ request, pushing }) => onlyEvaluates(request) || pushing)) return soFar;
  // Later attempts have these requests already, or those that a remedy has made of them.
  const targets =
    plan.number > 1 ? soFar.targets : withRequests(soFar.targets, (target) => withSwappedMounts(checks, target));
  const foresight = await foresee(limited, checks, dueIn({ ...soFar, targets }));
  const waits =
    foresight.expects === "reuse" && plan.delivers === "with-build" && due.every((each) => canRunTwice(checks, each));
  return { ...soFar, targets, foresight, plan: waits ? { ...plan, delivers: "after-build" } : plan };
}

/** A step that is in doubt cannot be checked, so its target is built once more. Those that were are `uncached`. */
export async function check(scope: Scope, built: SoFar, uncached: readonly string[] = []): Promise<SoFar> {
  const { limited, checks, settings } = scope;
  const { plan, transcript, foresight } = built;
  const [failed, ...beside] = built.failures;
  const isWanted = plan.checksLayers || (foresight && foresight.expects !== "new-builder");
  if (!isWanted || !transcript || (failed && !mayBeDamage(scope, failed))) return built;

  const doubted: Target[] = [];
  const onWait = failed && (await showEarly(scope, built, failed));
  for (const target of failed ? [targetNamed(built.targets, failed.target)] : dueIn(built)) {
    // It had its check before another target was built again.
    if (!failed && checks.found.get(target.name)?.isInDoubt === false) continue;
    const metadata = built.provenances.get(target.name);
    const occasion = { failed: failed?.diagnosis, onWait, metadata, isTested: settings.test !== null };
    const found = await checkContents(limited, checks, target, transcript, occasion);
    const diagnosis = blameTheEngine(found.damage, failed?.diagnosis ?? null);
    if (diagnosis)
      return { ...built, failures: [{ target: target.name, diagnosis, damagedLayers: found.damage }, ...beside] };
    if (!failed) limited.signal.throwIfAborted();
    if (!found.isInDoubt) continue;
    if (!uncached.includes(target.name)) doubted.push(target);
    else if (checks.when === "always") limited.log.warn(`${describeUnrecorded(found)}. It was not checked.`);
  }
  if (doubted.length === 0) return { ...built, failures: failed ? [{ ...failed, damagedLayers: [] }, ...beside] : [] };

  onWait?.();
  return replaceDoubted(scope, built, doubted, uncached);
}

async function replaceDoubted(
  scope: Scope,
  built: SoFar,
  doubted: readonly Target[],
  uncached: readonly string[],
): Promise<SoFar> {
  const { limited, checks } = scope;
  const steps = built.transcript?.steps ?? [];
  const mounts = steps.some(hasCacheMount) ? await mountsToSwapIn(limited, doubted) : null;
  const again = mounts?.areNew === false ? "on the cache mounts of an earlier such build" : "without the cache";
  const reasons = doubted.flatMap(({ name }) => checks.found.get(name) ?? []).map(describeUnrecorded);
  for (const reason of reasons) limited.log.info(`${reason}. Building again ${again}.`);

  const targets = withRequests(built.targets, (target) =>
    mounts && doubted.includes(target) ? withOwnCacheMounts(target.request, mounts.id) : target.request,
  );
  const names = mounts?.areNew === false ? uncached : [...uncached, ...doubted.map(({ name }) => name)];
  const rebuilt = await build(scope, { ...built, targets, failures: [] }, names);
  const [failed] = rebuilt.failures;
  if (failed && checks.when === "auto" && noLongerBuilds(failed, steps)) {
    const step = failed.diagnosis.step?.name;
    limited.log.warn(`${step} fails without the cache, so its cached result is used, and was not checked.`);
    return built;
  }
  if (mounts) rememberSwap(checks, doubted, mounts.id);
  return check(scope, rebuilt, names);
}

/** As when a package has been withdrawn. That is no sign of damage, and Docker alone would not have run the step. */
function noLongerBuilds({ diagnosis: { failure, step } }: TargetFailure, earlier: readonly Step[]): boolean {
  const wasCached = earlier.some(({ name, status }) => name === step?.name && status === "cached");
  return wasCached && failure.owner === "app" && failure.transient !== true;
}

function hasCacheMount({ instruction }: Step): boolean {
  return instruction?.flags.some((flag) => /^--mount=.*type=cache/.test(flag)) ?? false;
}

function mayBeDamage({ limited }: Scope, { diagnosis, damagedLayers }: TargetFailure): boolean {
  return !damagedLayers && !limited.signal.aborted && damageCouldCause(limited, diagnosis);
}

/** A failure stays as it is, unless the layers that it happened on are damaged. */
export async function checkBeforeBlaming(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { limited, checks } = scope;
  const { targets, transcript } = soFar;
  if (checks.when === "never" || !transcript) return soFar;

  const failures: TargetFailure[] = [];
  for (const failed of soFar.failures) {
    const target = targetNamed(targets, failed.target);
    const occasion = async () => ({ failed: failed.diagnosis, onWait: await showEarly(scope, soFar, failed) });
    const found =
      mayBeDamage(scope, failed) && (await checkContents(limited, checks, target, transcript, await occasion()));
    const diagnosis = (found && blameTheEngine(found.damage, failed.diagnosis)) || failed.diagnosis;
    failures.push(found ? { ...failed, diagnosis, damagedLayers: found.damage } : failed);
  }
  return { ...soFar, failures };
}

/** A test or an output may have written into a context. A check's own builds would then run the steps again, unseen. */
async function stillCached({ limited, settings }: Scope, soFar: SoFar): Promise<Target[]> {
  const due = dueIn(soFar);
  const writesFiles = ({ request }: Target) =>
    exportsFiles(request) || flagValues(request, "cache-to").some((value) => value.includes("dest="));
  const mayDiffer = settings.test || due.some(writesFiles);
  return mayDiffer && soFar.foresight ? unchangedAmong(limited, due, soFar.foresight) : due;
}

/** Steps can run in the run that delivers: with `no-cache`, or when a base or a branch has moved. The image has left by then. */
export async function checkUnforeseen(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { limited, checks } = scope;
  const { transcript, foresight } = soFar;
  if (!transcript || !foresight || foresight.expects === "new-builder" || wasForeseen(soFar)) return soFar;
  const cached = await stillCached(scope, soFar);
  for (const target of dueIn(soFar).filter(({ status }) => status === "built")) {
    if (!cached.includes(target)) {
      checks.contents.set(target.name, "skipped");
      continue;
    }
    const { damage } = await checkContents(limited, checks, target, transcript, {});
    const diagnosis = blameTheEngine(damage, null);
    if (!diagnosis) continue;
    const failure = { target: target.name, diagnosis, damagedLayers: damage };
    return { ...withUndone(soFar, [target]), failures: [failure, ...soFar.failures] };
  }
  return soFar;
}

/** The run that delivered used only layers that had had their check, or needed none. */
function wasForeseen({ plan, foresight, transcript, ranToDeliver }: SoFar): boolean {
  if (ranToDeliver.length > 0) return false;
  if (plan.delivers !== "with-build") return true;
  return foresight?.expects === "cached" && foresight.builders.every((name) => name === transcript?.builder?.name);
}

/** Targets share layers, so one that was delivered beside a damaged one, or in an earlier attempt, may hold the same damage. */
export async function checkDelivered({ limited, checks }: Scope, soFar: SoFar): Promise<SoFar> {
  const [first, ...beside] = soFar.failures;
  if (soFar.failures.some(isDamage)) checks.memory.forget();
  if (checks.when === "never" || !first || !isDamage(first)) return soFar;
  const isInDaemon = first.diagnosis.failure.kind === "load";
  const damagedLayers = [...(first.damagedLayers ?? [])];
  const spoiled: Target[] = [];
  for (const target of soFar.targets.filter(({ status }) => status === "built" || status === "finished")) {
    const transcript = target.transcript ?? soFar.transcript;
    if (target.name === first.target || !transcript || limited.signal.aborted) continue;
    const damage = isInDaemon
      ? ((await verifyLoadedContents(limited, checks, target, { isSuspect: true })).trouble?.damagedLayers ?? [])
      : (await checkContents(limited, checks, target, transcript, { isSuspect: true })).damage;
    if (damage.length > 0) spoiled.push(target);
    damagedLayers.push(...damage);
  }
  return spoiled.length === 0
    ? soFar
    : { ...withUndone(soFar, spoiled), failures: [{ ...first, damagedLayers }, ...beside] };
}

function isDamage({ diagnosis }: TargetFailure): boolean {
  return diagnosis.failure.reason === "cache-corrupt";
}

/** They are built and delivered again. */
function withUndone(soFar: SoFar, targets: readonly Target[]): SoFar {
  const undone = targets.map((target) =>
    withDeliveries({ ...target, status: "pending", pushing: undefined }, target.deliveries, () => ({
      state: "failed",
    })),
  );
  return { ...soFar, targets: withTargets(soFar.targets, undone) };
}

/** Comes last. It leaves what makes the next job's check possible, or needless. */
export async function prepareLaterChecks(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { limited, checks } = scope;
  const { plan, foresight, transcript, failures } = soFar;
  if (!transcript || failures.some(isDamage)) return soFar;
  // An ADD of a URL ends as done in every run.
  const hasRerun = plan.delivers === "after-build" && soFar.ranToDeliver.some(({ phase }) => phase === "run");
  if (hasRerun) rememberRerun(checks, dueIn(soFar));
  for (const target of checks.found.size > 0 ? await stillCached(scope, soFar) : []) {
    if (!limited.signal.aborted) await markReadLayers(limited, checks, target);
    if (!limited.signal.aborted) await recordChecksums(limited, checks, target);
  }

  const isRepeat = plan.delivers === "with-build" && wasForeseen(soFar);
  const builds = dueIn(soFar).flatMap((target) => {
    const inputs = foresight?.inputs.get(target.name);
    const hasNewLayers = (target.transcript ?? transcript).steps.some(madeLayer);
    if (!inputs || target.status !== "finished" || isRepeat) return [];
    const isSettled =
      givesFiles(target.request) && !hasNewLayers && checks.found.get(target.name)?.unchecked.length === 0;
    const contents = isSettled ? contentsOf(checks, target.name) : undefined;
    return [[inputs, { isExported: target.deliveries.length > 0 || target.isOnlyLinked === true, contents }] as const];
  });
  if (builds.length > 0 && !limited.signal.aborted) await rememberBuilds(limited, checks, transcript.builder, builds);
  return soFar;
}
