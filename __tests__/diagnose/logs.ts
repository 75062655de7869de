import { readFileSync } from "node:fs";
import { codeOf } from "../../src/core/failure.ts";
import { diagnose } from "../../src/diagnose/diagnose.ts";
import { explain as explainLog } from "../../src/diagnose/explain.ts";
import { locate } from "../../src/diagnose/locate/locate.ts";
import { createRecorder } from "../../src/log/recorder.ts";
import { createSavedRecorder } from "../../src/log/saved/recorder.ts";

export function readFixtures(name) {
  const text = readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const savedLogs = ["failures.jsonl", "failures-2.jsonl", "failures-3.jsonl"].flatMap(readFixtures);
export const engineLogs = readFixtures("engines.jsonl");

/** Either recorder, to be written to as a live one is. A saved log has only one stream. */
export function recorderFor(saved) {
  if (!saved) return createRecorder();
  const { write, finish } = createSavedRecorder();
  return { write: (_stream, text) => write(text), finish };
}

export function record({ stdout = "", stderr = "" }, { saved = false } = {}) {
  const recorder = recorderFor(saved);
  recorder.write("stdout", stdout);
  recorder.write("stderr", stderr);
  return recorder.finish();
}

export const explain = (log) => explainLog(record({ stdout: log }, { saved: true }));

export function diagnoseLive({ exitCode = 1, dockerfile = null, target = null, buildArgs = {}, ...streams }) {
  const transcript = record(streams);
  const diagnosis = diagnose(transcript, exitCode);
  return dockerfile === null ? diagnosis : locate(diagnosis, transcript, { text: dockerfile, target, buildArgs });
}

export const verdictOf = (diagnosis) => diagnosis && [codeOf(diagnosis.failure), diagnosis.failure.runExitCode];
