// Which target a step, a warning or the failure belongs to. Bake's log does not say, so the Dockerfiles are read.

import { readDockerfile } from "../context/read-dockerfile.ts";
import { splitPair } from "../core/attributes.ts";
import type { Session } from "../core/session.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { type DockerfileSource, parseDockerfile } from "../dockerfile/dockerfile.ts";
import type { Target } from "../job/target.ts";
import { hasSucceeded, type Transcript } from "../log/transcript.ts";
import { flagValues } from "../request/request.ts";
import { blame, type Suspect } from "./blame.ts";
import type { Warning } from "./metadata.ts";
import { neededAs, neededSteps } from "./needed-steps.ts";
import { sharedStepsIn, withLinksApart } from "./shared-steps.ts";

/** For all Dockerfiles together, since a Git server that does not answer would be asked once for each. */
const READ_SECONDS = 60;

type Dockerfiles = Map<string, DockerfileSource | null>;

/** Adds to `dockerfiles` those that it has to read. */
export async function attributeToTargets(
  session: Session,
  targets: readonly Target[],
  shown: Transcript,
  dockerfiles: Dockerfiles,
) {
  const limited = withTimeLimit(session, READ_SECONDS);
  // One by one, so that a Git source is fetched once.
  for (const { name, request } of targets.filter((target) => !dockerfiles.has(target.name))) {
    const source = await readDockerfile(limited, request).catch(() => null);
    if (source || !session.signal.aborted) dockerfiles.set(name, source);
  }
  const plans = targets.map((target) => planOf(target, dockerfiles.get(target.name)));
  const transcript = { ...shown, steps: withLinksApart(shown.steps, plans) };
  const borrowedSteps = sharedStepsIn(transcript.steps);

  const authors = new Map(
    plans.toReversed().map(({ text, target }) => [Buffer.from(text ?? "").toString("base64"), target]),
  );
  authors.delete("");
  return {
    transcript,
    blameAmong: (suspects: readonly Target[]) =>
      blame(
        transcript,
        plans.filter(({ target }) => suspects.includes(target)),
      ),
    /** One about an unknown file stays in the metadata, without the source that would get it annotated. */
    warningsOf: (target: Target, warnings: readonly Warning[]): Warning[] =>
      warnings.flatMap((warning) => {
        const author = authors.get(warning.sourceInfo?.data ?? "");
        if (author) return author === target ? warning : [];
        return target === targets[0] ? { ...warning, sourceInfo: undefined } : [];
      }),
    hasFinishedSteps(target: Target, { steps }: Transcript): boolean {
      const needed = plans.find((each) => each.target === target)?.needed ?? [];
      const own = steps.filter(({ instruction }) => instruction);
      return (
        needed.length > 0 && own.every(hasSucceeded) && own.some((step) => neededAs(needed, step) === needed.at(-1))
      );
    },
    withSharedSteps(target: Target, own: Transcript, isBuilt: boolean): Transcript {
      const plan = plans.find((each) => each.target === target);
      return { ...own, steps: [...(plan ? borrowedSteps(plan, isBuilt) : []), ...own.steps] };
    },
  };
}

function planOf(target: Target, source?: DockerfileSource | null): Suspect {
  const contexts = new Set(flagValues(target.request, "build-context").map((pair) => splitPair(pair)[0]));
  return {
    target,
    name: target.name,
    text: source?.text ?? null,
    needed: source ? neededSteps(parseDockerfile(source), contexts) : [],
    links: target.links ?? [],
  };
}
