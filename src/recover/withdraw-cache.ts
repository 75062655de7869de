// The treatments that take out of a build what the Actions cache has added to it.
import type { BuildCache } from "../cache/build-cache.ts";
import { isDownloading } from "../cache/misses.ts";
import { codeOf } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { describeRemedy, remedy } from "../health/remedy.ts";
import { hasSucceeded } from "../log/transcript.ts";
import { hasFlag, withoutFlags } from "../request/request.ts";
import { endDownloads } from "./end-downloads.ts";
import type { Policy } from "./policy.ts";
import { type FailedAttempt, nothingToDo, type RequestEdit, type Treated } from "./treatment.ts";

/** The kinds of flags that the cache added and that may have caused the failure, and the edit that removes those. */
function suspectsIn(failed: FailedAttempt, cache?: BuildCache) {
  const suspects = [failed, ...failed.siblings].flatMap((build) => cache?.suspects(build, failed.diagnosis) ?? []);
  const edit: RequestEdit = (request) => ({
    ...request,
    flags: request.flags.filter((flag) => !suspects.includes(flag)),
  });
  return { names: [...new Set(suspects.map(({ name }) => name))], edit };
}

export async function withdrawCache(
  session: Session,
  failed: FailedAttempt,
  policy: Policy,
  cache?: BuildCache,
): Promise<Treated> {
  const { failure } = failed.diagnosis;
  const builds = [failed, ...failed.siblings];
  const { names, edit } = suspectsIn(failed, cache);
  // Our export ignores its errors, so beside the user's own it was theirs that failed, and their settings decide.
  const wasTheirs =
    failure.reason === "export-failed" && builds.some(({ request }) => hasFlag(edit(request), "cache-to"));
  if (wasTheirs || names.length === 0) return { ...nothingToDo, edit };

  const remedies = names.map((name) => remedy(name === "cache-from" ? "skip-cache-import" : "skip-cache-export"));
  const isStopped = failure.kind === "timeout";
  const steps = builds.flatMap(({ transcript }) => transcript?.steps ?? []);
  if (
    names.includes("cache-from") &&
    (!isStopped || steps.some((step) => isDownloading(step) && !hasSucceeded(step)))
  ) {
    const builder = failed.transcript?.builder?.name ?? null;
    remedies.push(...(await endDownloads(session, builder, isStopped ? "hangs" : "failed", policy)));
  }
  const done = remedies.map(describeRemedy).join("; ");
  const warning = `the build failed with ${codeOf(failure)}; ${done}; building again. Cause: ${failure.message}`;
  return { verdict: "build-again", remedies, edit, warning };
}

/** After a push whose cache export failed. Each of the other targets' exports would stop the rest again. */
export function endCacheExports(failed: FailedAttempt, cache?: BuildCache): Treated {
  const { edit } = suspectsIn(failed, cache);
  return {
    verdict: "build-again",
    remedies: [remedy("skip-cache-export")],
    edit: (request) => withoutFlags(edit(request), "cache-to"),
    warning: `the image was pushed, but its cache was not exported: ${failed.diagnosis.failure.message}`,
  };
}
