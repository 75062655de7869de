import { parseStepName } from "./step-name.ts";
import type { StepRecord, Steps } from "./steps.ts";

const RUNNING = /^ ?---> Running in ([0-9a-f]{12})$/;
/** Not anchored at the start: a RUN may leave its last line unfinished. */
const REMOVED = /Remov(?:ing|ed) intermediate container ([0-9a-f]{12})$/;
const COMMITTED = /---> [0-9a-f]{12}$/;
const PROGRESS = /^ ?--->|^Sending build context|^Successfully tagged|^# Executing \d+ build trigger/;

const LEGACY_START = /^(?:Sending build context to Docker daemon|Step \d{1,9}(?:\/\d{1,9})? : )/;
/** Podman builds with Buildah's code. The brackets hold the platform and the stage's number. */
const BUILDAH_STEP = /^(?:\[[^\]]{1,60}\] ){0,2}STEP \d{1,9}(?:\/\d{1,9})?: /;
const BUILDAH_COMMIT = /^(?:\[[^\]]{1,60}\] ){0,2}(?:STEP \d{1,9}: )?COMMIT(?: \S+)?$/;
const BUILDAH_IMAGE_ID = /^(?:--> [0-9a-f]{11,64}|[0-9a-f]{64})$/;
const BUILDAH_CACHED = /^--> Using cache [0-9a-f]{64}$/;
const BUILDAH_PROGRESS = /^(?:--> |Trying to pull |Getting image source |Copying (?:blob|config) |Writing manifest )/;
/** Kaniko prints an instruction as it is written, with no number. */
const KANIKO_STEP = /^(?:RUN|COPY|ADD|WORKDIR|USER|Pushing image to) \S/;
const KANIKO_START = /^(?:Resolved base name \S+ to |Retrieving image manifest |Building stage '|Unpacking rootfs as )/;
const KANIKO_SNAPSHOT = /^(?:Taking snapshot of |No files changed in this command)/;
const KANIKO_BUILT = /^(?:Pushed \S+@sha256:[0-9a-f]{64}|Skipping push to container registry due to --no-push flag)$/;

export type LegacyBuilder = "docker" | "buildah" | "kaniko";

export function builderStartedBy(line: string): LegacyBuilder | null {
  return LEGACY_START.test(line)
    ? "docker"
    : BUILDAH_STEP.test(line)
      ? "buildah"
      : KANIKO_START.test(line)
        ? "kaniko"
        : null;
}

/** Reads the progress of Docker's legacy builder, Podman, Buildah and Kaniko, where a RUN's output has no prefix. */
export function createLegacyReader(steps: Steps, hasGaps: boolean) {
  const facts = { built: false, ranCommand: false };
  let current: StepRecord | null = null;
  let number = 0;
  let total: number | null = null;
  /** Only Docker prints its id. */
  let container: string | null = null;
  /** The last step to start a container. If its RUN failed, every later line is its output, whatever it looks like. */
  let runner: StepRecord | null = null;
  let afterCommit = false;
  let afterHeader = false;

  function finishStep(built = false): true {
    if (current?.status === "running") {
      current.status = "done";
      steps.stopClock(current);
    }
    container = null;
    facts.built = built;
    return true;
  }

  function startStep(name: string, index = number + 1): true {
    finishStep();
    [number, afterCommit] = [index, false];
    current = steps.start(`step ${number}`, name);
    return true;
  }

  function startContainer(id = ""): true {
    if (!current) return true;
    [runner, container] = [current, id];
    current.progress = "running";
    current.output = steps.noOutput();
    return true;
  }

  /** While a container runs, only its removal, or a commit followed by the very next step, counts as the builder's own. */
  function docker(line: string): boolean {
    const committed = afterCommit;
    afterCommit = line.includes("---> ") && COMMITTED.test(line);
    const header = line.startsWith("Step ") ? parseStepName(line) : null;
    const isNext = header?.index === number + 1 && header.total === total;
    if (header?.legacy && (container ? isNext && committed : isNext || hasGaps || current === null)) {
      total = header.total;
      return startStep(line, header.index ?? 0);
    }
    if (line.startsWith("Successfully built ") && (!container || (committed && number === total)))
      return finishStep(true);
    if (container) {
      if (REMOVED.exec(line)?.[1] === container) container = null;
      return container === null;
    }
    const id = RUNNING.exec(line)?.[1];
    if (id) startContainer(id);
    if (id && current) facts.ranCommand ||= parseStepName(current.name).phase !== "copy";
    if (current && line.startsWith("Status: Downloaded newer image for ")) current.progress = "downloaded";
    if (current && line.endsWith("---> Using cache")) current.status = "cached";
    return PROGRESS.test(line) || REMOVED.test(line);
  }

  function buildah(line: string): boolean {
    const followsHeader = afterHeader;
    afterHeader = BUILDAH_STEP.test(line);
    afterCommit ||= BUILDAH_COMMIT.test(line);
    if (BUILDAH_COMMIT.test(line)) return true;
    if (afterCommit && BUILDAH_IMAGE_ID.test(line)) return finishStep(true);
    if (current && followsHeader && BUILDAH_CACHED.test(line)) {
      current.status = "cached";
      steps.stopClock(current);
      return finishStep();
    }
    if (!BUILDAH_STEP.test(line)) return container === null && BUILDAH_PROGRESS.test(line);
    startStep(line);
    return parseStepName(line).phase !== "run" || startContainer();
  }

  function kaniko(line: string): boolean {
    if (KANIKO_STEP.test(line)) return startStep(line);
    if (line.startsWith("Running: [")) return startContainer();
    // The first RUN has a snapshot before it, too.
    if (KANIKO_SNAPSHOT.test(line)) return (container === null && !!current?.name.startsWith("RUN ")) || finishStep();
    return (KANIKO_START.test(line) || KANIKO_BUILT.test(line)) && finishStep(KANIKO_BUILT.test(line));
  }

  function read(builder: LegacyBuilder, line: string, printed: string): boolean {
    if (runner) steps.print(runner, printed);
    return { docker, buildah, kaniko }[builder](line);
  }

  function printInContainer(line: string): void {
    if (runner && container !== null) steps.print(runner, line);
  }

  return { read, printInContainer, facts, inContainer: () => container !== null };
}
