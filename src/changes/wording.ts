// Pure. Changes in words.
import type { Change } from "../core/change.ts";
import { counted, formatDuration } from "../core/wording.ts";
import type { Difference } from "./compare.ts";
import type { CacheMiss } from "./explanation.ts";
import { isInGit } from "./file-lists.ts";
import type { RecordedBuild } from "./record.ts";

const NAMED = 3;
const LONGEST_NAME = 100;
const MISSES_IN_LOG = 5;
// biome-ignore format: a table
const UNITS = [["day", 86_400_000], ["hour", 3_600_000], ["minute", 60_000]] as const;

/** One line of bounded length, without what could steer a terminal or reorder text. Redact it first. */
export function plainName(text: string, longest = LONGEST_NAME): string {
  const letters = [...text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "?")];
  const half = Math.floor(longest / 2);
  return (letters.length > longest ? [...letters.slice(0, half), "…", ...letters.slice(1 - half)] : letters).join("");
}

export function listed(names: readonly string[]): string {
  const shown = names.slice(0, NAMED).map((name) => plainName(name));
  const last = names.length > NAMED ? `${names.length - NAMED} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(", ")} and ${last}` : (last ?? "");
}

/** `subject` is the instruction that the reader already sees. */
export function describeChanges(changes: readonly Change[], subject?: string): string {
  const ofKind = (kind: Change["kind"]) => changes.filter((change) => change.kind === kind);
  const instructions = ofKind("instruction").map((each) =>
    each.name === subject ? { ...each, name: "the instruction" } : each,
  );
  const became = ({ name, from, to }: Change) => `${plainName(name)} ${short(from)} became ${short(to)}`;
  return [
    ...describeFiles(ofKind("file").filter((change) => !isInGit(change))),
    ...describeFiles(changes.filter(isInGit)),
    ...byVerb(ofKind("arg"), (names) => `the build argument${names.length > 1 ? "s" : ""} ${listed(names)}`),
    ...byVerb(instructions, listed),
    ...someOf(
      ofKind("base"),
      "image",
      ({ name, from, to }) => `${plainName(name)} moved from ${short(from)} to ${short(to)}`,
    ),
    ...someOf(ofKind("package"), "package", became),
    ...someOf(ofKind("builder"), "version", became),
  ].join("; ");
}

function byVerb(changes: readonly Change[], subjectOf: (names: string[]) => string): string[] {
  return ["changed", "added", "removed"].flatMap((verb) => {
    const names = changes.filter((change) => verbOf(change) === verb).map(({ name }) => name);
    return names.length > 0 ? `${subjectOf(names)} ${conjugate(verb, names.length)}` : [];
  });
}

function describeFiles(files: readonly Change[]): string[] {
  if (files.length <= NAMED) return byVerb(files, listed);
  const [first = "", ...others] = files.map(({ name }) => name);
  const folders = first
    .split("/")
    .slice(0, -1)
    .map((_, at, all) => all.slice(0, at + 1).join("/"));
  const common = folders.findLast((folder) => others.every((name) => name.startsWith(`${folder}/`)));
  const [verb = "", ...mixed] = new Set(files.map(verbOf));
  const where = common ? ` in ${plainName(common)}` : "";
  return [
    `${plainName(first)} and ${others.length} more files${where} ${mixed.length > 0 ? "changed" : conjugate(verb, 2)}`,
  ];
}

function someOf(changes: readonly Change[], noun: string, describe: (change: Change) => string): string[] {
  const more = changes.length - NAMED;
  return [...changes.slice(0, NAMED).map(describe), ...(more > 0 ? [`${counted(more, `more ${noun}`)} changed`] : [])];
}

function verbOf({ from, to }: Change): string {
  return from === null ? "added" : to === null ? "removed" : "changed";
}

function conjugate(verb: string, count: number): string {
  return verb === "changed" ? verb : `${count > 1 ? "were" : "was"} ${verb}`;
}

function short(version: string | null): string {
  return plainName(version?.replace(/^sha256:(\w{7}).*/, "$1") ?? "");
}

export function describeUnsure(unsure: Difference["unsure"]): string {
  const names = unsure.flatMap(({ name }) => name || []);
  return `some inputs cannot be compared${names.length > 0 ? `, such as ${listed(names)}` : ""}`;
}

interface FailureFacts {
  now: number;
  isFlaky: boolean;
  /** A RUN above the step has run again since the last pass. */
  hasRunAgain: boolean;
  subject: string;
  /** The argument's value is not from the Dockerfile. */
  isGiven(name: string): boolean;
}

export function describeSincePass(
  { commit, time }: Pick<RecordedBuild, "commit" | "time">,
  difference: Difference,
  { now, isFlaky, hasRunAgain, subject, isGiven }: FailureFacts,
): string {
  // Every checkout has another `.git`, which would hide what matters.
  const hasGit = [...difference.changes, ...difference.unsure].some(isInGit);
  const changes = difference.changes.filter((each) => !isInGit(each));
  const unsure = difference.unsure.filter((each) => !isInGit(each));
  // An argument that came or went may be a line of the Dockerfile.
  const isUsers = ({ kind, name, from, to }: Pick<Change, "kind" | "name"> & Partial<Change>) =>
    kind === "file" || kind === "instruction" || (kind === "arg" && (from === null || to === null || !isGiven(name)));
  const isAllSame = changes.length + unsure.length === 0;
  const parts = [
    [...changes, ...unsure].some(isUsers) ? "" : `none of your files changed${hasGit ? " outside .git" : ""}`,
    describeChanges(changes, subject),
    unsure.length > 0 ? describeUnsure(unsure) : "",
    isAllSame ? "nor did an argument or a base image" : "",
    isAllSame && hasRunAgain && !isFlaky ? "the steps above it ran again, and may have downloaded something else" : "",
    isFlaky ? "it has both passed and failed on these inputs, so it is flaky" : "",
  ];
  return `since it last passed (${commit ? `${commit.slice(0, 7)}, ` : ""}${ago(now - time)}): ${parts.filter(Boolean).join("; ")}`;
}

function ago(milliseconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => milliseconds >= each) ?? [];
  return unit && length ? `${counted(Math.floor(milliseconds / length), unit)} ago` : "under a minute ago";
}

/** For the log. Platforms and targets that missed at one place for one cause share a line. */
export function describeMisses(misses: readonly CacheMiss[]): string[] {
  const merged = new Map<string, CacheMiss>();
  for (const miss of misses.filter(({ isNotable }) => isNotable)) {
    const key = `${miss.place} ${miss.cause}`;
    const { steps = 0, durationMs = 0 } = merged.get(key) ?? {};
    merged.set(key, { ...miss, steps: steps + miss.steps, durationMs: durationMs + miss.durationMs });
  }
  const lines = [...merged.values()]
    .slice(0, MISSES_IN_LOG)
    .flatMap(({ place, cause, help, steps, durationMs }) => [
      `the cache missed at ${place} (${formatDuration(durationMs / 1000)} in ${counted(steps, "step")}): ${cause}`,
      ...(help ? [`help: ${help}`] : []),
    ]);
  const more = merged.size - MISSES_IN_LOG;
  return more > 0 ? [...lines, `the cache missed at ${counted(more, "more step")}, which the report lists`] : lines;
}

export function describeFlaky(step: string): string {
  return `${plainName(step)} is flaky: it has both failed and passed on the same inputs`;
}
