import type { CacheRecord } from "../../docker/builder/build-cache.ts";
import type { Step } from "../../log/transcript.ts";
import type { BuiltStage } from "../built-stages.ts";
import { parentOf, type Records } from "../record-tree.ts";

/**
 * Finds a stage's cache records by matching their descriptions with its finished steps. A chain is one record for each
 * step, from the first step up. There are several chains when other builds ran the same commands.
 */
export function chainsOf(records: Records, { finished }: BuiltStage): CacheRecord[][] {
  const byText = new Map(finished.map((step) => [step.title, memoized(describes(step))]));
  const matchers = finished.flatMap((step) => byText.get(step.title) ?? []).reverse();
  const [matchesLast] = matchers;
  if (!matchesLast) return [];
  const chains = [...records.values()].filter(matchesLast).map((tip) => {
    const chain: CacheRecord[] = [];
    let record: CacheRecord | undefined = tip;
    // A step that changes nothing may have no record, so a step without a match is passed over.
    for (const matches of matchers) {
      if (!record || !matches(record)) continue;
      chain.push(record);
      record = parentOf(records, record);
    }
    return chain;
  });
  const longest = Math.max(...chains.map(({ length }) => length));
  return chains.filter(({ length }) => length === longest).map((chain) => chain.reverse());
}

/**
 * Whether the chain has a record for each step that always leaves one. If this build's own records are gone, as after
 * another job's repair, the best match is a shorter chain of another project that ends with the same command.
 */
export function isWhole(chain: readonly CacheRecord[], { finished }: BuiltStage): boolean {
  let next = 0;
  return finished.every((step) => {
    const record = chain[next];
    const isMatched = record !== undefined && describes(step)(record);
    if (isMatched) next++;
    return isMatched || !alwaysLeavesRecord(step);
  });
}

function alwaysLeavesRecord({ instruction }: Step): boolean {
  const isLinked = instruction?.link || instruction?.flags.some((flag) => flag.startsWith("--link"));
  return instruction?.keyword === "RUN" || (instruction?.keyword === "COPY" && !isLinked);
}

/** A command that a stage repeats N times would otherwise be matched with each record N times. */
function memoized(matches: (record: CacheRecord) => boolean): (record: CacheRecord) => boolean {
  const verdicts = new Map<CacheRecord, boolean>();
  return (record) => verdicts.get(record) ?? verdicts.set(record, matches(record)).get(record) ?? false;
}

/** Whether a record's description fits the step. A RUN's record has `$NAME` where the step's name has the value. */
export function describes({ title, phase, instruction }: Step): (record: CacheRecord) => boolean {
  const rest = instruction?.args ?? "";
  const heredoc = /<<\S+ \((.*?)(?:\.\.\.)?\)$/s.exec(rest)?.[1];
  const stepWords = wordsOf(heredoc ?? rest);
  return ({ type, description }) => {
    if (type !== "regular") return false;
    // Docker 20.10 describes every COPY, ADD and WORKDIR alike.
    if (phase !== "run") return description.endsWith(title) || description === "fileop target";
    const command = /^mount \/ from exec (?:(?:\S+ ){1,6}?-\w*c )?(.*)$/s.exec(description)?.[1];
    if (command === undefined) return false;
    if (heredoc !== undefined) return isSubset(stepWords, wordsOf(command));
    const fixed = wordsOf(command.replace(/[\w./-]*\$(?:\{[^}]*\}|\w+)[\w./-]*/g, " "));
    const whole = wordsOf(description);
    return isSubset(fixed, stepWords) && (command.includes("$") || isSubset(stepWords, whole));
  };
}

function wordsOf(text: string): Set<string> {
  return new Set(text.match(/[\w./-]+/g));
}

function isSubset(some: ReadonlySet<string>, all: ReadonlySet<string>): boolean {
  return [...some].every((word) => all.has(word));
}
