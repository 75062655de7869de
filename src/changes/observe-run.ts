// Turns a run of Docker that has ended into builds for the record.
import { hostname } from "node:os";
import { dockerfileOrigin } from "../context/dockerfile-origin.ts";
import type { JobRun } from "../job/job.ts";
import type { Target } from "../job/target.ts";
import { hasRun } from "../log/cache-status.ts";
import type { PrintedPackage } from "../log/packages.ts";
import type { Transcript } from "../log/transcript.ts";
import { onlyEvaluates, tagsOf } from "../request/exports.ts";
import { builderVersion, imageLookUp } from "./ask-engine.ts";
import type { ObservedTarget } from "./explain-job.ts";
import type { FileList } from "./file-lists.ts";
import type { FollowedRun, Following } from "./follow-run.ts";
import { shortHash } from "./job-place.ts";
import { instructionSteps } from "./match-steps.ts";
import { observeTarget, type RunFacts } from "./observe.ts";

export interface EndedRun {
  followed: FollowedRun;
  targets: readonly Target[];
  builds: JobRun["builds"];
  transcript: Transcript;
  /** Its place among the job's runs. */
  number: number;
}

/** Empty when its inputs are not known. */
export async function observeRun(
  { background, place, store }: Following,
  job: string,
  run: EndedRun,
): Promise<ObservedTarget[]> {
  const { followed, targets, transcript } = run;
  if (transcript.legacy) return [];
  const ranCommand = transcript.steps.some((step) => step.phase === "run" && hasRun(step));
  const [inputs, unsettled, version] = await Promise.all([
    followed.read(),
    followed.unsettled(),
    ranCommand ? builderVersion(background, transcript) : [],
  ]);
  const start = followed.start();
  if (!start || !inputs || !unsettled) return [];
  const { builds } = start.listed;

  /** BuildKit prints the commit that a branch or tag led it to. */
  const contextOf: typeof inputs.contextOf = async (owner, name) => {
    const context = await inputs.contextOf(owner, name);
    const names = (line: string) => line.startsWith(context?.commit ?? "");
    return !context?.isFloating ||
      transcript.steps.some(({ instruction, output }) => !instruction && output.some(names))
      ? context
      : null;
  };
  const shown = instructionSteps(transcript.steps);
  const digests = new Map<FileList, string>();
  const lookUp = imageLookUp(
    background,
    transcript,
    targets.flatMap(({ request }) => tagsOf(request)),
  );
  // A RUN can print a secret in the shape of a package.
  const hasNoSecret = ({ name, version }: PrintedPackage) =>
    [name, version, `${name}@${version}`].every((text) => background.redact(text) === text);
  const observed: ObservedTarget[] = [];
  for (const [name, request] of builds) {
    const target = targets.find((each) => each.request.bake?.name === request.bake?.name);
    if (!target || onlyEvaluates(request) || !inputs.plans.get(name)?.length) continue;
    const main = await contextOf(name, null);
    // The Dockerfile is of another commit than the builder's.
    if (!main && dockerfileOrigin(request).from === "git") continue;
    const facts: RunFacts = {
      inputs: { ...inputs, contextOf },
      unsettled,
      steps: transcript.steps,
      packagesOf: ({ id }) => followed.printed.packages.get(id)?.filter(hasNoSecret) ?? [],
      builder: [...version, ...followed.printed.frontends],
      requestOf: (owner) => builds.get(owner) ?? request,
      lookUp,
    };
    const own = shown.filter((step) => (step.target ?? target.name) === target.name);
    const { stages, steps } = await observeTarget(name, own, facts, digests);
    const { machine } = store();
    const commit = main?.commit ?? place.commit;
    const build = {
      job,
      run: run.number,
      time: start.time,
      commit: commit && /^[\da-f]+$/.test(commit) ? commit : null,
      branch: place.branch,
      image: place.imageOf(target),
      variant: place.variantOf(target),
      machine,
      builder: shortHash(machine, hostname(), transcript.builder?.name),
      stages,
    };
    observed.push({ build, steps, isBuilt: run.builds.get(target.name)?.exitCode === 0 });
  }
  return observed;
}
