import type { Step } from "../log/transcript.ts";

/** Where the cache stopped helping one stage of one target, on one platform. */
export interface Miss {
  /** The stage's first step that was not cached. */
  step: Step;
  /** That step and the later ones of its stage that ran. */
  steps: number;
  seconds: number;
}

/** One for each stage in which a step ran, the most costly first. */
export function missesIn(steps: readonly Step[]): Miss[] {
  const stages = new Map<string, Miss>();
  let legacyStage = 0;
  for (const step of steps.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0))) {
    // The legacy builder numbers its steps through all stages, and does not name those.
    if (step.legacy && step.instruction?.keyword === "FROM") legacyStage++;
    if (!hasRun(step)) continue;
    const stage = step.legacy ? `${legacyStage}` : step.label;
    const miss = stages.get(stage) ?? { step, steps: 0, seconds: 0 };
    stages.set(stage, { step: miss.step, steps: miss.steps + 1, seconds: miss.seconds + (step.seconds ?? 0) });
  }
  return [...stages.values()].sort((a, b) => b.seconds - a.seconds);
}

/** An instruction that the builder had to carry out. Fetching a base image is no miss. */
export function hasRun(step: Step): boolean {
  return step.instruction !== null && step.instruction.keyword !== "FROM" && !wasCached(step);
}

/** Docker 20.10 prints a bare digest under every step, which is no download. */
export function isDownloading({ progress }: Step): boolean {
  return /^sha256:\w+ \S+ \/ /.test(progress ?? "");
}

/** BuildKit reports a cached step whose layers it had to download as done. */
export function wasCached(step: Step): boolean {
  const wasFetched = isDownloading(step) || step.progress?.startsWith("extracting sha256:") === true;
  return step.status === "cached" || (wasFetched && !step.legacy && step.output.length === 0);
}
