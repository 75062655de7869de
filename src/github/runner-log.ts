import { randomUUID } from "node:crypto";
import { endGroup, startGroup } from "@actions/core";
import type { Log, Place } from "../core/session.ts";
import { pacedWriter } from "../pipeline/write-stream.ts";
import { type Annotator, createAnnotator, type Level } from "./annotator.ts";

/** The runner obeys `##[command]` anywhere in a line and `::command::` at its start. */
const looksLikeCommand = /##\[|::/;

export interface RunnerLog extends Log {
  /** Lifts any guard and drops whatever abandoned work still writes, so that the verdict reaches the runner. */
  close(): VerdictLog;
}

/** What still writes after the log is closed. */
export interface VerdictLog extends Annotator {
  print(text: string): void;
}

/** Everything goes to stdout: the runner reads the two streams apart, so stderr could slip past a guard. */
export function createRunnerLog(signal: AbortSignal): RunnerLog {
  const write = pacedWriter(process.stdout, signal);
  let isClosed = false;
  let guard: string | null = null;
  const stopCommands = () => {
    guard = randomUUID();
    void write(`::stop-commands::${guard}\n`);
  };
  const resumeCommands = () => {
    if (guard) void write(`\n::${guard}::\n`);
    guard = null;
  };
  const print = (text: string) => {
    if (guard || !looksLikeCommand.test(text)) return void write(`${text}\n`);
    stopCommands();
    void write(text);
    resumeCommands();
  };
  const annotator = createAnnotator(print);
  const annotate = (level: Level, message: string, place?: Place) => {
    if (isClosed) return;
    // Inside the guard the runner ignores our own commands too.
    const wasGuarded = guard !== null;
    resumeCommands();
    const { file, line, endLine } = place ?? {};
    annotator.add(level, { message, ...(file && line && { file, startLine: line, endLine: endLine ?? line }) });
    if (wasGuarded) stopCommands();
  };
  return {
    info(message) {
      if (!isClosed) print(message);
    },
    warn: (message) => annotate("warning", message),
    notice: (message, place) => annotate("notice", message, place),
    async relay(produce, groupTitle) {
      if (groupTitle && !isClosed) startGroup(groupTitle);
      if (!isClosed) stopCommands();
      try {
        return await produce(async (_stream, text) => (isClosed ? undefined : write(text)));
      } finally {
        resumeCommands();
        if (groupTitle && !isClosed) endGroup();
      }
    },
    close() {
      resumeCommands();
      isClosed = true;
      return { ...annotator, print };
    },
  };
}
