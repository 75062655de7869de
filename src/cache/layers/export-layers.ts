// Exports what the user's build did not, by building it a second time. All those steps are cached.

import { dockerfileOrigin } from "../../context/dockerfile-origin.ts";
import { readDockerfile } from "../../context/read-dockerfile.ts";
import { parseDockerfile } from "../../dockerfile/dockerfile.ts";
import { hasRun } from "../../log/cache-status.ts";
import { hasSucceeded, type Step } from "../../log/transcript.ts";
import type { SideBuild } from "../../side/side-build.ts";
import type { CacheContext, LastBuild } from "../restored-cache.ts";
import { finishedPart, stepsFor } from "./finished-steps.ts";

/** The names of an entry's parts: the last build that succeeded, and what finished in a failed one since. */
export const COMPLETE = "complete";
export const PARTIAL = "partial";

/** Whether the job made layers that the restored entry cannot have. */
export function hasNewSteps({ steps, wasRetried }: LastBuild): boolean {
  return wasRetried || steps.some((step) => hasRun(step) && hasSucceeded(step));
}

/** Each still needs a `cache-to`. */
export async function buildsToExport(context: CacheContext, last: LastBuild): Promise<SideBuild[]> {
  const parts = await (last.failure ? finishedParts(context, last) : wholeBuild(context, last));
  return parts.map((part) => ({ ...part, follows: last.request, ignore: last.ignore }));
}

async function wholeBuild({ session }: CacheContext, { request }: LastBuild): Promise<SideBuild[]> {
  // The builder fetches any other Dockerfile itself, as it did before.
  if (dockerfileOrigin(request).from !== "disk") return [{}];
  const { text, target } = await readDockerfile(session, request);
  return [{ dockerfile: text, target }];
}

/** One for each platform on which a step finished: each got as far as it did. */
async function finishedParts({ session, askPlatforms }: CacheContext, last: LastBuild): Promise<SideBuild[]> {
  const steps = stepsThatRan(last);
  if (!steps.some(({ instruction }) => instruction)) return [];
  const source = await readDockerfile(session, last.request);
  const everyPlatform = await askPlatforms(session, last.request, source.text);
  const targets = everyPlatform.flatMap((platforms) => platforms?.target ?? []);
  return everyPlatform.flatMap((platforms) => {
    const only = targets.length > 1 ? platforms?.target : undefined;
    const dockerfile = finishedPart(parseDockerfile(source, platforms), only ? stepsFor(steps, only, targets) : steps);
    return dockerfile ? { dockerfile, platforms: only ? [only] : undefined } : [];
  });
}

/** When BuildKit cannot find a file to copy, it calls the steps before that cached, though they never ran. */
function stepsThatRan({ steps, failure }: LastBuild): readonly Step[] {
  if (failure?.kind !== "dockerfile") return steps;
  return steps.map((step) => (step.status === "cached" ? { ...step, status: "cancelled" } : step));
}
