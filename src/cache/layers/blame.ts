// The builder reads and writes layers in the middle of the user's build, so a bad service can fail or stall that build.
import { codeOf } from "../../core/failure.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { isDownloading } from "../../log/cache-status.ts";
import type { Step } from "../../log/transcript.ts";

/** What a failure may be due to: the layers that were read, writing new ones, or a service that no longer answers. */
export type Blame = "import" | "export" | "service";

export function blameFor({ failure, step }: Diagnosis, isServiceDown: boolean): Blame | null {
  // One cold build costs less than an entry that fails every job from now on.
  if (codeOf(failure) === "cache/import-failed" || failure.kind === "unknown") return "import";
  if (codeOf(failure) === "cache/export-failed") return "export";
  if (failure.kind !== "timeout" || !step) return null;
  if (step.phase === "cache-export") return "export";
  return isServiceDown || isReadingCache(step) ? "service" : null;
}

/** A cached step's layers are downloaded under that step's name. */
export function isReadingCache(step: Step): boolean {
  return step.phase === "cache-import" || (step.phase !== "pull" && isDownloading(step));
}
