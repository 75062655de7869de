import { errorIn, outputOf, stepErrors } from "../build-error.ts";
import { ERROR_START, NOISE, upToTrailer } from "../final-error.ts";
import { FINAL_ERROR } from "../messages.ts";
import { numbered, type OutputLine } from "../step-output.ts";
import type { Stream } from "../stream.ts";
import type { BuildError, Step } from "../transcript.ts";
import { readingsOf } from "./readings.ts";

/** A shell or a runner echoes the command, or buildx greets. */
const INVOKED = /\bdocker(?: buildx)? (?:build|bake) |^\[\+\] Building /;
/** Heads the errors of a build for several platforms. */
const BUILDAH_ERROR_LIST = /^Error: \d+ errors occurred:$/;
/** The end of a RUN's output, when no line break followed it. */
const BEFORE_BUILDAH_ERROR = /^(.*\S)Error: building at STEP "/;
const MAX_LINES = 30;

/** Lines worded as final errors, latest first, then any other line after the last step. Each has its readings. */
export function possibleErrors(stream: Stream, amidOutput: boolean, width: number): BuildError[][] {
  const { legacy } = stream.facts;
  const afterStep = (legacy && !amidOutput) || stream.unfinished.some(({ status }) => status === "failed");
  const scan = (lines: readonly string[], late: boolean) =>
    lines.flatMap((line, index) => {
      if (NOISE.test(line)) return [];
      const final = FINAL_ERROR.test(line);
      const fromDaemon = !amidOutput && /^\W*(?:ERROR: )?Error response from daemon: /.test(line);
      const refused = late && (fromDaemon || (ERROR_START.test(line) && INVOKED.test(lines[index - 1] ?? "")));
      const certain = final || refused || (late && afterStep && (index === 0 || ERROR_START.test(line)));
      const pieces = upToTrailer(lines.slice(index, index + MAX_LINES));
      const nextError = pieces.findIndex((next, at) => at > 0 && ERROR_START.test(next));
      const readings = readingsOf(pieces.slice(0, nextError === -1 ? undefined : nextError), width).map((text) => {
        const error = errorIn(stream, text, amidOutput, certain);
        const lacksPrefix = late && error.process && (legacy || !error.step?.output.length);
        return lacksPrefix
          ? { ...error, output: outputIn(linesBefore(lines, index, error.step), line, legacy) }
          : error;
      });
      return [{ readings, certain, final }];
    });
  const late = scan(stream.messages, true);
  const early = scan(stream.earlier, false);
  const others = late.filter(({ final }) => !final);
  const all = [
    ...late.filter(({ final }) => final).reverse(),
    ...(amidOutput ? others.reverse() : others),
    ...early.filter(({ final }) => final).reverse(),
    ...(legacy ? [] : early.filter(({ final }) => !final).reverse()),
  ];
  return [
    ...all.filter(({ certain }) => certain).map(({ readings }) => readings),
    ...stepErrors(stream, amidOutput).map((error) => [error]),
    ...all.filter(({ certain }) => !certain).map(({ readings }) => readings),
  ];
}

/** Where a RUN's lines have no prefix, its output is whatever stands before the error. */
function outputIn(lines: readonly OutputLine[], error: string, legacy: boolean): OutputLine[] {
  const listed = lines.findLastIndex(({ text }) => BUILDAH_ERROR_LIST.test(text));
  const unfinished = numbered(BEFORE_BUILDAH_ERROR.exec(error)?.slice(1) ?? [], (lines.at(-1)?.number ?? 0) + 1);
  const before = listed === -1 ? lines.concat(unfinished) : lines.slice(0, listed);
  const repeated = before.findIndex(({ text }) => /returned a non-zero code|did not complete successfully/.test(text));
  // The start of the error is among them if it was wrapped.
  const begun = error.includes("The command '")
    ? -1
    : before.findLastIndex(({ text }) => text.includes("The command '"));
  const end = repeated === -1 || legacy ? begun : repeated;
  return before.slice(0, end === -1 ? undefined : end);
}

/** A legacy step keeps more of those lines than `messages` does, if the error came while it was running. */
function linesBefore(messages: readonly string[], index: number, step: Step | null): OutputLine[] {
  const printed = step?.legacy ? outputOf(step, false) : [];
  const end = printed.findLastIndex(({ text }) => text === messages[index]);
  return end === -1 ? numbered(messages.slice(0, index)) : printed.slice(0, end);
}
