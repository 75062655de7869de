import type { CacheMiss } from "../changes/explanation.ts";
import { describeMisses } from "../changes/wording.ts";
import { codeOf, formatSourceLine } from "../core/failure.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import { counted } from "../core/wording.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { rerunNote, withCause } from "../diagnose/render.ts";
import { describeRemedy, type RemedyAction } from "../health/remedy.ts";
import { isPushed, namesOf } from "../job/target.ts";
import { wasCached } from "../log/cache-status.ts";
import type { Step } from "../log/transcript.ts";
import { unreachableCaches } from "../pipeline/cache-imports.ts";
import { type Attempt, countAttempts, hasFailed, type Outcome, recoveredFrom, stepsOf } from "../pipeline/outcome.ts";
import { onlyEvaluates, tagsOf } from "../request/exports.ts";
import { block, code, element, formatSeconds, table, text } from "./html.ts";
import type { StepState } from "./step-state.ts";
import { imagesPart } from "./summary-images.ts";

const SLOWEST_SHOWN = 5;
const MISSES_SHOWN = 100;
const NOTES_SHOWN = 15;
const OUTPUT_LINES = 30;
const SOURCE_LINES = 20;
const CELL_LENGTH = 500;
const COMMAND_LENGTH = 16_000;
/** The runner drops a summary of more than 1 MiB. */
const LARGEST_BYTES = 1_000_000;

const teams = { app: "the application team", platform: "the platform team" };

/** These remedies get a build past a fault, and leave the fault where it is. */
const leftToDo: Partial<Record<RemedyAction, string>> = {
  "no-cache":
    "The build bypassed a damaged cache, which may still be on the runner: the platform team should check it.",
  "skip-cache-import":
    "The build left out a broken external cache: the platform team should check it, or builds stay slow.",
  "skip-cache-export":
    "The cache was not exported: the platform team should check where it goes, or builds get slower.",
};
const AFTER_FAILED_REMEDY = "A repair failed on the way: the platform team should check the runner.";

export function renderSummary(outcome: Outcome, { redact, debug, cacheNotes }: StepState): string {
  const verdict = outcome.diagnosis ? failureParts(outcome.diagnosis) : successParts(outcome, redact);
  const details = [
    flakyPart(outcome.flakySteps, redact),
    timelinePart(outcome.attempts, redact),
    ...(debug ? [element("h4", "Inside the failed step"), notesPart(debug.notes), block(debug.output)] : []),
    cacheNotes.length > 0 ? notesPart(cacheNotes, "Actions cache") : "",
    notesPart(unreachableCaches(outcome).map(redact), "External cache"),
    stepsPart(stepsOf(outcome), redact),
    missesPart(outcome.cacheMisses, redact),
  ];
  const images = imagesPart(outcome, redact, LARGEST_BYTES - Buffer.byteLength([...verdict, ...details].join()));
  return `${[...verdict, images, ...details].filter(Boolean).join("\n")}\n\n`;
}

function successParts(outcome: Outcome, redact: Redactor): string[] {
  const { targets, attempts } = outcome;
  const [tag] = targets.flatMap(({ deliveries, request }) => [...namesOf(deliveries), ...tagsOf(request)]);
  const evaluated = targets.every(({ request }) => onlyEvaluates(request));
  const single = evaluated ? "Evaluated the Dockerfile" : `Built${tag ? ` ${code(redact(tag))}` : ""}`;
  const what = outcome.isBake ? `${evaluated ? "Evaluated" : "Built"} ${counted(targets.length, "target")}` : single;
  const time = formatSeconds(attempts.reduce((sum, attempt) => sum + attempt.durationMs, 0) / 1000);
  const healed = recoveredFrom(outcome);
  const toDo = attempts
    .flatMap(({ remedies }) => remedies)
    .flatMap(({ action, ok }) => (ok ? (leftToDo[action] ?? []) : AFTER_FAILED_REMEDY));
  const hasStrayTag = targets.some((target) => !isPushed(target) || target.deliveries.some(({ movedTo }) => movedTo));
  const isAllWell = toDo.length === 0 && !hasStrayTag && unreachableCaches(outcome).length === 0;
  const sentences = [
    ...(healed ? [`Recovered from ${code(healed)} on attempt ${attempts.length}.`] : []),
    ...(healed && isAllWell ? ["Nobody needs to act."] : new Set(toDo)),
  ];
  return [element("h3", `✅ ${what} in ${time}`), sentences.length > 0 ? element("p", sentences.join(" ")) : ""];
}

