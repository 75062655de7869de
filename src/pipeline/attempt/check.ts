// The stages that read the layers' files: before delivery, and before a failure is taken at its word.
import { wasDownloaded } from "../../health/contents/checkpoints.ts";
import { type Target, targetNamed, withDeliveries, withRequests, withTargets } from "../../job/target.ts";
import type { Step } from "../../log/transcript.ts";
import { onlyEvaluates } from "../../request/exports.ts";
import { hasOwnCacheMounts, withOwnCacheMounts } from "../../request/no-cache.ts";
import { buildArgsOf } from "../../request/request.ts";
import { contentsOf } from "../../verify/checks.ts";
import { foresee, rememberBuilds } from "../../verify/foresee.ts";
import { blameTheEngine, checkContents, describeUnrecorded, recordChecksums } from "../../verify/verify-contents.ts";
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
  const foresight = await foresee(limited, checks, due);
  const waits = foresight.expects === "reuse" && plan.delivers === "with-build";
  return { ...soFar, foresight, plan: waits ? { ...plan, delivers: "after-build" } : plan };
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

  // `no-cache` would empty the cache mounts that others share, so those are swapped first. That gives their steps other
  // cache keys. The mounts' name stays the same, so that later jobs find these steps, with their checksums.
  const swapped = doubted.filter(({ request }) => transcript.steps.some(hasCacheMount) && !hasOwnCacheMounts(request));
  const targets = withRequests(built.targets, ({ request, name }) =>
    swapped.some((each) => each.name === name)
      ? withOwnCacheMounts(request, `checked-${buildArgsOf(request).BUILDKIT_CACHE_MOUNT_NS ?? ""}`)
      : request,
  );
  onWait?.();
  for (const target of doubted) {
    const found = checks.found.get(target.name);
    const how = swapped.includes(target) ? "with other cache mounts" : "without the cache";
    if (found) limited.log.info(`${describeUnrecorded(found)}. Building again ${how}.`);
  }
  const names = [...uncached, ...doubted.flatMap((target) => (swapped.includes(target) ? [] : target.name))];
  return check(scope, await build(scope, { ...built, targets, failures: [] }, names), names);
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

/** The same inputs can still make steps run, as when a base image has moved. The image has left by then. */
export async function checkUnforeseen(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { plan, transcript, foresight } = soFar;
  if (foresight?.expects !== "cached" || plan.delivers !== "with-build" || !transcript?.steps.some(hasRun))
    return soFar;
  const found = await damagedAmong(scope, soFar, dueIn(soFar), false);
  const failures = found.flatMap(({ target, damage }): TargetFailure[] => {
    const diagnosis = blameTheEngine(damage, null);
    return diagnosis ? [{ target: target.name, diagnosis, damagedLayers: damage }] : [];
  });
  return { ...withUndone(soFar, found), failures: [...failures.slice(0, 1), ...soFar.failures] };
}

/** A `COPY --link` ends as done even when it is cached. */
function hasRun(step: Step): boolean {
  const isLinked = step.instruction?.link || step.instruction?.flags.some((flag) => flag.startsWith("--link"));
  return step.status === "done" && (step.phase === "run" || step.phase === "copy") && !isLinked && !wasDownloaded(step);
}

/** Targets share layers, so one that was delivered beside a damaged one, or in an earlier attempt, may hold the same damage. */
export async function checkDelivered(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const [first, ...beside] = soFar.failures;
  if (scope.checks.when === "never" || first?.diagnosis.failure.reason !== "cache-corrupt") return soFar;
  const others = soFar.targets.filter(({ name }) => name !== first.target);
  const found = await damagedAmong(scope, soFar, others, true);
  if (found.length === 0) return soFar;
  const damagedLayers = [...(first.damagedLayers ?? []), ...found.flatMap(({ damage }) => damage)];
  return { ...withUndone(soFar, found), failures: [{ ...first, damagedLayers }, ...beside] };
}

async function damagedAmong({ limited, checks }: Scope, soFar: SoFar, some: readonly Target[], isSuspect: boolean) {
  const found = [];
  for (const target of some.filter(({ status }) => status === "built" || status === "finished")) {
    const transcript = target.transcript ?? soFar.transcript;
    const damage = transcript ? (await checkContents(limited, checks, target, transcript, { isSuspect })).damage : [];
    if (damage.length > 0) found.push({ target, damage });
  }
  return found;
}

/** They are built and delivered again. */
function withUndone(soFar: SoFar, found: readonly { target: Target }[]): SoFar {
  const undone = found.map(({ target }) =>
    withDeliveries({ ...target, status: "pending", pushing: undefined }, target.deliveries, () => ({
      state: "failed",
    })),
  );
  return { ...soFar, targets: withTargets(soFar.targets, undone) };
}

/** Comes last. It leaves what makes the next job's check possible, or needless. */
export async function prepareLaterChecks({ limited, checks }: Scope, soFar: SoFar): Promise<SoFar> {
  const { plan, foresight, transcript, failures } = soFar;
  if (!transcript || failures.some(({ diagnosis }) => diagnosis.failure.reason === "cache-corrupt")) return soFar;
  for (const target of dueIn(soFar)) if (!limited.signal.aborted) await recordChecksums(limited, checks, target);

  const wasForeseen = foresight?.expects === "cached" && plan.delivers === "with-build";
  const builds = dueIn(soFar).flatMap((target) => {
    const inputs = foresight?.inputs.get(target.name);
    const hasNewLayers = (target.transcript ?? transcript).steps.some(hasRun);
    if (!inputs || target.status !== "finished" || (wasForeseen && !hasNewLayers)) return [];
    const isSettled =
      givesFiles(target.request) && !hasNewLayers && checks.found.get(target.name)?.unchecked.length === 0;
    const contents = isSettled ? contentsOf(checks, target.name) : undefined;
    return [[inputs, { isExported: target.deliveries.length > 0 || target.isOnlyLinked === true, contents }] as const];
  });
  if (builds.length > 0 && !limited.signal.aborted) await rememberBuilds(limited, checks, transcript.builder, builds);
  return soFar;
}
