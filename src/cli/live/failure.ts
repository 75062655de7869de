// Pure. A failure at a terminal, laid out as rustc lays out its errors.
import { codeOf, formatSourceLine } from "../../core/failure.ts";
import { listSome } from "../../core/wording.ts";
import { alikeFailures } from "../../diagnose/alike.ts";
import type { Diagnosis } from "../../diagnose/diagnosis.ts";
import { rerunNote } from "../../diagnose/render.ts";
import type { Style } from "./style.ts";

const SOURCE_LINES = 6;
const OUTPUT_LINES = 20;
const LONGEST_LINE = 400;

/** Targets that failed in the same way share one error. The diagnoses are redacted. */
export function failureLines(diagnoses: readonly Diagnosis[], style: Style): string[] {
  return alikeFailures(diagnoses).flatMap(({ first, targets }) => ["", ...errorLines(first, targets, style)]);
}

function errorLines(diagnosis: Diagnosis, targets: readonly string[], { text, paint }: Style): string[] {
  const { failure, source, onbuild, sinceLastPass } = diagnosis;
  const { line, cause, step } = failure;
  const width = line === null ? 1 : String(line + Math.min(source.length, SOURCE_LINES)).length;
  const gutter = (left: string, mark: string) => paint(["bold", "blue"], `${left.padStart(width + 1)} ${mark}`);
  const short = (row: string) => (row.length > LONGEST_LINE ? `${[...row].slice(0, LONGEST_LINE).join("")}…` : row);

  const whose = targets.length > 0 ? `target${targets.length > 1 ? "s" : ""} ${listSome(targets)}: ` : "";
  const title =
    paint(["bold", "red"], `error[${codeOf(failure)}]`) + paint("bold", `: ${text(whose + failure.message)}`);
  // The steps above show where the user stopped it.
  if (failure.kind === "cancelled") return [title];
  const place =
    line === null
      ? []
      : [`${" ".repeat(width + 1)}${paint(["bold", "blue"], "-->")} ${text(failure.file ?? "Dockerfile")}:${line}`];
  const quoted = source.slice(0, SOURCE_LINES).map((row, at) => {
    const isCut = at === SOURCE_LINES - 1 && source.length > SOURCE_LINES;
    return isCut ? gutter("", "…") : `${gutter(line === null ? "" : String(line + at), "|")} ${short(text(row))}`;
  });

  const output = diagnosis.output.slice(cause ? 0 : -OUTPUT_LINES).map(text);
  // A cause is a line of the output, perhaps after the name of its test.
  const isCause = (row: string) =>
    row.trim() !== "" && !!cause && (row.includes(cause) || cause.endsWith(`: ${row.trim()}`));
  const marked = output.findLastIndex(isCause);
  const rows = output.map((row, at) =>
    at === marked
      ? `${" ".repeat(width + 2)}${paint(["bold", "red"], `> ${short(row)}`)}`
      : `${gutter("", "|")} ${short(row)}`,
  );
  const isQuoted = marked !== -1 && cause?.split(": ").every((part) => output.some((row) => row.includes(part)));

  const notes = [
    ["trigger", onbuild && step],
    ["cause", !isQuoted && cause],
    ["source", failure.sources.map(formatSourceLine).join(", ")],
    ["note", sinceLastPass],
    ["note", rerunNote(failure)],
    ["note", isExcerpt(diagnosis) && "--progress=plain shows all of the step's output"],
    ["help", failure.hint],
  ] as const;
  return [
    title,
    ...place,
    ...quoted,
    ...(quoted.length > 0 && rows.length > 0 ? [gutter("", "|")] : []),
    ...rows,
    ...notes.flatMap(([label, note]) => (note ? `${gutter("", "=")} ${paint("bold", label)}: ${text(note)}` : [])),
  ].map((row) => row.trimEnd());
}

function isExcerpt({ step, output }: Diagnosis): boolean {
  const printed = step?.keptOutput.filter(({ text }) => text.trim() !== "") ?? [];
  return output.length > 0 && printed.length > Math.min(output.length, OUTPUT_LINES);
}
