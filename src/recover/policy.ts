import { codeOf, type Failure } from "../core/failure.ts";
import { type Diagnosis, isInCacheExport } from "../diagnose/diagnosis.ts";
import type { RepairLimits } from "../health/repair.ts";

export interface Policy extends RepairLimits {
  /** `auto`, kinds, reasons and `kind/reason` pairs. */
  retryOn: ReadonlySet<string>;
  /** In lower case. A failed RUN that printed one of them is retried, whatever `retryOn` says. */
  retryOnOutput: readonly string[];
  /** The next is used when one is unavailable. Empty for the selected one. */
  builders: readonly string[];
  maxAttempts: number;
  retryDelaySeconds: number;
}

export type Treatment =
  | "repair"
  | "no-cache"
  | "free-old"
  | "free-all"
  | "next-builder"
  | "await-engine"
  | "retry"
  | "back-off"
  | "skip-cache-import"
  | "skip-cache-export"
  | "withdraw-cache"
  | "end-cache-exports";

/** What has been tried so far. */
export interface Progress {
  /** For each failure, how many of its treatments. */
  readonly tried: ReadonlyMap<string, number>;
  /** So that no later repair removes them again in vain. */
  readonly repairedBases: readonly string[];
}

export const noProgress: Progress = { tried: new Map(), repairedBases: [] };

export interface Choice {
  treatment: Treatment;
  /** How many treatments this failure has had before. */
  earlierTreatments: number;
  progress: Progress;
}

/** What to try next, or null when nothing is left. Ask again with the new progress if it found nothing to do. */
export function nextTreatment(failed: Diagnosis, attempts: number, progress: Progress, policy: Policy): Choice | null {
  if (attempts >= policy.maxAttempts || failed.failure.kind === "cancelled") return null;
  const keys = keysOf(failed);
  const earlierTreatments = Math.max(...keys.map((key) => progress.tried.get(key) ?? 0));
  const treatment = treatmentsFor(failed, policy)[earlierTreatments];
  const counted = keys.map((key) => [key, earlierTreatments + 1] as const);
  const tried = new Map([...progress.tried, ...counted]);
  return treatment ? { treatment, earlierTreatments, progress: { ...progress, tried } } : null;
}

/**
 * Whether a scan that finds nothing is followed by a plain build, before one without the cache. Only the first is,
 * and a job that has failed before keeps its last attempt for the build without the cache.
 */
export function mayBuildAgainUnrepaired(attempts: number, earlierTreatments: number, { maxAttempts }: Policy): boolean {
  return earlierTreatments === 0 && (attempts === 1 || attempts + 1 < maxAttempts);
}

/** One code can have several lists of treatments, so progress is kept for each list. */
function keysOf(failed: Diagnosis): string[] {
  const { failure, forgeable, prunable, running = [] } = failed;
  const code = codeOf(failure);
  if (forgeable) return ["forgeable"];
  if (code === "timeout" && running.length > 0) return running.map(({ name }) => `${code} in ${name}`);
  if (isInCacheExport(failed)) return [`${code} of the cache`];
  return [prunable && failure.reason !== "disk-full" ? `${code} prunable` : code];
}

function treatmentsFor(failed: Diagnosis, policy: Policy): Treatment[] {
  const { failure, forgeable, prunable, running = [] } = failed;
  const { retryOn } = policy;
  const isNamed = [failure.kind, failure.reason ?? "", codeOf(failure)].some((name) => retryOn.has(name));
  const isPassing = failure.kind === "run" && printedAny(failed, policy.retryOnOutput);
  if (!isNamed && !retryOn.has("auto")) return isPassing ? everyTime("back-off", policy) : [];
  // A RUN could have printed a forgeable error. A repair is still safe, since it deletes only what its scan confirms.
  if (forgeable && failure.owner === "platform") return [failure.reason === "cache-corrupt" ? "repair" : "retry"];
  // The second try finds the earlier steps cached, so a third would give the RUN no more time.
  if (codeOf(failure) === "timeout" && running.length > 0) return ["retry"];
  // The first drops our own cache-to, if there is one, and the second the user's.
  if (failure.reason === "stalled" && isInCacheExport(failed)) return ["skip-cache-export", "skip-cache-export"];

  // The refusal may be a token server's passing fault. One more try tells, and more could get the account locked.
  if (failure.reason === "denied" && failure.transient !== false && !isNamed) return ["back-off"];

  const usual = usualTreatments(failure, prunable, policy);
  // `retry-on: run` also retries a run/disk-full when there is nothing to prune.
  const wantsMore = usual === null ? isNamed : failure.kind === "run" && retryOn.has("run");
  return [...(usual ?? []), ...(wantsMore || isPassing ? everyTime("back-off", policy) : [])];
}

function printedAny({ step }: Diagnosis, texts: readonly string[]): boolean {
  return texts.some((wanted) => step?.keptOutput.some(({ text }) => text.toLowerCase().includes(wanted)));
}

/** Null for a failure that is retried only when `retry-on` names it. */
function usualTreatments(failure: Failure, prunable: boolean, policy: Policy): Treatment[] | null {
  // The second repair is for damage that the first one hid.
  if (failure.reason === "cache-corrupt") return ["repair", "repair", "no-cache"];
  // `prunable` is not asked here: these treatments measure the disk.
  if (failure.reason === "disk-full") return ["free-old", "free-all"];
  if (failure.kind === "load" || failure.kind === "push" || failure.kind === "timeout")
    return everyTime("retry", policy);
  switch (codeOf(failure)) {
    case "engine/unavailable":
      return everyTime("await-engine", policy);
    case "config/invalid":
      return failure.transient ? ["retry"] : null;
    case "engine/internal":
      return prunable ? ["retry", "no-cache"] : ["retry"];
    case "registry/unavailable":
    case "registry/rate-limited":
      return everyTime("back-off", policy);
    case "cache/import-failed":
      return ["skip-cache-import"];
    case "cache/export-failed":
      return ["retry", "skip-cache-export"];
    default:
      return null;
  }
}

function everyTime(treatment: Treatment, { maxAttempts }: Policy): Treatment[] {
  return Array<Treatment>(maxAttempts).fill(treatment);
}

/** A rate limit counts requests over minutes, so a quick retry only uses up more of them. */
const RATE_LIMIT_FACTOR = 8;
/** Doubling stops here, unless `retry-delay` itself asks for more. */
const LONGEST_BACK_OFF_SECONDS = 300;
/** Keeps jobs that failed together from retrying together. It is only added, so `retry-delay` is a minimum. */
const JITTER = 0.25;

/** `random` is from 0 to 1. */
export function backOffSeconds(failure: Failure, earlierTreatments: number, policy: Policy, random: number): number {
  const first = policy.retryDelaySeconds * (failure.reason === "rate-limited" ? RATE_LIMIT_FACTOR : 1);
  return Math.max(first, Math.min(first * 2 ** earlierTreatments, LONGEST_BACK_OFF_SECONDS)) * (1 + JITTER * random);
}
