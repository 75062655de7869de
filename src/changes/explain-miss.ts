// Pure. Why the cache missed at one step.
import { attributesOf } from "../core/attributes.ts";
import type { Change } from "../core/change.ts";
import { featuresOf } from "../docker/builder/drivers.ts";
import type { Transcript } from "../log/transcript.ts";
import { type BuildRequest, flagValues, hasFlag } from "../request/request.ts";
import { type Comparison, type Difference, isNone, joined } from "./compare.ts";
import type { CacheMiss } from "./explanation.ts";
import { type HelpFacts, helpForMiss } from "./help.ts";
import type { ObservedStep } from "./observe.ts";
import { describeChanges, describeUnsure, listed } from "./wording.ts";

export type MissCause = Pick<CacheMiss, "reason" | "changes" | "cause" | "help" | "isNotable">;

export interface MissFacts extends HelpFacts {
  transcript: Transcript;
}

const quiet = { changes: [], help: null, isNotable: false };

/** All that can be said without a record. */
export function causeInRequest(request: BuildRequest | undefined, stage: string | null): MissCause {
  const filtered = request
    ? flagValues(request, "no-cache-filter").flatMap((list) => list.toLowerCase().split(","))
    : [];
  if (request && (hasFlag(request, "no-cache") || filtered.includes(stage ?? "")))
    return { ...quiet, reason: "no-cache", cause: "the build was told not to use the cache" };
  return { ...quiet, reason: "no-record", cause: "there is no record of an earlier build of this step" };
}

export function explainMiss(facts: MissFacts): MissCause {
  const { step, comparisons, transcript } = facts;
  const plain = causeInRequest(step.request, step.stageLabel);
  // A step that has no counterpart is new. One that did not pass left nothing in the cache.
  const last = comparisons.find(
    (each) => each.hasStage(step.stage) && (each.counterpart(step) ?? { result: "passed" }).result === "passed",
  );
  if (plain.reason === "no-cache" || !last) return plain;

  const hasImport = hasFlag(step.request, "cache-from");
  const hadCache = transcript.steps.some(
    ({ status, phase }) => status === "cached" && (phase === "run" || phase === "copy"),
  );
  const isOther = last.old.builder !== facts.build.builder && !featuresOf(transcript.builder).isShared;
  const isNew = isOther && (hasImport || !hadCache);
  // Such a build would have run the step whatever had changed, so there is nothing to mend.
  const isCold = isNew && !hasImport;
  const difference = differenceAt(step, last);
  const { changes } = difference;
  if (changes.length > 0) {
    const lostImport = isNew && !hadCache && hasFailedImport(transcript);
    const also = isCold ? "has no cache-from" : lostImport && "the import of a cache-from failed";
    const cause = describeChanges(changes, step.name) + (also ? `; the builder is also new, and ${also}` : "");
    return {
      reason: "changed",
      changes,
      cause,
      help: also ? null : helpForMiss(facts, difference),
      isNotable: !isCold,
    };
  }
  const whole = last.upTo(step, "key", true);
  if (!isNone(whole)) return { ...plain, cause: describeUnsure(whole.unsure) };

  const upgrades = last.upTo(step, "all", false).changes.filter(({ kind }) => kind === "builder");
  const evidence = [
    isNew ? "the builder is new" : "the builder does not have it",
    describeChanges(upgrades),
    describeImports(facts),
  ];
  const cause = `its inputs are the same, but the cache was not available: ${evidence.filter(Boolean).join(", and ")}`;
  return { ...quiet, reason: "unavailable", cause, isNotable: !isCold };
}

function describeImports({ step, transcript }: MissFacts): string {
  const types = new Set(
    flagValues(step.request, "cache-from").map((value) => attributesOf(value).get("type") ?? "registry"),
  );
  if (types.size === 0) return "there is no cache-from";
  if (hasFailedImport(transcript)) return "the import of a cache-from failed";
  return `the ${listed([...types])} cache-from did not supply it`;
}

function hasFailedImport({ steps }: Transcript): boolean {
  return steps.some(({ phase, status }) => phase === "cache-import" && status === "failed");
}

/** The step's own changes. Only without any do those of the cached steps above it count, which an earlier build ran. */
function differenceAt(step: ObservedStep, last: Comparison): Difference {
  const own = joined([last.at(step), ...step.needs.flatMap((need) => unshownAt(need, step, last))]);
  if (own.changes.length > 0) return own;
  // A base that moved without a miss at the next step has the same layers.
  const counts = ({ kind }: Change) => kind !== "base";
  const above = last.upTo(step, "key", false);
  const { changes, unsure } =
    above.changes.some(counts) || step.recorded.sources.length === 0 ? above : last.upTo(step, "key", true);
  return { changes: changes.filter(counts), unsure };
}

/** A FROM and a `WORKDIR /` cannot miss, so their changes show at the first step that needs them. */
function unshownAt(need: ObservedStep, user: ObservedStep, last: Comparison): Difference[] {
  const { stage, index, planned, needs } = need;
  const removedAtEnd = stage !== user.stage && user.index === 0 ? [last.at({ stage, index: stage.steps.length })] : [];
  if (index > 0 && planned.number !== null) return removedAtEnd;
  // The FROM of a stage changes when that stage is only renamed.
  const own = index === 0 && stage.parent !== null ? [] : [last.at(need)];
  return [...removedAtEnd, ...own, ...needs.flatMap((each) => unshownAt(each, need, last))];
}
