// What a check of a build's layers means for an attempt.

import { createFailure } from "../core/failure.ts";
import { messageOf, type Session } from "../core/session.ts";
import { type Diagnosis, diagnosisOf } from "../diagnose/diagnosis.ts";
import { featuresOf } from "../docker/builder/drivers.ts";
import { type CheckedStages, checkBuild } from "../health/contents/check-build.ts";
import { recordStage } from "../health/contents/record-stages.ts";
import type { BuildCheck, DamagedBuildLayer } from "../health/contents/result.ts";
import type { Target } from "../job/target.ts";
import type { Transcript } from "../log/transcript.ts";
import { namesNoOutput } from "../request/exports.ts";
import { type Checks, patientReader } from "./checks.ts";
import { warnOfUnread, whileWaiting } from "./waiting.ts";
import { reachesResult } from "./when-to-check.ts";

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
  // A damaged blob can outlast the prune of its record, so nothing is trusted when the engine itself has failed.
  const blamesEngine = failed !== undefined && !["run", "dockerfile", "test"].includes(failed.failure.kind);
  if (blamesEngine) checks.memory.forget();
  const isQuick = !failed && !isSuspect && !checks.isThorough;
  const wait = { doing: "Checking whether the reused layers are intact", onWait };
  const found = await whileWaiting(session, checks, wait, async (limited) => {
    const found = await checkBuild(limited, {
      request,
      transcript: own ?? transcript,
      failed: failed?.step?.instruction ? failed.step : null,
      lacksSource: failed?.failure.reason === "missing-file",
      metadata,
      listCache: () => checks.listCache(limited, request),
      reader: isQuick ? checks.quickReader() : patientReader(checks),
      mindsBoot: checks.when === "auto",
      isStrict: checks.when === "always",
      readsNew: blamesEngine || isSuspect,
      matters: (...about) => !isQuick || isTested || reachesResult(request, ...about),
    });
    if (!session.signal.aborted) warnOfUnread(limited, checks, "some layers", found);
    return found;
  });
  // The check before a rebuild counts too.
  checks.found.set(name, { ...found, hasOldLayers: found.hasOldLayers || checks.found.get(name)?.hasOldLayers });
  checks.contents.set(name, found.contents);
  return found;
}

export function describeUnrecorded({ unrecorded }: BuildCheck): string {
  const more = unrecorded.length > 1 ? ` and ${unrecorded.length - 1} more` : "";
  return `The engine has no checksums for a reused step that was never exported: ${unrecorded[0]?.name}${more}`;
}

/** After a check that found nothing: gives checksums to the stages that no delivery exports. It never throws. */
export async function recordChecksums(
  session: Session,
  checks: Checks,
  { name, request, deliveries }: Target,
  { builder }: Transcript,
  { failed, onWait }: Occasion = {},
): Promise<void> {
  const { when } = checks;
  if (when !== "always" && (when !== "auto" || failed)) return;
  const loadsByItself = namesNoOutput(request) && (!builder || featuresOf(builder).buildsInDaemon);
  const isExported = !failed && (deliveries.length > 0 || loadsByItself);
  const { toRecord = [], hasOldLayers = false } = checks.found.get(name) ?? {};
  const stages = toRecord.filter(({ checkpoint }) => checkpoint.isSource || !isExported);
  // Without them, the next boot would cost a build without the cache. Some machines boot for every job.
  const isUnlimited = when === "always" || hasOldLayers;
  const reader = isUnlimited ? patientReader(checks) : checks.quickReader();
  const wait = { doing: "Recording checksums for later checks", isUnlimited, onWait };
  await whileWaiting(session, checks, wait, async (limited) => {
    const reasons: string[] = [];
    for (const stage of stages) {
      const build = { ...stage.build, session: limited };
      await recordStage(reader, { ...stage, build }).catch((error) => reasons.push(messageOf(error)));
    }
    if (when === "always" && reasons.length > 0 && !session.signal.aborted)
      session.log.warn(`some checksums could not be recorded: ${reasons[0]}`);
  });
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
  const failure = createFailure("engine/cache-corrupt", message, HINT, { step: failed?.failure.step ?? null });
  const evidence = { step: failed?.step ?? null, output: failed?.output ?? [], prunable: true };
  return { ...diagnosisOf(failure, first.cause ?? found), ...evidence };
}
