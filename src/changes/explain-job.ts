// Pure. All that a job's builds show when they are compared with earlier ones.
import type { Change } from "../core/change.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import type { Target } from "../job/target.ts";
import { hasRun, wasCached } from "../log/cache-status.ts";
import type { Step, Transcript } from "../log/transcript.ts";
import { type Comparison, compareBuilds, isNone } from "./compare.ts";
import { causeInRequest, explainMiss } from "./explain-miss.ts";
import type { CacheMiss, Explanation } from "./explanation.ts";
import { findMisses } from "./find-misses.ts";
import { helpForFailure } from "./help.ts";
import { candidatesFor } from "./history.ts";
import type { ObservedStep, ObservedTarget } from "./observe.ts";
import type { RecordedBuild } from "./record.ts";
import { carriedForward, passedKeys, shownByKey } from "./results.ts";
import { describeSincePass, plainName } from "./wording.ts";

export interface ObservedRun {
  transcript: Transcript;
  /** Empty when its inputs are not known. */
  targets: readonly ObservedTarget[];
  /** The RUN steps that failed by themselves. */
  failed: readonly Step[];
  /** All of the job's. */
  all: readonly Target[];
}

export interface SinceLastPass {
  changes: readonly Change[];
  text: string;
  help: string | null;
  isFlaky: boolean;
}

export interface JobExplanation extends Explanation {
  /** For a step that failed. Null without a record of a pass. */
  sinceLastPass(step: Step): SinceLastPass | null;
}

interface Located {
  run: ObservedRun;
  build: RecordedBuild;
  step: ObservedStep;
  /** With the job's earlier runs, and then with the recorded builds. */
  comparisons: readonly Comparison[];
}

/** A report has no room for a change of branch. The words count all. */
const MOST_CHANGES = 100;
const ORDER: readonly Change["kind"][] = ["instruction", "arg", "base", "builder", "file", "package"];

/** It also completes the builds' steps with their results. `history` has the newest first. */
export function explainJob(
  runs: readonly ObservedRun[],
  history: readonly RecordedBuild[],
  { baseBranch, redact, now }: { baseBranch: string | null; redact: Redactor; now: number },
): JobExplanation {
  const located = new Map<Step, Located>();
  const earlier: RecordedBuild[] = [];
  for (const run of runs) {
    const shown = shownByKey(run.targets.flatMap(({ steps }) => steps));
    const passed = passedKeys(run.targets, run.failed);
    for (const { build, steps } of run.targets) {
      const present = new Map(
        steps.map(({ recorded, planned, name, key }) => {
          const printed = shown.get(key)?.printed;
          return [
            recorded,
            { ...planned, name, images: planned.images.map(redact), wasCached: !printed || wasCached(printed) },
          ];
        }),
      );
      const candidates = candidatesFor(build, baseBranch, [...earlier, ...history]);
      const comparisons = candidates.map((old) => compareBuilds(old, build, present));
      for (const step of steps) {
        const twin = shown.get(step.key);
        const hasFailed = twin?.printed && run.failed.includes(twin.printed);
        step.recorded.result = hasFailed ? "failed" : passed.has(step.key) ? "passed" : null;
        if (step.printed) located.set(step.printed, { run, build, step, comparisons });
        if (step.recorded.keyword !== "RUN") continue;
        const ran = twin?.printed && hasRun(twin.printed) ? twin.recorded : null;
        const { packages = [], builder = [], ranIn = null } = ran ?? carriedForward(step, comparisons) ?? {};
        Object.assign(step.recorded, { packages, builder, ranIn: ranIn ?? build.job });
      }
    }
    earlier.unshift(...run.targets.map(({ build }) => build));
  }

  // Whoever may write to the Actions cache chooses what a record says.
  const plain = (text: string | null) => text && plainName(redact(text));
  const shownChanges = (changes: readonly Change[]) =>
    changes
      .toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))
      .slice(0, MOST_CHANGES)
      .map(({ kind, name, from, to }) => ({ kind, name: redact(name), from: plain(from), to: plain(to) }));
  const logs = runs.map(({ transcript }) => transcript.steps);
  const observedSteps = runs.flatMap(({ targets }) => targets.flatMap(({ steps }) => steps));
  const cacheMisses = findMisses(logs, observedSteps).map(({ step: printed, steps, seconds }): CacheMiss => {
    const cost = { step: printed.name, target: printed.target, steps, durationMs: Math.round(seconds * 1000) };
    const found = located.get(printed);
    if (!found) {
      const { all = [] } = runs.find(({ transcript }) => transcript.steps.includes(printed)) ?? {};
      const request = all.find(({ name }) => name === (printed.target ?? name))?.request;
      return { ...cost, place: plainName(redact(printed.name)), ...causeInRequest(request, printed.stage) };
    }
    const { run, build, step } = found;
    const { changes, cause, help, ...rest } = explainMiss({
      step,
      seconds,
      build,
      comparisons: found.comparisons.filter(({ old }) => old.job !== build.job),
      transcript: run.transcript,
    });
    return {
      ...cost,
      ...rest,
      place: `${step.file}:${step.recorded.line}, ${step.name}`,
      changes: shownChanges(changes),
      cause: redact(cause),
      help: help && redact(help),
    };
  });

  const flaky = [...located].filter(([printed, each]) => hasRun(printed) && isFlaky(each));
  return {
    cacheMisses,
    flakySteps: [...new Set(flaky.map(([{ name }]) => name))],
    sinceLastPass({ id, name }) {
      const [, found] = [...located].findLast(([printed]) => printed.id === id && printed.name === name) ?? [];
      const last = found?.comparisons.find((each) => each.counterpart(found.step)?.result === "passed");
      if (!found || !last) return null;
      const difference = last.upTo(found.step, "all", true);
      const inputs = stepsUpTo(found.step).flatMap(({ planned }) => [...planned.inputs]);
      const facts = {
        now,
        isFlaky: isFlaky(found),
        hasRunAgain: restsOnOtherRun(found.step, last),
        subject: found.step.name,
        isGiven: (name: string) =>
          inputs.every(([label, { origin }]) => label !== `ARG ${name}` || origin !== "dockerfile"),
      };
      return {
        changes: shownChanges(difference.changes),
        text: redact(describeSincePass(last.old, difference, facts)),
        help: helpForFailure(difference, last.old),
        isFlaky: facts.isFlaky,
      };
    },
  };
}

/** Only when nothing differs and nothing is in doubt. */
function isFlaky({ step, comparisons }: Located): boolean {
  const { keyword, result } = step.recorded;
  if (keyword !== "RUN" || result === null) return false;
  const alike = (wanted: typeof result) =>
    comparisons.filter((each) => each.counterpart(step)?.result === wanted && isNone(each.upTo(step, "all", true)));
  if (result === "passed") return alike("failed").length > 0;
  // A step that has never recovered may be broken for good, by what a step above it now downloads without a word.
  const hasRecovered = (pass: Comparison) => alike("failed").some(({ old }) => old.time < pass.old.time);
  return alike("passed").some((pass) => !restsOnOtherRun(step, pass) || hasRecovered(pass));
}

/** A RUN that it rests on has run again since that build, and so may have left other files. */
function restsOnOtherRun(step: ObservedStep, { counterpart }: Comparison): boolean {
  return stepsUpTo(step).some((each) => each !== step && each.recorded.ranIn !== counterpart(each)?.ranIn);
}

function stepsUpTo(step: ObservedStep): ObservedStep[] {
  const steps = new Set([step]);
  for (const { needs } of steps) for (const need of needs) steps.add(need);
  return [...steps];
}
