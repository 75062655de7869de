// What a check of the layers' files means for an attempt.

import { readDockerfile } from "../context/read-dockerfile.ts";
import { type Code, createFailure } from "../core/failure.ts";
import { messageOf, type Session } from "../core/session.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import { type Image, inspectImage } from "../docker/images.ts";
import { daemonMachine } from "../docker/machine.ts";
import { storeToRead } from "../docker/store/stores.ts";
import { TimeLimit, withTimeLimit } from "../docker/time-limit.ts";
import { parseDockerfile } from "../dockerfile/dockerfile.ts";
import { type BuildToCheck, type CheckedStages, checkBuild } from "../health/contents/check-build.ts";
import { checkImages } from "../health/contents/check-images.ts";
import type { CheckSession } from "../health/contents/check-session.ts";
import { markRead } from "../health/contents/read-marks.ts";
import { admit, BYTES_PER_SECOND } from "../health/contents/reader.ts";
import { recordStage } from "../health/contents/record-stages.ts";
import {
  type BuildCheck,
  type ContentCheck,
  type Contents,
  chainIdsOf,
  type DamagedBuildLayer,
  type DamagedImageLayer,
  verdictOn,
  whyUnread,
} from "../health/contents/result.ts";
import { digestsOf } from "../job/result.ts";
import { deliveriesOf, namesOf, type Target, withLoads } from "../job/target.ts";
import type { Update } from "../job/update.ts";
import type { Transcript } from "../log/transcript.ts";
import { type Checks, patientReader } from "./checks.ts";
import { type BadLoad, damagedLoad } from "./verify-load.ts";
import { CHECK_SECONDS, whileWaiting } from "./waiting.ts";
import { givesFiles, LEAST_ALLOWANCE_SECONDS, reachesResult } from "./when-to-check.ts";

const HINT =
  "the engine's storage is damaged; `buildmedic doctor --deep --fix` on this machine removes what holds the layer";

/** Why a target is checked, if it is not just about to be delivered. */
export interface Occasion {
  /** What it would be blamed for. */
  failed?: Diagnosis;
  /** Shows that failure, when the check is about to keep the user waiting. */
  onWait?(): void;
  /** Another target has met damage since this one was built, so even its own new layers may have it. */
  isSuspect?: boolean;
  /** Its image is going to be run. */
  isTested?: boolean;
  /** Of a build that was asked for full provenance. */
  metadata?: string | null;
}

/** Checks what the failed instruction ran on, or else what the result rests on. */
export async function checkContents(
  session: Session,
  checks: Checks,
  { name, request, transcript: own }: Target,
  transcript: Transcript,
  { failed, onWait, isSuspect = false, isTested, metadata = null }: Occasion,
): Promise<CheckedStages> {
  const { when, memory } = checks;
  // A damaged blob can outlast the prune of its record, so nothing is trusted when the engine itself has failed.
  const blamesEngine = failed !== undefined && !["run", "dockerfile", "test"].includes(failed.failure.kind);
  if (blamesEngine) memory.forget();
  const isQuick = !failed && !isSuspect && !checks.isThorough;
  const wait = {
    doing: "Checking whether the reused layers are intact",
    isUnlimited: when === "always",
    onWait,
    onOldLayers: () => checks.withOldLayers.add(name),
  };
  const check = await whileWaiting(session, checks, wait, async (limited, announce) => {
    const build: BuildToCheck = {
      request,
      transcript: own ?? transcript,
      failed: failed?.step?.instruction ? failed.step : null,
      lacksSource: failed?.failure.reason === "missing-file",
      metadata,
      since: blamesEngine || isSuspect ? Infinity : performance.timeOrigin,
      listCache: () => checks.listCache(limited, request),
      reader: isQuick ? checks.quickReader() : patientReader(checks),
      mindsBoot: when === "auto",
      isStrict: when === "always",
      readsNew: isSuspect,
      needsDaemonsCopy: !failed && givesFiles(request),
      matters: isQuick && !isTested ? (...about) => reachesResult(request, ...about) : undefined,
    };
    const found = await checkBuild(limited, build, when === "auto" ? undefined : announce);
    if (found.damage.length === 0 && !session.signal.aborted)
      warnOfUnread(limited, checks, "some layers", found.unchecked);
    return found;
  });
  if (check.isInDoubt) checks.doubted.add(name);
  checks.found.set(name, check);
  checks.contents.set(name, check.contents);
  return check;
}

/** `auto` was not asked to check, so only the report says what it left out. */
function warnOfUnread({ log, signal }: CheckSession, { when }: Checks, what: string, reasons: readonly string[]): void {
  if (when === "auto" || reasons.length === 0) return;
  if (signal.aborted)
    log.warn(`gave up checking ${what} after ${CHECK_SECONDS} s; "verify-contents: always" has no time limit`);
  else log.warn(`${what} could not be checked: ${[...new Set(reasons)].join("; ")}`);
}

export function describeUnrecorded({ unrecorded }: BuildCheck): string {
  const more = unrecorded.length > 1 ? ` and ${unrecorded.length - 1} more` : "";
  return `The engine has no checksums for a reused step that was never exported: ${unrecorded[0]?.name}${more}`;
}

/** Spares a job with no memory the long readings that this one has made. It never throws. */
export async function markReadLayers(session: Session, checks: Checks, { name, request, status }: Target) {
  const stages = checks.found.get(name)?.toMark.filter(({ seconds }) => seconds > LEAST_ALLOWANCE_SECONDS) ?? [];
  const limited = withTimeLimit(session, CHECK_SECONDS);
  for (const stage of stages) {
    const build = { ...stage.build, session: limited };
    await markRead({ ...stage, build }, status === "finished" && givesFiles(request)).catch(() => {});
  }
}

