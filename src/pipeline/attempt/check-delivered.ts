// The stages that read the layers of images that have left already.
import { type Target, withDeliveries, withTargets } from "../../job/target.ts";
import { exportsFiles } from "../../request/exports.ts";
import { flagValues } from "../../request/request.ts";
import { unchangedAmong } from "../../verify/foresee.ts";
import { verifyLoadedContents } from "../../verify/loaded-contents.ts";
import { blameTheEngine, checkContents, recordChecksums } from "../../verify/verify-contents.ts";
import { isDamage } from "./check.ts";
import { wasForeseen } from "./look-ahead.ts";
import { dueIn, type Scope, type SoFar } from "./result.ts";

/** Steps can run in the run that delivers: with `no-cache`, or when a base or a branch has moved. The image has left by then. */
export async function checkUnforeseen(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { limited, checks } = scope;
  const { transcript, foresight } = soFar;
  if (!transcript || !foresight || foresight.expects === "new-builder" || wasForeseen(soFar)) return soFar;
  const built = dueIn(soFar).filter(({ status }) => status === "built");
  const cached = await stillCached(scope, soFar);
  for (const { name } of built.filter((target) => !cached.includes(target))) checks.contents.set(name, "skipped");
  const readable = built.filter((target) => cached.includes(target));
  for (const target of readable) {
    const { damage } = await checkContents(limited, checks, target, transcript, {});
    const diagnosis = blameTheEngine(damage, null);
    if (!diagnosis) continue;
    const failure = { target: target.name, diagnosis, damagedLayers: damage };
    return { ...withUndone(soFar, [target]), failures: [failure, ...soFar.failures] };
  }
  for (const target of readable) await recordChecksums(limited, checks, target, transcript);
  return soFar;
}

/** A test or an output may have written into a context. A check's own builds would then run the steps again, unseen. */
async function stillCached({ limited, settings }: Scope, soFar: SoFar): Promise<Target[]> {
  const due = dueIn(soFar);
  const writesFiles = ({ request }: Target) =>
    exportsFiles(request) || flagValues(request, "cache-to").some((value) => value.includes("dest="));
  const mayDiffer = settings.test || due.some(writesFiles);
  return mayDiffer && soFar.foresight ? unchangedAmong(limited, due, soFar.foresight) : due;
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

/** They are built and delivered again. */
function withUndone(soFar: SoFar, targets: readonly Target[]): SoFar {
  const undone = targets.map((target) =>
    withDeliveries({ ...target, status: "pending", pushing: undefined }, target.deliveries, () => ({
      state: "failed",
    })),
  );
  return { ...soFar, targets: withTargets(soFar.targets, undone) };
}
