// What a running build shows, for drawing it. Unlike a transcript, it is cheap to ask for many times a second.
import { stripVTControlCharacters } from "node:util";
import { createBuildKitReader, NUMBERED } from "./buildkit.ts";
import { createFrameReader } from "./frame.ts";
import { builderStartedBy, createLegacyReader, type LegacyBuilder } from "./legacy.ts";
import { followLines, pushBounded } from "./lines.ts";
import { EARLY_ERROR, FINAL_ERROR } from "./messages.ts";
import { parseStepName, type StepName } from "./step-name.ts";
import { createSteps, type StepRecord } from "./steps.ts";
import type { Step } from "./transcript.ts";

type StreamName = "stdout" | "stderr";

export interface LiveStep extends Pick<StepName, "name" | "title" | "index" | "platform" | "phase"> {
  status: Step["status"];
  seconds: number;
  /** Its last lines of output or progress, as printed. */
  tail: readonly string[];
}

/** Each step is one object for as long as the command runs. */
export interface LiveReader {
  write(stream: StreamName, text: string): void;
  steps(): LiveStep[];
  /** After this, no step is running. */
  end(hasPassed?: boolean): void;
}

interface Options {
  /** In seconds. */
  now(): number;
  /** Applied to a line before it is clipped. */
  redact(text: string): string;
}

export const TAIL_LINES = 6;
const UNFINISHED = /^#(\d+) \.\.\.\d+ (.*)/s;
const FRAME_TITLE = /^\S.{0,300}:\d+$/;
/** Docker prints these among the lines of its error. */
const BESIDE_ERROR = /^\s*(?:\d+ warnings? found|WARNING: |View build details: )/;
const LEGACY_WARNING = /^(?: ---> )?\[Warning\] /;
const PUSH_START = /^The push refers to repository \[(.+)\]$/;
const PUSH_END = /: digest: \w+:[0-9a-f]+ size: /;
/** A transfer repeats its line with other figures. */
const FIGURES = /:? (?:[\d.]+\w{1,3}\b.*|done)$/;

/** Reads one Docker command. `onMessage` gets what is neither a step nor Docker's account of a failure. */
export function followDocker(
  { now, redact }: Options,
  onMessage: (stream: StreamName, line: string) => void,
): LiveReader {
  const records = createSteps(now);
  const views = new WeakMap<StepRecord, { step: LiveStep; lines: string[]; unfinished: string }>();

  function viewOf(record: StepRecord) {
    const view = views.get(record) ?? { step: newStep(record.name), lines: [], unfinished: "" };
    views.set(record, view);
    if (view.step.name === "") view.step = newStep(record.name);
    return view;
  }

  function print(record: StepRecord, line: string): void {
    const view = viewOf(record);
    view.unfinished = "";
    if (line.trim()) pushBounded(view.lines, line, TAIL_LINES);
  }

  function note(record: StepRecord, field: "name" | "error" | "progress", text: string): void {
    records.note(record, field, text);
    if (field !== "progress") return;
    if (record.status === "done") record.status = "running";
    // Bake renames a shared step whenever another target reports on it.
    if (text.startsWith("[")) return;
    const { lines } = viewOf(record);
    const earlier = lines.findLastIndex((line) => line.replace(FIGURES, "") === text.replace(FIGURES, ""));
    if (earlier === -1) pushBounded(lines, text, TAIL_LINES);
    else lines[earlier] = text;
  }

  const buildKit = createBuildKitReader({ ...records, print, note }, false);
  // It counts the builder's own lines as output, since a RUN could have printed them.
  const legacy = createLegacyReader({ ...records, print() {} }, false);
  const frames = createFrameReader();
  let builder: LegacyBuilder | null = null;
  /** Of `docker push`, which prints nothing but its error on standard error. */
  let push: StepRecord | null = null;
  let [isInError, hasFailed] = [false, false];

  function readStdout(line: string): void {
    builder ??= builderStartedBy(line);
    const repository = !builder && PUSH_START.exec(line)?.[1];
    if (repository) push = records.start(`push ${records.all().length}`, `pushing ${repository}`);
    else if (push?.status === "running") readPush(push, line);
    else if (!builder) onMessage("stdout", line);
    else if (LEGACY_WARNING.test(line) && !legacy.inContainer()) onMessage("stderr", line);
    else if (!legacy.read(builder, line, line)) {
      const current = records.all().at(-1);
      if (current) print(current, line);
    }
  }

  function readPush(record: StepRecord, line: string): void {
    print(record, line);
    if (!PUSH_END.test(line)) return;
    record.status = "done";
    records.stopClock(record);
  }

  function readStderr(line: string): void {
    const [prefix] = NUMBERED.exec(line) ?? [];
    const [, id, unfinished = ""] = UNFINISHED.exec(line) ?? [];
    if (id) viewOf(records.at(id)).unfinished = unfinished;
    // A step's error can span lines.
    if (prefix) isInError = line.startsWith("ERROR: ", prefix.length);
    if (buildKit.read(line) || frames.read(line)) return;
    const text = stripVTControlCharacters(line);
    if (BESIDE_ERROR.test(text)) isInError = false;
    else if (push || EARLY_ERROR.test(text) || FINAL_ERROR.test(text)) isInError = hasFailed = true;
    if (!isInError && text.trim() && !FRAME_TITLE.test(text)) onMessage("stderr", line);
  }

  const streams = { stdout: followLines(readStdout, redact), stderr: followLines(readStderr, redact) };
  // Docker's recap of a failure can name a step in another way, which is no new step.
  const shown = () => records.all().filter(({ id, name }) => name !== "" && id !== name);

  function stepOf(record: StepRecord): LiveStep {
    const { step, lines, unfinished } = viewOf(record);
    step.status = record.status;
    step.seconds = record.status === "running" ? now() - record.seenAt : (record.seconds ?? 0);
    step.tail = lastOf(lines, builder ? streams.stdout.unfinished() : unfinished);
    return step;
  }

  return {
    write: (stream, text) => streams[stream].write(text),
    steps: () => shown().map(stepOf),
    end() {
      streams.stdout.end();
      streams.stderr.end();
      for (const record of records.all().filter(({ status }) => status === "running")) {
        // Only BuildKit says which step failed.
        record.status = (builder || push) && hasFailed ? "failed" : "cancelled";
        records.stopClock(record);
      }
    },
  };
}

/** Reads a command of the user's, all of whose output is that of one step. */
export function followCommand({ now, redact }: Options, name: string): LiveReader {
  const began = now();
  const step: LiveStep = { ...newStep(name), phase: "run" };
  const tail: string[] = [];
  const print = (line: string) => void (line.trim() && pushBounded(tail, line, TAIL_LINES));
  const streams = { stdout: followLines(print, redact), stderr: followLines(print, redact) };
  return {
    write: (stream, text) => streams[stream].write(text),
    steps() {
      step.seconds = now() - began;
      step.tail = lastOf(tail, streams.stdout.unfinished() || streams.stderr.unfinished());
      return [step];
    },
    end(hasPassed) {
      step.status = hasPassed === undefined ? "cancelled" : hasPassed ? "done" : "failed";
    },
  };
}

function newStep(name: string): LiveStep {
  return { ...parseStepName(name), status: "running", seconds: 0, tail: [] };
}

function lastOf(lines: readonly string[], unfinished: string): string[] {
  // The login in a URL is recognised only once the URL is whole.
  const last = unfinished.replace(/:\/\/\S*$/, "");
  return [...lines, ...(last.trim() ? [last] : [])].slice(-TAIL_LINES);
}