function failureParts({ failure, source, output, onbuild, debugCommand, sinceLastPass }: Diagnosis): string[] {
  const { owner, line, file, step, target } = failure;
  const rerun = rerunNote(failure);
  const what = target ? `Target ${code(target)}` : "Build";
  const lastLine = (line ?? 1) + source.length - 1;
  const numbered = source
    .slice(0, SOURCE_LINES)
    .map((row, index) => `${String((line ?? 1) + index).padStart(String(lastLine).length)} | ${row}`);
  if (source.length > SOURCE_LINES) numbered.push("…");
  if (step && (onbuild || source.length === 0)) numbered.push(onbuild ? `trigger: ${step}` : step);
  return [
    element("h3", owner ? `❌ ${what} failed: ${teams[owner]} should act` : "⏹️ Build cancelled"),
    failure.cause ? element("p", element("b", code(failure.cause))) : "",
    element(
      "p",
      `${element("b", text(failure.message))} (${code(codeOf(failure))})`,
      file ? ` at ${code(`${file}:${line}`)}` : "",
    ),
    block(numbered),
    failure.sources.length > 0
      ? element("p", `Source: ${failure.sources.map((each) => code(formatSourceLine(each))).join(", ")}`)
      : "",
    output.length > 0 ? element("p", failure.cause ? "From its output:" : "Its output ended with:") : "",
    block(failure.cause ? output : output.slice(-OUTPUT_LINES)),
    sinceLastPass ? element("p", `S${text(sinceLastPass.slice(1))}`) : "",
    rerun ? element("p", `${element("b", "Note:")} ${rerun}`) : "",
    element("p", `${element("b", "Help:")} ${hintPart(failure.hint, debugCommand)}`),
  ];
}

/** A command is set apart, so that it can be copied whole. */
function hintPart(hint: string, command: string | null): string {
  if (!command || !hint.endsWith(command)) return text(hint);
  return text(hint.slice(0, -command.length)) + element("code", text(command, COMMAND_LENGTH));
}

function timelinePart(attempts: readonly Attempt[], redact: Redactor): string {
  if (countAttempts(attempts) < 2 && !attempts.some(({ remedies }) => remedies.length > 0)) return "";
  const rows = attempts.map(({ durationMs, failure, remedies, keptGoing }, index) => [
    String(countAttempts(attempts.slice(0, index)) + 1),
    formatSeconds(durationMs / 1000),
    failure ? `${code(codeOf(failure))}<br>${text(withCause(failure), CELL_LENGTH)}` : "succeeded",
    text(redact(remedies.map(describeRemedy).join("; ")), CELL_LENGTH) ||
      (keptGoing ? "went on with the other targets" : index < attempts.length - 1 ? "retried" : ""),
  ]);
  return table(["Attempt", "Time", "Result", "Remedy"], rows);
}

function notesPart(notes: readonly string[], title?: string): string {
  const lines = notes.slice(0, NOTES_SHOWN).map((note) => text(note));
  if (notes.length > NOTES_SHOWN) lines.push(`… and ${notes.length - NOTES_SHOWN} more in the log`);
  return lines.length > 0 ? element("p", title ? `${element("b", title)}<br>` : "", lines.join("<br>")) : "";
}

function stepsPart(steps: readonly Step[], redact: Redactor): string {
  // A base image that is already there is not always reported as cached.
  const instructions = steps.filter(({ instruction }) => instruction && instruction.keyword !== "FROM");
  const cached = instructions.filter(wasCached).length;
  if (instructions.length === 0) return "";
  const headline = `${cached} of ${counted(instructions.length, "step")} cached`;
  const bySeconds = steps.toSorted((a, b) => (b.seconds ?? 0) - (a.seconds ?? 0));
  const failed = bySeconds.filter(hasFailed).slice(0, SLOWEST_SHOWN);
  const slowest = bySeconds.filter((step, rank) => failed.includes(step) || (step.seconds && rank < SLOWEST_SHOWN));
  if (!slowest[0]) return element("p", headline);
  const rows = slowest.map((step) => [
    formatSeconds(step.seconds ?? 0),
    `${code(redact(step.name))}${hasFailed(step) ? " (failed)" : ""}`,
  ]);
  const title = `${headline}; the slowest took ${formatSeconds(slowest[0].seconds ?? 0)}`;
  return element("details", element("summary", title), table(["Time", "Step"], rows));
}

function missesPart(misses: readonly CacheMiss[], redact: Redactor): string {
  if (misses.length === 0) return "";
  const rows = misses
    .slice(0, MISSES_SHOWN)
    .map(({ step, steps, durationMs, cause }) => [
      code(redact(step)),
      String(steps),
      formatSeconds(durationMs / 1000),
      text(cause, CELL_LENGTH),
    ]);
  const shown = misses.length > MISSES_SHOWN ? `; these ${MISSES_SHOWN} took longest` : "";
  const title = `The cache missed in ${counted(misses.length, "stage")}${shown}`;
  const headings = ["First step not cached", "Steps from there", "Their time", "Why"];
  return notesPart(describeMisses(misses)) + element("details", element("summary", title), table(headings, rows));
}

function flakyPart(steps: readonly string[], redact: Redactor): string {
  const names = steps.slice(0, NOTES_SHOWN).map((step) => code(redact(step)));
  return names.length > 0
    ? element("p", element("b", "Flaky:"), ` ${names.join(", ")} both failed and passed on the same inputs.`)
    : "";
}
