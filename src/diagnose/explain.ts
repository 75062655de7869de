import type { JobLog } from "../log/saved/jobs.ts";
import { rejoinings } from "../log/saved/readings.ts";
import type { SavedLog } from "../log/saved/recorder.ts";
import { failedTarget, targetShownBy } from "../log/saved/targets.ts";
import { numbered } from "../log/step-output.ts";
import type { BuildError } from "../log/transcript.ts";
import { classify } from "./classify.ts";
import { complete, lookUp, unrecognised } from "./diagnose.ts";
import type { Diagnosis, Draft } from "./diagnosis.ts";
import { failedByItself } from "./failed-by-itself.ts";
import { type EndedProcess, failedProcess } from "./failed-process.ts";
import { mayBeStartupError } from "./startup-error.ts";

const BEFORE_CODE = /(?:returned a non-zero|(?:did not complete successfully|\]): exit) code:?$/;

/** Says why the build in a saved log failed, or null if it succeeded. */
export function explain(log: SavedLog): Diagnosis | null {
  const diagnosis = diagnoseSaved(log);
  return diagnosis && { ...diagnosis, failure: { ...diagnosis.failure, target: failedTarget(log, diagnosis.step) } };
}

/** One for each target that failed, the one that ended the build first. */
export function explainTargets(log: SavedLog): Diagnosis[] {
  const first = explain(log);
  if (!first?.failure.target) return first ? [first] : [];
  const found = new Map([[first.failure.target, first]]);
  for (const error of log.errors.filter(({ step, certain }) => certain && step?.error && step !== first.step)) {
    const target = targetShownBy(log, error.step);
    const draft = target && !found.has(target) ? bestReading([error], log) : null;
    // The frame is the first one's.
    const diagnosis = draft && complete(draft, { ...log, frame: null });
    if (target && diagnosis && failedByItself(diagnosis, first))
      found.set(target, { ...diagnosis, failure: { ...diagnosis.failure, target } });
  }
  return [...found.values()];
}

/** A run also has jobs that build nothing, and their output may have any words. */
export function showsBuild({ log, hasFailed }: JobLog, [first]: readonly Diagnosis[]): boolean {
  if (log.steps.length > 0 || !first) return true;
  return log.errors.some(({ certain }) => certain) || (hasFailed && first.failure.kind !== "unknown");
}

function diagnoseSaved(log: SavedLog): Diagnosis | null {
  const isError = (line: string) => line.startsWith("ERROR: ") && classify(line, { certain: false });
  if (log.wroteResult && !log.rest.some((line) => isError(line.trim()))) return null;
  for (const readings of log.readings) {
    const draft = bestReading(readings, log);
    if (draft) return complete(draft, log);
  }
  const cutShort = runCutShort(log) ?? stepCutShort(log);
  if (cutShort) return complete(cutShort, log);
  const message = log.steps.length > 0 ? "the log ends before the build does" : "found no Docker build in this text";
  return unrecognised(log, message, "save the whole log with: docker build --progress=plain . > build.log 2>&1");
}

function bestReading(readings: readonly BuildError[], log: SavedLog): Draft | null {
  const ended = readings.find(({ process }) => process?.ended);
  if (ended) return wrappedProcess(ended, log);
  const drafts = readings.flatMap((error) => {
    const draft = lookUp(error, log);
    // A running RUN is not pulling anything, so such words in its output are its own.
    return draft && (error.certain || !error.amidOutput || /^(?:engine|dockerfile|run)\//.test(draft.code))
      ? draft
      : [];
  });
  return drafts.sort((a, b) => a.rank - b.rank)[0] ?? null;
}

/** The RUN's output may have been wrapped too, in the middle of the words that give the reason. */
function wrappedProcess({ process, step, output }: EndedProcess, { width }: SavedLog): Draft {
  const isDoubtful = process?.ended && !step?.legacy && mayBeStartupError(output, process.ended.exitCode);
  const known = isDoubtful ? { ...process, ended: { exitCode: null, outOfMemory: false } } : process;
  const asItStands = failedProcess({ process: known, step, output });
  if (asItStands.code !== "run/exit") return asItStands;
  const texts = output.map(({ text }) => text);
  const shorter = rejoinings(texts, width).filter(({ length }) => length < output.length);
  const rejoined = shorter.map((lines) => failedProcess({ process: known, step, output: numbered(lines) }));
  return rejoined.find(({ code }) => code !== "run/exit") ?? asItStands;
}

/** People cut a log before its exit code. A failed RUN that printed something had started, so the failure is its own. */
function runCutShort(log: SavedLog): Draft | null {
  const { errors, failedStep, legacy } = log;
  const error = errors.find(({ certain }) => certain);
  const step = error ? error.step : failedStep;
  const isRun = error ? error.process?.cut : step?.phase === "run" && !legacy;
  const output = step?.keptOutput ?? [];
  if (!(isRun && output.length > 0) && !BEFORE_CODE.test(error?.text ?? "")) return null;
  return wrappedProcess({ process: null, step, output }, log);
}

/** A log that ends at a failed step, with no final error, still says what the step was doing. */
function stepCutShort({ steps, errors }: SavedLog): Draft | null {
  const step = steps.at(-1);
  if (step?.status !== "failed" || errors.some(({ certain }) => certain)) return null;
  const match = classify(step.error ?? "", { certain: true, phase: step.phase });
  return match && { ...match, cause: step.error || `${step.name} failed`, step };
}
