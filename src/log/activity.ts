import { NUMBERED, STAMP } from "./buildkit.ts";
import type { Step } from "./transcript.ts";

/** A step that is running, and for how long it has shown nothing new. */
export interface Silence {
  /** Null when no step runs, as before the builder answers or in `docker push`. */
  step: Step | null;
  seconds: number;
  /** BuildKit has stopped passing its output on, so it may well be working. */
  isClipped: boolean;
}

interface StepActivity {
  movedAt: number;
  /** Stands for its last line of output, which BuildKit prints again if it was unfinished. */
  lastOutput: string;
  /** Its progress lines without their seconds. BuildKit repeats them while nothing moves. */
  seen: Set<string>;
  isClipped: boolean;
}

/** BuildKit shows one step at a time, and holds the lines of the others back for up to 10 s. */
const HELD_BACK_SECONDS = 11;
const MAX_SEEN = 2000;
const KEPT_OF_LINE = 300;
const END = /^(?:DONE|CACHED|CANCELED|ERROR:)(?: |$)/;
const ELAPSED = / \d+\.\ds$/;
const CLIP_NOTICE = /^\S+ \[output clipped, log limit /;

/**
 * Notes when each step last moved. It reads the output as it arrives, since a row of dots or a progress bar never
 * ends its line. Times are in seconds.
 */
export function createActivity(startedAt: number) {
  const running = new Map<string, StepActivity>();
  let anyMovedAt = startedAt;
  let line = { start: "", length: 0 };

  function readLine(now: number, isWhole: boolean): void {
    const [prefix, id] = NUMBERED.exec(line.start) ?? [];
    if (!prefix || !id || id === "0") {
      if (line.length > 0) anyMovedAt = now;
      return;
    }
    const text = line.start.slice(prefix.length);
    const isOutput = STAMP.test(text);
    if (!isOutput && (!isWhole || text === "...")) return;
    if (END.test(text)) {
      running.delete(id);
      anyMovedAt = now;
      return;
    }
    const step = running.get(id) ?? { movedAt: now, lastOutput: "", seen: new Set(), isClipped: false };
    running.set(id, step);
    if (isOutput ? isNewOutput(step, text, line.length) : isNewProgress(step, text)) step.movedAt = anyMovedAt = now;
  }

  function write(stream: "stdout" | "stderr", text: string, now: number): void {
    // The legacy builder and `docker push` print here, one thing at a time.
    if (stream === "stdout") anyMovedAt = now;
    const pieces = stream === "stdout" ? [] : text.split("\n");
    for (const [index, piece] of pieces.entries()) {
      const isWhole = index < pieces.length - 1;
      line.start += piece.slice(0, KEPT_OF_LINE - line.start.length);
      line.length += piece.length;
      readLine(now, isWhole);
      if (isWhole) line = { start: "", length: 0 };
    }
  }

  /** Of the steps that run, the longest silent first. Never empty. */
  function silences(steps: readonly Step[], now: number): Silence[] {
    const unfinished = steps.filter(
      (step) => (step.legacy ? step === steps.at(-1) : true) && step.status === "running",
    );
    const movedAt = ({ id, legacy }: Step) => (legacy ? undefined : running.get(id)?.movedAt) ?? anyMovedAt;
    // The builder's own steps wait for each other, as an export does for its import, so they are judged together.
    const builderMovedAt = Math.max(...unfinished.filter((step) => !isExecuting(step)).map(movedAt));
    const found = unfinished
      .filter((step) => !isOvertaken(step, steps))
      .map((step) => {
        const since = !isExecuting(step) ? builderMovedAt : mayWaitForLock(step) ? anyMovedAt : movedAt(step);
        const heldBack = Math.min(HELD_BACK_SECONDS, anyMovedAt - since);
        return { step, seconds: now - since - heldBack, isClipped: running.get(step.id)?.isClipped ?? false };
      });
    if (found.length === 0) return [{ step: null, seconds: now - anyMovedAt, isClipped: false }];
    // A cache export can hold the other exports up. Otherwise the last step to start is the one that others wait for.
    const exportsCache = ({ step }: Silence) => Number(step?.phase === "cache-export");
    return found.reverse().sort((a, b) => b.seconds - a.seconds || exportsCache(b) - exportsCache(a));
  }

  return {
    write,
    silences,
    /** No silence began before this. */
    oldestMove: () => [...running.values()].reduce((oldest, { movedAt }) => Math.min(oldest, movedAt), anyMovedAt),
    /** Forgets the silence so far, when it was our own reading that paused. */
    reset(now: number): void {
      anyMovedAt = now;
      for (const step of running.values()) step.movedAt = now;
    },
  };
}

/** Whether the user's command is what runs. BuildKit also downloads a cached RUN's layers under that RUN's name. */
export function isExecuting({ legacy, phase, progress }: Step): boolean {
  return legacy ? progress !== null && phase !== "copy" : phase === "run" && progress === null;
}

function isNewOutput(step: StepActivity, text: string, length: number): boolean {
  const before = step.lastOutput;
  step.lastOutput = `${length} ${text}`;
  // Each of a step's two streams is clipped alone, so a later line does not show that the clipping is over.
  step.isClipped ||= CLIP_NOTICE.test(text);
  return step.lastOutput !== before;
}

function isNewProgress({ seen }: StepActivity, text: string): boolean {
  if (seen.size >= MAX_SEEN) seen.clear();
  return seen.size < seen.add(text.replace(ELAPSED, "")).size;
}

/** A RUN does not start while another one holds its locked cache mount. */
function mayWaitForLock({ instruction, output }: Step): boolean {
  return output.length === 0 && instruction?.flags.some((flag) => /sharing=locked/i.test(flag)) === true;
}

/** Some builders never print the end of a FROM. A later RUN of its stage shows that it is over. */
function isOvertaken({ legacy, phase, label, index }: Step, steps: readonly Step[]): boolean {
  const ranAfter = (other: Step) => other.label === label && other.status !== "cached" && isExecuting(other);
  return !legacy && phase === "pull" && index !== null && steps.some(ranAfter);
}
