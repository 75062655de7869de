import { isFatal, stepFor } from "../build-error.ts";
import { NOISE } from "../final-error.ts";
import { createLineSplitter, visibleText } from "../lines.ts";
import { FINAL_ERROR } from "../messages.ts";
import { createStreamReader, type Stream } from "../stream.ts";
import { type BuildError, hasSucceeded, type Transcript } from "../transcript.ts";
import { possibleErrors } from "./errors.ts";
import { createMarginRemover } from "./margin.ts";
import { withoutDecoration, withPlainSpacing } from "./tidy.ts";
import { createUnwrapper } from "./unwrap.ts";

export interface SavedLog extends Transcript {
  /** For each of `errors`, the ways to read it: as it stands, and joined with the lines that it may have wrapped onto. */
  readings: readonly (readonly BuildError[])[];
  /** Where its lines were wrapped, if they were. */
  width: number;
  /** The lines after the last step, without Docker's warnings. */
  rest: readonly string[];
  /** The log shows the build's result being written. */
  wroteResult: boolean;
}

const FIRST_LINE =
  /^(?:#0 building with "|#1 \[[^\]]{0,200}internal\] (?:load|boot)|\[\+\] Building .*\(0\/\d|Sending build context|Step 1\/\d+ : |(?:\[[^\]]{1,60}\] ){0,2}STEP 1[/:]|Resolved base name |Retrieving image manifest )/;
const EXPORT_LINE = /^(?:#\d+|=>(?: =>)?) (?:exporting|naming) to /;
const NO_OUTPUT = /^ *(?:WARNING: |WARN\[\d+\] |time=.{0,60}msg=")No output specified /;

/** Undoes what happened to a log since Docker printed it, and then reads it. Of several builds, the last is kept. */
export function createSavedRecorder() {
  const startBuild = () => createStreamReader({ saved: true });
  let [reader, ended, leftInCache] = [startBuild(), false, false];
  const unwrapper = createUnwrapper((indented) => {
    const line = indented.trimStart();
    if (ended && FIRST_LINE.test(line)) [reader, ended, leftInCache] = [startBuild(), false, false];
    if (reader.readProgress(line, indented))
      ended = reader.isLegacy() ? reader.legacy.facts.built : ended || EXPORT_LINE.test(line);
    else {
      ended = reader.messages.add(indented) || ended;
      leftInCache ||= NO_OUTPUT.test(line);
    }
  });
  const withoutMargin = createMarginRemover();
  function read(raw: string): void {
    const line = withoutMargin(withoutDecoration(raw));
    if (line !== "") unwrapper.read(line, visibleText(raw).length - line.length);
  }
  const splitter = createLineSplitter(read);
  return {
    /** For a caller that has split the text into lines, with plain spacing. */
    read,
    write: (text: string) => splitter.write(withPlainSpacing(text)),
    finish(): SavedLog {
      splitter.end();
      unwrapper.end();
      const stream = reader.result();
      const readings = possibleErrors(stream, reader.legacy.inContainer(), unwrapper.width());
      const rest = stream.messages.filter((line) => !NOISE.test(line));
      return {
        ...stream.facts,
        errors: readings.flatMap(([first]) => first ?? []),
        failedStep: stepFor(stream),
        whole: stream.facts.steps.some(({ operation }) => operation === "load-definition"),
        readings,
        width: unwrapper.width(),
        rest,
        wroteResult: wroteResult(stream, leftInCache) && !rest.some((line) => FINAL_ERROR.test(line)),
      };
    },
  };
}

function wroteResult({ facts, unfinished, messages, built }: Stream, leftInCache: boolean): boolean {
  // All that a quiet build prints when it succeeds.
  if (/^sha256:[0-9a-f]{64}$/.test(messages.join("\n")) && unfinished.length === 0) return true;
  if (facts.legacy) return built;
  if (facts.frame || unfinished.some((step) => step.status === "failed" && isFatal(step))) return false;
  const exports = facts.steps.filter(({ phase }) => /^(?:export|write|load|push|cache-export)$/.test(phase ?? ""));
  const instructions = facts.steps.filter(({ index, phase }) => index !== null && phase !== "pull");
  const reachedEnd = exports.length > 0 || (leftInCache && instructions.length > 0);
  return reachedEnd && [...exports, ...instructions].every(hasSucceeded);
}
