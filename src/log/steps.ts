import { visibleText } from "./lines.ts";
import { parseStepName } from "./step-name.ts";
import { createStepOutput, type StepOutput } from "./step-output.ts";
import { hasSucceeded, type Step } from "./transcript.ts";

/** A step while its lines are still coming. */
export type StepRecord = Pick<Step, "id" | "name" | "status" | "seconds" | "error" | "progress" | "exported"> & {
  output: StepOutput;
  /** When its first line came, by the reader's clock. */
  seenAt: number;
  /** The seconds that BuildKit printed before its last line of output. */
  stamp: string;
};

const OUTPUT_LINES = 40;
/** Beyond these the oldest are forgotten, so that no log can exhaust memory. */
const MAX_STEPS = 10_000;
const MAX_STEP_TEXT = 8_000_000;
const MAX_STEPS_WITH_OUTPUT = 32;

/** The steps of one build, by the id that its log gives them. `now` gives seconds, and only a running build has it. */
export function createSteps(now?: () => number, wantedOutput?: readonly string[]) {
  const noOutput = () => createStepOutput(wantedOutput);
  const records = new Map<string, StepRecord>();
  const withOutput = new Set<StepRecord>();
  let lastToPrint: StepRecord | null = null;
  let textSize = 0;

  /** Forgets half at once, since taking the first entry of a Map again and again is not constant time. */
  function makeRoom(added: number): void {
    textSize += added;
    if (records.size < MAX_STEPS && textSize < MAX_STEP_TEXT) return;
    for (const id of [...records.keys()].slice(0, Math.ceil(records.size / 2))) records.delete(id);
    textSize = 0;
    for (const { name, error, progress } of records.values())
      textSize += `${name}${error ?? ""}${progress ?? ""}`.length;
  }

  function start(id: string, name: string): StepRecord {
    makeRoom(name.length - (records.get(id)?.name.length ?? 0));
    records.delete(id);
    const step: StepRecord = {
      id,
      name,
      status: "running",
      seconds: null,
      error: null,
      progress: null,
      output: noOutput(),
      seenAt: now?.() ?? 0,
      stamp: "",
    };
    records.set(id, step);
    return step;
  }

  return {
    start,
    noOutput,
    at: (id: string, name = "") => records.get(id) ?? start(id, name),
    all: () => [...records.values()],
    /** Times a step for which Docker prints no time. BuildKit holds a step's first line back while another one prints. */
    stopClock(step: StepRecord): void {
      if (now) step.seconds ??= Number(Math.max(now() - step.seenAt, Number(step.stamp)).toFixed(1));
    },
    isEmpty: () => records.size === 0,
    note(step: StepRecord, field: "name" | "error" | "progress", text: string): void {
      makeRoom(text.length - (step[field]?.length ?? 0));
      step[field] = text;
    },
    print(step: StepRecord, line: string): void {
      step.output.add(line);
      if (step === lastToPrint) return;
      lastToPrint = step;
      withOutput.delete(step);
      withOutput.add(step);
      if (withOutput.size <= MAX_STEPS_WITH_OUTPUT) return;
      const oldest = [...withOutput].slice(0, -1);
      const dropped = oldest.find(hasSucceeded) ?? oldest.find(({ status }) => status !== "failed") ?? oldest[0];
      if (dropped && withOutput.delete(dropped)) dropped.output = noOutput();
    },
  };
}

export type Steps = ReturnType<typeof createSteps>;

export function toStep({ seenAt, stamp, ...record }: StepRecord, targets?: readonly string[]): Step {
  const name = parseStepName(record.name, targets);
  // On the legacy builder a RUN can print that it is done.
  const lines = record.output.lines().slice(hasSucceeded(record) && !name.legacy ? -OUTPUT_LINES : 0);
  const visible = lines.map(({ number, text }) => ({ number, text: visibleText(text) }));
  const keptOutput = visible.slice(0, visible.findLastIndex(({ text }) => text !== "") + 1);
  const output = keptOutput.slice(-OUTPUT_LINES).map(({ text }) => text);
  const step: Step = { ...name, ...record, output, keptOutput };
  if (step.phase === "export" && step.progress?.startsWith("pushing ")) step.phase = "push";
  // Until it sends the tarball, the builder works alone.
  if (step.phase === "write" && step.progress?.startsWith("exporting layers")) step.phase = "export";
  return step;
}
