import { type Watchdog, type WatchedSession, watchSilence } from "../build/watch-silence.ts";
import { type Session, withTimeLimit } from "../core/session.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import type { WatchedDisk } from "../docker/disk/disk-space.ts";
import { watchDisks } from "../docker/disk/watch-disks.ts";
import type { FoundLayer } from "../health/contents/result.ts";
import { deliveriesOf, type Job, type Reach, type Target, type Targets } from "../job/job.ts";
import type { Transcript } from "../log/transcript.ts";
import { type ContentCheckTime, damageCouldCause } from "../verify/when-to-check.ts";
import { cancellation, failureOf } from "./failure-of.ts";
import { buildsBeforeLooking, lacksOnlyItsCache, noteTagsBesideBuild } from "./pushes.ts";
import type { Settings } from "./settings.ts";
import { verifyTargets } from "./verify-targets.ts";

export interface FailedTarget extends Partial<Reach> {
  target: Target;
  /** Not yet redacted. */
  diagnosis: Diagnosis;
  tagWasTaken?: boolean;
  /** Set once the layers have been checked. */
  damagedLayers?: readonly FoundLayer[];
  /** The other targets that failed in the same attempt. */
  beside?: readonly FailedTarget[];
}

/** One run of the job, with its failure named. */
export interface Built {
  transcript: Transcript;
  failed: FailedTarget | null;
}

export interface AttemptResult {
  /** Null on success. */
  failed: FailedTarget | null;
  /** A build that failed only after its push, in the export of its cache. It is not worth another attempt. */
  failedCacheExport: Diagnosis | null;
  /** Null when the build could not start. */
  transcript: Transcript | null;
  watchedDisks: readonly WatchedDisk[];
  durationMs: number;
}

export interface AttemptMode {
  /** A check found damage in an earlier attempt. Docker may put that layer in place of a rebuilt one with the same digest. */
  afterDamage: boolean;
  /** `last` is once every target has built. */
  exports: "at-once" | "last" | "never";
  watchdog?: Watchdog | null;
}

/** For the targets that were built when the attempt's own time ran out. */
const LATE_VERIFY_SECONDS = 60;

