// The stages that read the layers' files: before delivery, and before a failure is taken at its word.
import { type Target, targetNamed, withDeliveries, withRequests, withTargets } from "../../job/target.ts";
import type { Step } from "../../log/transcript.ts";
import { withOwnCacheMounts } from "../../request/no-cache.ts";
import { blameTheEngine, checkContents, describeUnrecorded } from "../../verify/verify-contents.ts";
import { damageCouldCause } from "../../verify/when-to-check.ts";
import { build } from "./build.ts";
import { dueIn, type Scope, type SoFar, type TargetFailure } from "./result.ts";

/** A step without checksums cannot be checked, so its target is built once more, `uncached`. */
export async function check(scope: Scope, built: SoFar, uncached: readonly string[] = []): Promise<SoFar> {
  const { limited, settings } = scope;
  const { plan, transcript } = built;
  const [failed, ...beside] = built.failures;
  if (!plan.checksLayers || !transcript || (failed && !mayBeDamage(scope, failed))) return built;

  const soundChains = [...built.soundChains];
  const doubted: Target[] = [];
  for (const target of failed ? [targetNamed(built.targets, failed.target)] : dueIn(built)) {
    const found = await checkContents(limited, target, transcript, failed?.diagnosis ?? null, settings.verifyContents);
    const diagnosis = blameTheEngine(found.damage, failed?.diagnosis ?? null);
    if (diagnosis)
      return { ...built, failures: [{ target: target.name, diagnosis, damagedLayers: found.damage }, ...beside] };
    if (!failed) limited.signal.throwIfAborted();
    soundChains.push(...found.soundChains);
    if (found.unrecorded.length === 0 || settings.verifyContents !== "always") continue;

    if (uncached.includes(target.name)) limited.log.warn(`${describeUnrecorded(found)}. It was not checked.`);
    else {
      limited.log.info(`${describeUnrecorded(found)}. Building again without the cache.`);
      doubted.push(target);
    }
  }
  if (doubted.length === 0)
    return { ...built, soundChains, failures: failed ? [{ ...failed, damagedLayers: [] }, ...beside] : [] };

  const targets = withRequests(built.targets, (target) =>
    doubted.includes(target) && transcript.steps.some(hasCacheMount)
      ? withOwnCacheMounts(target.request)
      : target.request,
  );
  const names = [...uncached, ...doubted.map(({ name }) => name)];
  return check(scope, await build(scope, { ...built, targets, soundChains, failures: [] }, names), names);
}

function hasCacheMount({ instruction }: Step): boolean {
  return instruction?.flags.some((flag) => /^--mount=.*type=cache/.test(flag)) ?? false;
}

function mayBeDamage({ limited }: Scope, { diagnosis, damagedLayers }: TargetFailure): boolean {
  return !damagedLayers && !limited.signal.aborted && damageCouldCause(limited, diagnosis);
}

/** A failure stays as it is, unless the layers that it happened on are damaged. */
export async function checkBeforeBlaming(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { limited, settings } = scope;
  const { plan, targets, transcript } = soFar;
  const when = settings.verifyContents;
  if (when === "never" || !transcript) return soFar;

  const failures: TargetFailure[] = [];
  for (const failed of soFar.failures) {
    const target = targetNamed(targets, failed.target);
    const found =
      mayBeDamage(scope, failed) && (await checkContents(limited, target, transcript, failed.diagnosis, when));
    const diagnosis = (found && blameTheEngine(found.damage, failed.diagnosis)) || failed.diagnosis;
    failures.push(found ? { ...failed, diagnosis, damagedLayers: found.damage } : failed);
  }
  const [first, ...beside] = failures;
  if (first?.diagnosis.failure.reason !== "cache-corrupt" || plan.checksLayers) return { ...soFar, failures };

  // Targets share layers, so one that was built beside a damaged one may hold the same damage. It is then built again.
  const damagedLayers = [...(first.damagedLayers ?? [])];
  const spoiled: Target[] = [];
  for (const target of targets.filter(({ status }) => status === "built")) {
    const { damage } = await checkContents(limited, target, transcript, null, when);
    const unbuilt: Target = { ...target, status: "pending", pushing: undefined };
    if (damage.length > 0) spoiled.push(withDeliveries(unbuilt, target.deliveries, () => ({ state: "failed" })));
    damagedLayers.push(...damage);
  }
  return { ...soFar, targets: withTargets(targets, spoiled), failures: [{ ...first, damagedLayers }, ...beside] };
}
