// The builder reads and writes layers in the middle of the user's build, so a bad service can fail or stall that build.
import { codeOf } from "../../core/failure.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { isDownloading } from "../../log/cache-status.ts";
import type { Step } from "../../log/transcript.ts";
import { tellsOfRateLimit } from "../service/rate-limit.ts";

/** What a failure may be due to: the layers that were read, a rate limit on reading them, writing new ones, or a silent service. */
export type Blame = "import" | "rate-limit" | "export" | "service";

export function blameFor({ failure, step, cause }: Diagnosis, isServiceDown: boolean): Blame | null {
  // One cold build costs less than an entry that fails every job from now on.
  if (codeOf(failure) === "cache/import-failed" || failure.kind === "unknown")
    return tellsOfRateLimit(cause) ? "rate-limit" : "import";
  if (codeOf(failure) === "cache/export-failed") return "export";
  if (failure.kind !== "timeout" || !step) return null;
  if (step.phase === "cache-export") return "export";
  return isServiceDown || isReadingCache(step) ? "service" : null;
}

/** A cached step's layers are downloaded under that step's name. */
export function isReadingCache(step: Step): boolean {
  return step.phase === "cache-import" || (step.phase !== "pull" && isDownloading(step));
}
