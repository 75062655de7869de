// Pure. Which recorded builds a new one is compared with, and which are kept.
import { contentsOf, MOST_BUILDS, type RecordedBuild } from "./record.ts";

/** Enough to see that an argument changes every time, and that a step failed before a change that was then undone. */
const LATEST = 3;
const MOST_FAILED = 4;
const MOST_OF_A_KIND = 10;
/** Branches and variants of one image. Pull requests have as many again, so that they never push out their base. */
const MOST_KINDS = 8;

export function newestFirst(builds: readonly RecordedBuild[]): RecordedBuild[] {
  const once = new Map(builds.toReversed().map((build) => [`${build.job} ${build.run} ${build.image}`, build]));
  return [...once.values()].sort((a, b) => b.time - a.time || b.run - a.run);
}

/** The best first: of its own branch, then of a pull request's base, then of other branches. `all` has the newest first. */
export function candidatesFor(
  { image, variant, branch }: Pick<RecordedBuild, "image" | "variant" | "branch">,
  baseBranch: string | null,
  all: readonly RecordedBuild[],
): RecordedBuild[] {
  const rank = (other: RecordedBuild) =>
    (other.variant === variant ? 0 : 3) + (other.branch === branch ? 0 : other.branch === baseBranch ? 1 : 2);
  // What another pull request changed is nothing that this build's author could know of.
  const isOfOthers = (other: RecordedBuild) => other.branch !== branch && isPullRequest(other.branch);
  return all.filter((other) => other.image === image && !isOfOthers(other)).sort((a, b) => rank(a) - rank(b));
}

/** The latest builds, some that failed, and each step's last pass. `all` has the newest first. */
export function worthKeeping(all: readonly RecordedBuild[]): RecordedBuild[] {
  const contents = contentsOf(all);
  const kinds = new Map<string, Map<string, RecordedBuild>>();
  for (const [index, build] of all.entries()) {
    const [kind, content = ""] = [`${build.image} ${build.variant} ${build.branch}`, contents[index]];
    const alike = kinds.get(kind) ?? new Map<string, RecordedBuild>();
    if (!alike.has(content)) kinds.set(kind, alike.set(content, build));
  }
  const counts = new Map<string, number>();
  const kept = [...kinds.values()].flatMap((alike) => {
    const builds = [...alike.values()];
    const group = `${builds[0]?.image} ${isPullRequest(builds[0]?.branch)}`;
    const count = counts.get(group) ?? 0;
    counts.set(group, count + 1);
    return count < MOST_KINDS ? keptOfOneKind(builds) : [];
  });
  return newestFirst(kept).slice(0, MOST_BUILDS);
}

function isPullRequest(branch?: string | null): boolean {
  return /^refs\/(pull|heads\/gh-readonly-queue)\//.test(branch ?? "");
}

function keptOfOneKind(builds: readonly RecordedBuild[]): RecordedBuild[] {
  // How far each stage got in newer builds, counted from its end, so that a step which was added or removed pins no build.
  const stepsLeft = new Map<string, number>();
  let failed = 0;
  const kept = builds.flatMap((build, index) => {
    let isLastPass = false;
    for (const { id, steps } of build.stages) {
      const left = steps.length - 1 - steps.findLastIndex(({ result }) => result === "passed");
      isLastPass ||= left < (stepsLeft.get(id) ?? steps.length);
      stepsLeft.set(id, Math.min(left, stepsLeft.get(id) ?? left));
    }
    const hasFailed = build.stages.some(({ steps }) => steps.some(({ result }) => result === "failed"));
    const isWanted = isLastPass || index < LATEST || (hasFailed && ++failed <= MOST_FAILED);
    return isWanted ? [{ build, isLastPass }] : [];
  });
  const neediest = kept.toSorted((a, b) => Number(b.isLastPass) - Number(a.isLastPass));
  return neediest.slice(0, MOST_OF_A_KIND).map(({ build }) => build);
}