/** Gives checksums to the stages that the target's delivery did not export. It never throws. */
export async function recordChecksums(session: Session, checks: Checks, target: Target): Promise<void> {
  const isDelivered = target.status === "finished";
  // Without them, the next boot would cost a build without the cache. Some machines boot for every job.
  const mindsBoot = checks.doubted.has(target.name) || (isDelivered && checks.withOldLayers.has(target.name));
  const isUnlimited = checks.when === "always" || mindsBoot;
  if (!isUnlimited && (checks.when !== "auto" || !isDelivered)) return;
  const isExported = isDelivered && target.deliveries.length > 0;
  const stages = checks.found.get(target.name)?.toRecord.filter(({ checkpoint }) => checkpoint.isSource || !isExported);
  const reader = isUnlimited ? patientReader(checks) : checks.quickReader();
  await whileWaiting(
    session,
    checks,
    { doing: "Recording checksums for later checks", isUnlimited },
    async (limited) => {
      const reasons: string[] = [];
      for (const stage of stages ?? []) {
        const build = { ...stage.build, session: limited };
        await recordStage(reader, { ...stage, build }).catch((error) => reasons.push(messageOf(error)));
      }
      if (checks.when === "always" && reasons.length > 0 && !session.signal.aborted)
        session.log.warn(`some checksums could not be recorded: ${reasons[0]}`);
    },
  );
}

/** Null without damage. `failed` is what the step would have been blamed for. */
export function blameTheEngine(damage: readonly DamagedBuildLayer[], failed: Diagnosis | null): Diagnosis | null {
  const [first] = damage;
  if (!first) return null;
  const owner = first.inBase
    ? `a layer of ${first.base}`
    : first.step
      ? `the layer of ${first.step.name}`
      : "a reused layer";
  const found = `${owner} is damaged: ${first.problem}`;
  const message = failed ? `${found}. The build failed with: ${failed.failure.message}` : found;
  const code: Code = "engine/cache-corrupt";
  const failure = createFailure(code, message, HINT, { step: failed?.failure.step ?? null });
  const evidence = { step: failed?.step ?? null, output: failed?.output ?? [], prunable: true };
  return { ...diagnosisOf(failure, first.cause ?? found), ...evidence };
}

/** The daemon's copy of a loaded image can be damaged where the builder's is not. */
export async function verifyLoadedContents(
  session: Session,
  checks: Checks,
  target: Target,
  occasion: Pick<Occasion, "failed" | "onWait" | "isSuspect"> = {},
): Promise<Update<BadLoad>> {
  const { when, isThorough } = checks;
  const loads = deliveriesOf(target, "load");
  const readsAll = isThorough || occasion.isSuspect || (when === "on-failure" && occasion.failed !== undefined);
  const reused = checks.found.get(target.name)?.reused;
  if (loads.length === 0 || when === "never" || !(readsAll || reused?.layers)) return { target };

  const name = namesOf(loads)[0] ?? "the image";
  const read = async (limited: CheckSession): Promise<ContentCheck<DamagedImageLayer> | Contents> => {
    const image = await loadedImage(limited, [...digestsOf(target), ...namesOf(loads)]);
    const stack = {
      machine: await daemonMachine(limited),
      ids: chainIdsOf(image.layers).slice(0, readsAll ? undefined : reused?.layers),
      bytesPerSecond: BYTES_PER_SECOND[(await storeToRead(limited, image)).keepsBlobs ? "compared" : "saved"],
      isOldAbove: async (count: number) => count < (reused?.oldLayers ?? 0),
    };
    const reading = await admit(
      readsAll || occasion.failed ? patientReader(checks) : checks.quickReader(),
      stack,
      // The containerd store tells the size of the blobs.
      Math.max(image.size, reused?.bytes ?? 0),
    );
    if (typeof reading === "string") return reading;
    limited.onReading?.(reading);
    const found = await checkImages(limited, [image], undefined, when !== "auto", await basesOf(session, target));
    const { verdict, lasts } = verdictOn(found);
    if (lasts || (found.damage.length === 0 && limited.signal.reason instanceof TimeLimit)) reading.settle(verdict);
    return found;
  };
  const wait = {
    doing: `Checking the daemon's copy of ${name}`,
    isUnlimited: when === "always",
    onWait: occasion.onWait,
  };
  return whileWaiting(session, checks, wait, async (limited) => {
    const found = await read(limited).catch((error) => ({ damage: [], unread: [whyUnread(null, error)] }));
    const verdict = typeof found === "string" ? found : verdictOn(found).verdict;
    checks.loadedContents.set(target.name, verdict);
    if (typeof found !== "string" && found.damage.length > 0) {
      return { target: withLoads(target, { state: "failed" }), trouble: damagedLoad(name, found.damage) };
    }
    session.signal.throwIfAborted();
    const reasons = typeof found === "string" ? [] : found.unread.map(({ message }) => message);
    warnOfUnread(limited, checks, `the files of ${name}`, reasons);
    return { target: readsAll && verdict !== "checked" ? withLoads(target, { state: "unverified" }) : target };
  });
}

/** The daemon does not know where the layers of a builder's image came from. */
async function basesOf(session: Session, { request }: Target): Promise<string[]> {
  const source = await readDockerfile(session, request).catch(() => null);
  const stages = source ? parseDockerfile(source).stages : [];
  return stages.flatMap(({ base, parent }) => (parent || base === "scratch" ? [] : base));
}

async function loadedImage(session: Session, names: readonly string[]): Promise<Image> {
  for (const name of names) {
    const image = await inspectImage(session, name);
    if (image) return image;
  }
  throw new Error("the daemon does not have it");
}