/** Runs the job once for these targets, and verifies each one that it built. */
export async function runAttempt(
  session: Session,
  job: Job,
  targets: Targets,
  settings: Settings,
  { afterDamage, exports, watchdog }: AttemptMode,
): Promise<AttemptResult> {
  const startedAt = performance.now();
  const limit = settings.attemptTimeoutSeconds;
  const limited = limit === null ? session : withTimeLimit(session, limit);
  const watch = watchSilence(limited, settings.stallTimeoutSeconds, undefined, watchdog);
  const watched: WatchedSession = { ...limited, watch, signal: AbortSignal.any([limited.signal, watch.signal]) };
  let transcript: Transcript | null = null;
  let watchedDisks: readonly WatchedDisk[] = [];
  let failed: AttemptResult["failed"] = null;
  let failedCacheExport: Diagnosis | null = null;
  const unfinished = () => ({
    target: targets.find(isUnbuilt) ?? targets.find(({ status }) => status !== "finished") ?? targets[0],
    isOfNoTarget: true,
  });
  const whyStopped = async (some: readonly Target[]): Promise<FailedTarget> => {
    const stopped = watch.stopped();
    const id = stopped?.silences.find(({ step }) => step)?.step?.id;
    const name = transcript?.steps.find((step) => step.id === id)?.target;
    const target = [...some, ...job.targets].find((each) => each.name === name);
    const blamed = target ? { target } : unfinished();
    const { diagnoseStop } = await import("./diagnose-stop.ts");
    const seen = { stopped, transcript: target?.transcript ?? transcript };
    return { ...blamed, diagnosis: await diagnoseStop(session, blamed.target.request, settings, seen) };
  };
  const build = async (some: Targets): Promise<Built> => {
    const earlierParts = some.map((target) => target.transcript);
    const running = job.run(watched, some);
    // This also loads the API client and dials the daemon, which then costs verification no time.
    const stopWatching = watchDisks(limited);
    const stopNoting = settings.verifyPush ? noteTagsBesideBuild(limited, some) : null;
    const run = await running.finally(() => {
      stopNoting?.();
      watchedDisks = stopWatching();
    });
    transcript = run.transcript;
    if (!run.failed) return { transcript, failed: null };
    const { command, ...blamed } = run.failed;
    // What a stalled build has delivered still counts.
    if (watch.signal.aborted) return { transcript, failed: await whyStopped(some) };
    limited.signal.throwIfAborted();
    const { diagnoseBuild } = await import("./diagnose-build.ts");
    const first = { ...blamed, diagnosis: await diagnoseBuild(session, blamed.target.request, command) };
    if (!job.isBake) return { transcript, failed: first };
    const { failedBeside } = await import("./failed-beside.ts");
    const built = some.filter((target, index) => target.transcript !== earlierParts[index]);
    return { transcript, failed: { ...first, beside: await failedBeside(session, first, built) } };
  };

  for (const target of targets) forgetLastBuild(target);
  const when = settings.verifyContents;
  const checksFirst = when === "always" || (when === "on-failure" && afterDamage);
  const check = checksFirst ? { when, soundChains: [] } : null;
  try {
    ({ transcript, failed } =
      check || exports !== "at-once" || targets.some(buildsBeforeLooking)
        ? await (await import("./export-last.ts")).buildThenExport(limited, build, targets, check, exports !== "never")
        : await build(targets));
    if (failed && lacksOnlyItsCache(failed.target, failed.diagnosis)) {
      failed.target.status = "built";
      [failedCacheExport, failed] = [failed.diagnosis, null];
    }
    if (failed && when !== "never") {
      failed = await checkBeforeBlaming(limited, failed, transcript, when);
      const beside: FailedTarget[] = [];
      for (const other of failed.beside ?? []) beside.push(await checkBeforeBlaming(limited, other, transcript, when));
      failed = { ...failed, beside };
    }
    if (failed?.diagnosis.failure.reason === "cache-corrupt" && when === "on-failure" && !check) {
      failed = await checkFinishedBeside(limited, failed, targets, transcript);
    }
    const bad = await verifyTargets(session, limited, targets, settings, check);
    if (bad) failed = failed ? { ...failed, beside: [...(failed.beside ?? []), bad, ...(bad.beside ?? [])] } : bad;
  } catch (error) {
    const failure = failureOf(error);
    const target = targets.find(({ name }) => name === failure.target);
    const wasStopped = limited.signal.aborted || watch.signal.aborted;
    failed ??= wasStopped
      ? await whyStopped(targets)
      : { ...(target ? { target } : unfinished()), diagnosis: diagnosisOf(failure) };
    // What the other targets had delivered by then still counts.
    if (!session.signal.aborted && targets.some(isUnbuilt))
      await verifyTargets(session, withTimeLimit(session, LATE_VERIFY_SECONDS), targets, settings, check).catch(
        () => {},
      );
  }
  if (session.signal.aborted && failed && failed.diagnosis.failure.kind !== "cancelled")
    failed.diagnosis = diagnosisOf(cancellation());
  return { failed, failedCacheExport, transcript, watchedDisks, durationMs: Math.round(performance.now() - startedAt) };
}

function isUnbuilt({ status, isOnlyLinked }: Target): boolean {
  return status === "pending" && !isOnlyLinked;
}

/** The same failure, unless the layers that it happened on are damaged. */
async function checkBeforeBlaming(
  session: Session,
  failed: FailedTarget,
  transcript: Transcript,
  when: ContentCheckTime,
): Promise<FailedTarget> {
  const { target, diagnosis, damagedLayers } = failed;
  if (damagedLayers || !damageCouldCause(session, diagnosis)) return failed;
  const { blameTheEngine, checkContents } = await import("../verify/verify-contents.ts");
  const { damage } = await checkContents(session, target, transcript, diagnosis, when);
  return { ...failed, diagnosis: blameTheEngine(damage, diagnosis) ?? diagnosis, damagedLayers: damage };
}

/** Targets share layers, so one that finished beside a damaged one may hold the same damage. It is then built again. */
async function checkFinishedBeside(
  session: Session,
  failed: FailedTarget,
  targets: Targets,
  transcript: Transcript,
): Promise<FailedTarget> {
  const damagedLayers = [...(failed.damagedLayers ?? [])];
  for (const target of targets.filter(({ status }) => status === "built")) {
    const { checkContents } = await import("../verify/verify-contents.ts");
    const { damage } = await checkContents(session, target, transcript, null, "on-failure");
    if (damage.length === 0) continue;
    damagedLayers.push(...damage);
    Object.assign(target, { status: "pending", pushing: undefined });
    for (const delivery of target.deliveries) delivery.state = "failed";
  }
  return { ...failed, damagedLayers };
}

/** Every build loads again. Only a push stays done. */
function forgetLastBuild(target: Target): void {
  Object.assign(target, { status: "pending", imageId: null, metadata: null });
  for (const load of deliveriesOf(target, "load")) Object.assign(load, { state: "pending", digest: null });
}
