// The treatments that take out of a build what the Actions cache has added to it.

import { setTimeout as sleep } from "node:timers/promises";
import type { BuildCache } from "../cache/cache.ts";
import { codeOf } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { withCause } from "../diagnose/render.ts";
import { engineOf } from "../docker/engine.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import type { Damage } from "../health/damage.ts";
import { describeRemedy, type Remedy, remedy, warnOfFailedRemedy } from "../health/remedy.ts";
import { repair } from "../health/repair.ts";
import { isDownloading } from "../log/cache-status.ts";
import { hasSucceeded } from "../log/transcript.ts";
import { hasFlag, withoutFlags } from "../request/request.ts";
import type { Policy } from "./policy.ts";
import { builderOf, type FailedAttempt, nothingToDo, type RequestEdit, type Treated } from "./treatment.ts";

/** The build that we stopped still counts as a client for a moment, which is longer on a busy machine. */
const DISCONNECT_POLLS = 50;
const POLL_MS = 200;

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
  const hangs = isStopped && steps.some((step) => isDownloading(step) && !hasSucceeded(step));
  if (names.includes("cache-from") && (!isStopped || hangs)) {
    await endDownloads(session, failed, hangs, policy).then(
      (done) => remedies.push(...done),
      (error) => warnOfFailedRemedy(session, "ending the cache's downloads", error),
    );
  }
  const done = remedies.map(describeRemedy).join("; ");
  const warning = `the build failed with ${codeOf(failure)}; ${done}; building again. Cause: ${withCause(failure)}`;
  return { verdict: "build-again", remedies, edit, warning };
}

/** A cache holds the base image's layers too. A bad download of one stays in the builder, where pulling that image meets it. */
async function endDownloads(
  session: Session,
  failed: FailedAttempt,
  hangs: boolean,
  policy: Policy,
): Promise<Remedy[]> {
  const limited = () => withTimeLimit(session, policy.remedySeconds);
  const engine = await engineOf(limited(), await builderOf(limited(), failed));
  const isBusy = async () => (await engine.builder.containers(limited())).some((container) => container.isBusy);
  for (let polls = 0; hangs && polls < DISCONNECT_POLLS && (await isBusy()); polls++)
    await sleep(POLL_MS, undefined, { signal: session.signal });
  const check = async (): Promise<Damage> =>
    hangs
      ? { kind: "hung-download", containers: await engine.builder.containers(limited()) }
      : { kind: "failed-download" };
  return (await repair(session, engine, { kind: "check", check }, policy)).remedies;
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
