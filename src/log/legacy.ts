import { parseStepName } from "./step-name.ts";
import { createStepOutput } from "./step-output.ts";
import type { StepRecord, Steps } from "./steps.ts";

const RUNNING = /^ ?---> Running in ([0-9a-f]{12})$/;
/** Not anchored at the start: a RUN may leave its last line unfinished. */
const REMOVED = /Remov(?:ing|ed) intermediate container ([0-9a-f]{12})$/;
const COMMITTED = /---> [0-9a-f]{12}$/;
const PROGRESS = /^ ?--->|^Sending build context|^Successfully tagged|^# Executing \d+ build trigger/;

export const LEGACY_START = /^(?:Sending build context to Docker daemon|Step \d{1,9}(?:\/\d{1,9})? : )/;

/**
 * Reads the legacy builder's progress. A RUN's output has no prefix there, so while its container runs, only that
 * container's removal, or a commit followed by the very next step, counts as the builder's own.
 */
export function createLegacyReader(steps: Steps, hasGaps: boolean) {
  const facts = { built: false, ranCommand: false };
  let current: StepRecord | null = null;
  let number = 0;
  let total: number | null = null;
  let container: string | null = null;
  /** The last step to start a container. If its RUN failed, every later line is its output, whatever it looks like. */
  let runner: StepRecord | null = null;
  let afterCommit = false;

  function finishStep(): void {
    if (current?.status === "running") {
      current.status = "done";
      steps.stopClock(current);
    }
    container = null;
  }

  function readHeader(line: string, committed: boolean): boolean {
    const header = line.startsWith("Step ") ? parseStepName(line) : null;
    if (!header?.legacy) return false;
    const isNext = header.index === number + 1 && header.total === total;
    if (container ? !(isNext && committed) : !(isNext || hasGaps || current === null)) return false;
    finishStep();
    [number, total] = [header.index ?? 0, header.total];
    current = steps.start(`step ${number}`, line);
    facts.built = false;
    return true;
  }

  function readBetweenContainers(line: string): boolean {
    container = RUNNING.exec(line)?.[1] ?? null;
    if (container && current) {
      runner = current;
      current.progress = "running";
      current.output = createStepOutput();
      facts.ranCommand ||= parseStepName(current.name).phase !== "copy";
    }
    if (current && line.startsWith("Status: Downloaded newer image for ")) current.progress = "downloaded";
    if (current && line.endsWith("---> Using cache")) current.status = "cached";
    return PROGRESS.test(line) || REMOVED.test(line);
  }

  function read(line: string, printed: string): boolean {
    const committed = afterCommit;
    afterCommit = line.includes("---> ") && COMMITTED.test(line);
    if (runner) steps.print(runner, printed);
    if (readHeader(line, committed)) return true;
    if (line.startsWith("Successfully built ") && (!container || (committed && number === total))) {
      finishStep();
      facts.built = true;
      return true;
    }
    if (!container) return readBetweenContainers(line);
    if (REMOVED.exec(line)?.[1] !== container) return false;
    container = null;
    return true;
  }

  return { read, facts, inContainer: () => container !== null };
}
