// The stages that read the layers' files before delivery, and before a failure is taken at its word.
import { type Target, targetNamed } from "../../job/target.ts";
import { blameTheEngine, checkContents, describeUnrecorded, recordChecksums } from "../../verify/verify-contents.ts";
import { damageCouldCause } from "../../verify/when-to-check.ts";
import { showEarly } from "./for-user.ts";
import { replaceDoubted } from "./replace-doubted.ts";
import { dueIn, type Scope, type SoFar, type TargetFailure } from "./result.ts";

/** A step that is in doubt cannot be checked, so its target is built once more. Those that were are `uncached`. */
export async function check(scope: Scope, built: SoFar, uncached: readonly string[] = []): Promise<SoFar> {
  const { limited, checks, settings } = scope;
  const { plan, transcript, foresight } = built;
  const [failed, ...beside] = built.failures;
  const isWanted = plan.checksLayers || (foresight && foresight.expects !== "new-builder");
  if (!isWanted || !transcript || (failed && !mayBeDamage(scope, failed))) return built;

  const doubted: Target[] = [];
  const onWait = failed && (await showEarly(scope, built, failed));
  const occasion = { failed: failed?.diagnosis, onWait, isTested: settings.test !== null };
  const targets = failed ? [targetNamed(built.targets, failed.target)] : dueIn(built);
  for (const target of targets) {
    // It had its check before another target was built again.
    if (!failed && checks.found.get(target.name)?.isInDoubt === false) continue;
    const metadata = built.provenances.get(target.name);
    const found = await checkContents(limited, checks, target, transcript, { ...occasion, metadata });
    const diagnosis = blameTheEngine(found.damage, failed?.diagnosis ?? null);
    if (diagnosis)
      return { ...built, failures: [{ target: target.name, diagnosis, damagedLayers: found.damage }, ...beside] };
    if (!failed) limited.signal.throwIfAborted();
    if (!found.isInDoubt) continue;
    if (!uncached.includes(target.name)) doubted.push(target);
    else if (checks.when === "always") limited.log.warn(`${describeUnrecorded(found)}. It was not checked.`);
  }
  if (doubted.length > 0) {
    onWait?.();
    const replaced = await replaceDoubted(scope, built, doubted, uncached);
    return replaced ? check(scope, replaced.rebuilt, replaced.uncached) : built;
  }
  // A test or an output may write into a context, and the steps are then no longer cached.
  for (const target of targets) await recordChecksums(limited, checks, target, transcript, occasion);
  return { ...built, failures: failed ? [{ ...failed, damagedLayers: [] }, ...beside] : [] };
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

function mayBeDamage({ limited }: Scope, { diagnosis, damagedLayers }: TargetFailure): boolean {
  return !damagedLayers && !limited.signal.aborted && damageCouldCause(limited, diagnosis);
}

export function isDamage({ diagnosis }: TargetFailure): boolean {
  return diagnosis.failure.reason === "cache-corrupt";
}
