import { errorIn, outputOf, stepErrors } from "../build-error.ts";
import { ERROR_START, NOISE, upToTrailer } from "../final-error.ts";
import { FINAL_ERROR } from "../messages.ts";
import { parseProcessError } from "../process-error.ts";
import { numbered, type OutputLine } from "../step-output.ts";
import type { Stream } from "../stream.ts";
import type { BuildError, Step } from "../transcript.ts";
import { readingsOf } from "./readings.ts";

/** A shell or a runner echoes the command, or buildx, Compose or Podman greets. */
const INVOKED =
  /\b(?:(?:docker(?: buildx)?|podman|buildah|nerdctl) (?:build|bake|bud)|(?:docker|podman)[ -]compose\b.{0,300}? (?:build|--build))(?: |$)|^\[\+\] Building |^WARN\[\d+\] |^Emulate Docker CLI using podman/;
/** A registry's explanation, below the status: its error code, or JSON or HTML. */
const EXPLANATION =
  /^\s*(?:(?:denied|unknown|unauthorized|toomanyrequests|unsupported|(?:name|blob|manifest|tag) [a-z ]{1,30}): |["{}\]<])/i;
/** Heads the errors of a build for several platforms. */
const BUILDAH_ERROR_LIST = /^Error: \d+ errors occurred:$/;
/** The end of a RUN's output, when no line break followed it. */
const BEFORE_BUILDAH_ERROR = /^(.*\S)Error: building at STEP "/;
const REFUSAL = /\b(?:error|fail|cannot|can't|unable|invalid|unknown|unsupported|missing|must|require|not?\b)/i;
const MAX_REFUSAL_LINES = 3;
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
      const own = pieces.slice(0, nextError === -1 ? undefined : nextError);
      const readings = [...(final ? explained(own, stream) : []), ...readingsOf(own, width)].map((text) => {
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
    ...refusalIn(stream),
  ];
}

/** Compose prints its errors with no mark. One is all that it says, if no step of a build came before. */
function refusalIn(stream: Stream): BuildError[][] {
  const { facts, messages } = stream;
  const start = messages.findLastIndex((line) => INVOKED.test(line));
  const hasStarted = start >= 0 || facts.steps.length > 0;
  if (!hasStarted || facts.steps.some(({ operation }) => operation !== "load-bake-files")) return [];
  const said = upToTrailer(messages.slice(start + 1).filter((line) => !NOISE.test(line)));
  const text = said.join(" ");
  return said.length <= MAX_REFUSAL_LINES && REFUSAL.test(text) ? [[errorIn(stream, `ERROR: ${text}`, false)]] : [];
}

/** An error with the lines that continue it. BuildKit prints those twice: under the step's error, and under the final one. */
function explained([first = "", ...after]: readonly string[], { earlier }: Stream): string[] {
  const end = after.findIndex((line) => FINAL_ERROR.test(line) || !(EXPLANATION.test(line) || earlier.includes(line)));
  const rest = after.slice(0, end === -1 ? undefined : end);
  const isAnswer = /\b[45]\d\d\b|\b(?:denied|unknown|unauthorized):/.test(first) && !parseProcessError(first);
  return isAnswer && rest.length > 0 ? [[first, ...rest].map((line) => line.trim()).join(" ")] : [];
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
