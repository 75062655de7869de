// The stages that spare `auto` a second run of Docker where no layer needs reading.
import { madeLayer } from "../../health/contents/checkpoints.ts";
import { withRequests } from "../../job/target.ts";
import { onlyEvaluates } from "../../request/exports.ts";
import { contentsOf } from "../../verify/checks.ts";
import { foresee, rememberBuilds } from "../../verify/foresee.ts";
import { canRunTwice, rememberRerun } from "../../verify/second-run.ts";
import { withSwappedMounts } from "../../verify/swapped-mounts.ts";
import { givesFiles } from "../../verify/when-to-check.ts";
import { isDamage } from "./check.ts";
import { dueIn, type Scope, type SoFar } from "./result.ts";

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

/** The run that delivered used only layers that had had their check, or needed none. */
export function wasForeseen({ plan, foresight, transcript, ranToDeliver }: SoFar): boolean {
  if (ranToDeliver.length > 0) return false;
  if (plan.delivers !== "with-build") return true;
  return foresight?.expects === "cached" && foresight.builders.every((name) => name === transcript?.builder?.name);
}

/** Comes last. It leaves what the next job's `lookAhead` goes by. */
export async function prepareLaterChecks(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { limited, checks } = scope;
  const { plan, foresight, transcript, failures } = soFar;
  if (!transcript || failures.some(isDamage)) return soFar;
  // An ADD of a URL ends as done in every run.
  const hasRerun = plan.delivers === "after-build" && soFar.ranToDeliver.some(({ phase }) => phase === "run");
  if (hasRerun) rememberRerun(checks, dueIn(soFar));

  const isRepeat = plan.delivers === "with-build" && wasForeseen(soFar);
  const builds = dueIn(soFar).flatMap((target) => {
    const inputs = foresight?.inputs.get(target.name);
    const hasNewLayers = (target.transcript ?? transcript).steps.some(madeLayer);
    if (!inputs || target.status !== "finished" || isRepeat) return [];
    const isSettled = givesFiles(target.request) && !hasNewLayers && checks.found.get(target.name)?.unread.length === 0;
    const contents = isSettled ? contentsOf(checks, target.name) : undefined;
    return [[inputs, { isExported: target.deliveries.length > 0 || target.isOnlyLinked === true, contents }] as const];
  });
  if (builds.length > 0 && !limited.signal.aborted) await rememberBuilds(limited, checks, transcript.builder, builds);
  return soFar;
}
