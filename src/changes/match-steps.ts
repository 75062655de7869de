// Pure. Which planned step each step of a log is.
import { isPrintedAs } from "../diagnose/locate/instruction-text.ts";
import { flagsNamed } from "../dockerfile/instruction.ts";
import { hasRun } from "../log/cache-status.ts";
import type { Step } from "../log/transcript.ts";
import { normalPlatform, type PlannedStage, type PlannedStep } from "./plan.ts";

const DOWNLOAD = /(^|["\s])(\w+:\/\/|git@)/;

/** The steps that carry out an instruction. An ADD of a URL is shown twice, first for the download, which always runs. */
export function instructionSteps(steps: readonly Step[]): Step[] {
  const isDownload = (step: Step) =>
    step.instruction?.keyword === "ADD" &&
    DOWNLOAD.test(step.instruction.args) &&
    !step.legacy &&
    step.status !== "failed" &&
    (steps.find(({ name }) => name === step.name) === step ||
      steps.findLast(({ name }) => name === step.name) !== step);
  return steps.filter((step) => step.instruction && step.instruction.keyword !== "FROM" && !isDownload(step));
}

/** `steps` are those that the log shows under the target that has these `stages`. In doubt a step matches none. */
export function matchSteps(stages: readonly PlannedStage[], steps: readonly Step[]): Map<PlannedStep, Step> {
  const matches = new Map<PlannedStep, Step>();
  // The target's own stages come last, and are tried before those of linked targets.
  const ordered = stages.toReversed();
  const own = steps.filter(({ instruction }) => !instruction?.onbuild);
  // A step can be shown several times, and then has run if it did so once.
  for (const step of [...own.filter(hasRun), ...own.filter((each) => !hasRun(each))]) {
    const open = ordered
      .filter((stage) => (!step.stage || step.stage === stage.label) && isOnPlatform(stage, step))
      .sort((a, b) => Number(b.platform === b.runsOn) - Number(a.platform === a.runsOn));
    const fits = (planned: PlannedStep) => !matches.has(planned) && isPrintedAs(planned.instruction, step.title);
    const triggers = steps.filter(({ label, instruction }) => instruction?.onbuild && label === step.label).length;
    const all = open.flatMap((stage) => stage.steps);
    const exact = all.find((planned) => planned.number === (step.index ?? 0) - triggers && fits(planned));
    const alike = exact ? [exact] : all.filter(fits);
    if (alike[0] && alike.length === 1) matches.set(alike[0], step);
  }
  return matches;
}

function isOnPlatform({ runsOn, platform }: PlannedStage, step: Step): boolean {
  if (step.targetPlatform && normalPlatform(step.targetPlatform) !== platform) return false;
  return !step.platform || normalPlatform(step.platform) === normalPlatform(runsOn);
}

/** A path with a variable may have a value that only the builder knows. The log shows what it came to. */
export function readsAsPlanned({ instruction, reads, expandsPaths }: PlannedStep, step: Step): boolean {
  if (!expandsPaths) return true;
  const words = (text = "") => text.split(/[\s,="'[\]]+/).filter(Boolean);
  const shown = words(step.instruction?.text);
  const paths = [...reads.values()].flat().flatMap(({ sources, excluded }) => [...sources, ...excluded]);
  const mounts = flagsNamed(instruction, "mount").join();
  const isDefault = (path: string) => path === "/" && mounts !== "" && !/\b(src|source)=/.test(mounts);
  return paths.every((path) => isDefault(path) || (path !== "" && words(path).every((word) => shown.includes(word))));
}
