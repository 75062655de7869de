// The job of `docker buildx bake`: many targets, built by one command so that shared steps run once.

import type { BuildRun } from "../build/run-build.ts";
import { checkRequest } from "../context/preflight.ts";
import { Refusal } from "../core/failure.ts";
import type { Session } from "../core/session.ts";
import { notLoadedWarning } from "../job/default-load.ts";
import { deliver, noteBuild, wentNowhere } from "../job/deliver.ts";
import { allLinksOf, type Job, type JobRun, type Target, type Targets } from "../job/job.ts";
import { tagsOf } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";
import { type Bake, bakeOnce } from "./bake-once.ts";
import { batchBuilds } from "./batch-builds.ts";

export function bakeJob(bake: Bake): Job {
  return { targets: bake.targets, isBake: true, run: (session, targets) => run(session, bake, targets) };
}

async function run(session: Session, bake: Bake, given: Targets): Promise<JobRun> {
  for (const target of given) await namingTarget(target, async () => checkRequest(target.request));
  let whole: JobRun | undefined;
  const results: JobRun[] = [];
  const bakeRuns = new Set<unknown>();

  const work = (target: Target, inBake: (request: BuildRequest) => Promise<BuildRun>) =>
    namingTarget(target, async () => {
      const build = async (request: BuildRequest) => {
        const part = await inBake(request);
        bakeRuns.add(part);
        return noteBuild(session, target, request, part, async () => {});
      };
      results.push(await deliver(session, target, build));
    });
  const asked = given.filter(({ isOnlyLinked }) => !isOnlyLinked);
  await batchBuilds(asked, work, async (requests) => {
    const { partFor, ...result } = await bakeOnce(session, bake, given, requests);
    // The first failure stands, unless what is known of the push has since cleared it.
    if (!whole?.failed || whole.failed.target.status === "built") whole = result;
    return partFor;
  });

  const built = asked.filter(({ status }) => status === "built");
  const usedLinks = new Set(built.flatMap(allLinksOf).map(({ name }) => name));
  for (const link of given) if (link.isOnlyLinked && usedLinks.has(link.name)) link.status = "built";
  const nowhere = built.filter((target) => wentNowhere(target) && tagsOf(target.request).length > 0);
  if (nowhere.length > 0) session.log.warn(`${namesIn(nowhere)}: ${notLoadedWarning(null)}`);

  const inBake =
    whole?.failed && (whole.failed.isOfNoTarget || !built.includes(whole.failed.target)) ? whole.failed : null;
  const afterBake = results.find(({ failed }) => failed && !bakeRuns.has(failed.command))?.failed;
  const transcript = (whole ?? results[0])?.transcript;
  if (!transcript) throw new Error("no target was to be built");
  return { transcript, failed: inBake ?? afterBake ?? null };
}

async function namingTarget({ name }: Target, work: () => Promise<void>): Promise<void> {
  await work().catch((error: unknown) => {
    if (error instanceof Refusal) error.failure.target = name;
    throw error;
  });
}

function namesIn(targets: readonly Target[]): string {
  const more = targets.length > 3 ? ` and ${targets.length - 3} more` : "";
  return `${targets
    .slice(0, 3)
    .map(({ name }) => name)
    .join(", ")}${more}`;
}
