// A reused step without checksums cannot be checked. Where it may well be damaged, it is built once more.
import { type Target, withRequests } from "../../job/target.ts";
import type { Step } from "../../log/transcript.ts";
import { withOwnCacheMounts } from "../../request/no-cache.ts";
import { mountsToSwapIn, rememberSwap } from "../../verify/swapped-mounts.ts";
import { describeUnrecorded } from "../../verify/verify-contents.ts";
import { build } from "./build.ts";
import type { Scope, SoFar, TargetFailure } from "./result.ts";

/** `uncached` names the targets that are built without the cache. Null when the cached steps have to stay. */
export async function replaceDoubted(
  scope: Scope,
  built: SoFar,
  doubted: readonly Target[],
  uncached: readonly string[],
): Promise<{ rebuilt: SoFar; uncached: readonly string[] } | null> {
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
    return null;
  }
  if (mounts) rememberSwap(checks, doubted, mounts.id);
  return { rebuilt, uncached: names };
}

/** As when a package has been withdrawn. That is no sign of damage, and Docker alone would not have run the step. */
function noLongerBuilds({ diagnosis: { failure, step } }: TargetFailure, earlier: readonly Step[]): boolean {
  const wasCached = earlier.some(({ name, status }) => name === step?.name && status === "cached");
  return wasCached && failure.owner === "app" && failure.transient !== true;
}

function hasCacheMount({ instruction }: Step): boolean {
  return instruction?.flags.some((flag) => /^--mount=.*type=cache/.test(flag)) ?? false;
}
