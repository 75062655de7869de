import { parseStepName } from "./step-name.ts";
import type { StepRecord, Steps } from "./steps.ts";

/** Podman builds with Buildah's code. The brackets hold the platform and the stage's number. */
const BUILDAH_STEP = /^(?:\[[^\]]{1,60}\] ){0,2}STEP \d{1,9}(?:\/\d{1,9})?: /;
const BUILDAH_COMMIT = /^(?:\[[^\]]{1,60}\] ){0,2}(?:STEP \d{1,9}: )?COMMIT(?: \S+)?$/;
const BUILDAH_IMAGE_ID = /^(?:--> [0-9a-f]{11,64}|[0-9a-f]{64})$/;
const BUILDAH_PROGRESS = /^(?:--> |Trying to pull |Getting image source |Copying (?:blob|config) |Writing manifest )/;

/** Kaniko prints an instruction as it is written, with no number. */
const KANIKO_STEP = /^(?:RUN|COPY|ADD|WORKDIR|USER|Pushing image to) \S/;
const KANIKO_START = /^(?:Resolved base name \S+ to |Retrieving image manifest |Building stage '|Unpacking rootfs as )/;
const KANIKO_SNAPSHOT = /^(?:Taking snapshot of |No files changed in this command)/;
const KANIKO_RUNNING = /^Running: \[/;
const KANIKO_BUILT = /^(?:Pushed \S+@sha256:[0-9a-f]{64}|Skipping push to container registry due to --no-push flag)$/;

export function startsOtherBuilder(line: string): boolean {
  return BUILDAH_STEP.test(line) || KANIKO_START.test(line);
}

/** Reads the progress of Podman, Buildah and Kaniko. As on the legacy builder, a RUN's output has no prefix. */
export function createOtherBuilderReader(steps: Steps) {
  const facts = { built: false, ranCommand: false };
  let current: StepRecord | null = null;
  /** The RUN that started last. If it failed, every later line is its output, whatever it looks like. */
  let runner: StepRecord | null = null;
  let count = 0;
  let isBuildah = false;
  let committing = false;

  function finishStep(): void {
    if (current) current.status = "done";
    current = null;
  }

  function startStep(name: string): StepRecord {
    finishStep();
    [facts.built, committing] = [false, false];
    current = steps.start(`step ${++count}`, name);
    return current;
  }

  function startRun(step: StepRecord | null): void {
    runner = step;
    if (step) step.progress = "running";
  }

  const inContainer = () => current !== null && current === runner;

  function readBuildah(line: string): boolean {
    if (BUILDAH_COMMIT.test(line)) committing = true;
    else if (BUILDAH_STEP.test(line)) {
      const step = startStep(line);
      if (parseStepName(line).phase === "run") startRun(step);
    } else if (committing && BUILDAH_IMAGE_ID.test(line)) {
      finishStep();
      facts.built = true;
    } else return !inContainer() && BUILDAH_PROGRESS.test(line);
    return true;
  }

  function readKaniko(line: string): boolean {
    if (KANIKO_STEP.test(line)) startStep(line);
    else if (KANIKO_SNAPSHOT.test(line)) {
      // The first RUN has a snapshot before it, too.
      if (inContainer() || !current?.name.startsWith("RUN ")) finishStep();
    } else if (KANIKO_RUNNING.test(line)) startRun(current);
    else if (KANIKO_START.test(line)) finishStep();
    else if (KANIKO_BUILT.test(line)) {
      finishStep();
      facts.built = true;
    } else return false;
    return true;
  }

  function read(line: string, printed: string): boolean {
    if (runner) steps.print(runner, printed);
    if (count === 0) isBuildah = BUILDAH_STEP.test(line);
    return isBuildah ? readBuildah(line) : readKaniko(line);
  }

  return { read, facts, inContainer };
}
