import type { BuildCache } from "../cache/build-cache.ts";
import { isDownloading } from "../cache/misses.ts";
import { codeOf } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { describeRemedy, type Remedy, remedy } from "../health/remedy.ts";
import type { Target } from "../job/job.ts";
import { hasSucceeded, type Transcript } from "../log/transcript.ts";
import { type FlagName, hasFlag } from "../request/request.ts";
import type { Settings } from "./settings.ts";

/** Takes out of these targets the flags that `cache` added and that may have caused the failure. Returns their names. */
export function withdrawFlags(cache: BuildCache, targets: readonly Target[], diagnosis: Diagnosis): Set<FlagName> {
  const names = new Set<FlagName>();
  for (const target of targets) {
    const suspects = cache.suspects(target, diagnosis);
    target.request = { ...target.request, flags: target.request.flags.filter((flag) => !suspects.includes(flag)) };
    for (const { name } of suspects) names.add(name);
  }
  return names;
}

/**
 * If it returns any remedy, the job is built again whatever `retry-on` and `max-attempts` say: the Actions cache never
 * fails a build. Each flag can be taken out only once, so that ends.
 */
export async function withdrawCache(
  session: Session,
  cache: BuildCache,
  settings: Settings,
  failed: { targets: readonly Target[]; diagnosis: Diagnosis; transcript: Transcript | null },
): Promise<Remedy[]> {
  const { targets, diagnosis, transcript } = failed;
  const { failure } = diagnosis;
  const names = withdrawFlags(cache, targets, diagnosis);
  // Our export ignores its errors, so beside the user's own it was theirs that failed, and their settings decide.
  const wasTheirs = failure.reason === "export-failed" && targets.some(({ request }) => hasFlag(request, "cache-to"));
  if (wasTheirs || names.size === 0) return [];

  const remedies = [...names].map((name) => remedy(name === "cache-from" ? "skip-cache-import" : "skip-cache-export"));
  const isStopped = failure.kind === "timeout";
  const wasDownloading = transcript?.steps.some((step) => isDownloading(step) && !hasSucceeded(step));
  if (names.has("cache-from") && (wasDownloading || !isStopped)) {
    const { endDownloads } = await import("../recover/end-downloads.ts");
    const builder = transcript?.builder?.name ?? null;
    remedies.push(...(await endDownloads(session, builder, isStopped ? "hangs" : "failed", settings)));
  }
  const done = remedies.map(describeRemedy).join("; ");
  session.log.warn(`the build failed with ${codeOf(failure)}; ${done}; building again. Cause: ${failure.message}`);
  return remedies;
}
