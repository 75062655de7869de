// Exports what the user's build did not, by building it a second time. All those steps are cached.

import { dockerfileOrigin } from "../../context/dockerfile-origin.ts";
import { readDockerfile } from "../../context/read-dockerfile.ts";
import { parseDockerfile } from "../../dockerfile/dockerfile.ts";
import type { Step, Transcript } from "../../log/transcript.ts";
import type { Flag } from "../../request/request.ts";
import { runSideBuildOrThrow, type SideBuild } from "../../side/side-build.ts";
import type { CacheContext, LastBuild } from "../restored-cache.ts";
import { finishedPart, stepsFor } from "./finished-steps.ts";

/** The names of an entry's parts: the last build that succeeded, and what finished in a failed one since. */
export const COMPLETE = "complete";
export const PARTIAL = "partial";

/** Calls `exportOne` for each build that it takes. That runs the build with a `cache-to`, and names the result. */
export type ExportLayers = (
  exportOne: (build: (cacheTo: Flag) => Promise<Transcript>) => Promise<string>,
) => Promise<string[]>;

/** `ignore` lists the paths in the context that were not there for the user's build. */
export function layersOf(context: CacheContext, last: LastBuild, ignore: readonly string[]): ExportLayers {
  return async (exportOne) => {
    const names: string[] = [];
    for (const part of await (last.failure ? finishedParts(context, last) : wholeBuild(context, last))) {
      const build = { ...part, follows: last.request, ignore };
      names.push(await exportOne((cacheTo) => runSideBuildOrThrow(context.session, { ...build, flags: [cacheTo] })));
    }
    return names;
  };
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
