import { isDeepStrictEqual } from "node:util";
import type { Failure, SourceLine } from "../core/failure.ts";
import { listSome } from "../core/wording.ts";
import { alikeFailures } from "../diagnose/alike.ts";
import { helpInFull, renderDiagnosis } from "../diagnose/render.ts";
import type { Outcome } from "../pipeline/outcome.ts";
import type { VerdictLog } from "./runner-log.ts";

/** One error for the step's failure, and one for each other way in which targets failed. */
export async function annotateFailures({ diagnosis: first, targets }: Outcome, log: VerdictLog): Promise<void> {
  if (!first) return;
  const later = targets.flatMap(({ diagnosis }) => diagnosis ?? []);
  const diagnoses = [first, ...later.filter(({ failure }) => failure.target !== first.failure.target)];
  for (const { first: diagnosis, others, targets: names } of alikeFailures(diagnoses)) {
    const { file, line, endLine, hint } = diagnosis.failure;
    const help = helpInFull(diagnosis);
    if (help) log.print(help);
    // A debug command has its own target's arguments.
    for (const { failure } of others)
      if (failure.hint !== hint) log.print(`help, for target ${failure.target}: ${failure.hint}`);
    log.add("error", {
      message: renderDiagnosis(diagnosis, names),
      ...(names.length > 0 && {
        target: names,
        title: `Target${names.length > 1 ? "s" : ""} ${listSome(names)} failed`,
      }),
      ...(file && line && { file, startLine: line, endLine: endLine ?? line }),
    });
  }
  // These come last, so that they crowd out no target's own.
  for (const [source, { file, line, target }] of distinctSources(diagnoses.map(({ failure }) => failure))) {
    const title = `${target ? `Target ${target}` : "Docker build"} failed${file && line ? ` at ${file}:${line}` : ""}`;
    const place = { file: source.file, startLine: source.line, startColumn: source.column ?? undefined };
    log.add("error", { message: source.message, title, target, ...place });
  }
}

/** Targets that share a failed step name the same lines. */
function distinctSources(failures: readonly Failure[]): (readonly [SourceLine, Failure])[] {
  const all = failures.flatMap((failure) => failure.sources.map((source) => [source, failure] as const));
  return all.filter(([source], index) => all.findIndex(([other]) => isDeepStrictEqual(source, other)) === index);
}
