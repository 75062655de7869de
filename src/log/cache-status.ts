import type { Step } from "./transcript.ts";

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
