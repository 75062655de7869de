// Sums up logged runs, one at a time. It does no input or output.
import { codeOf } from "../core/failure.ts";
import { listSome } from "../core/wording.ts";
import type { LoggedFailure, LoggedRun } from "./logged-run.ts";
import {
  builderAtFault,
  isFaultOfMachine,
  lastFailuresOf,
  sharedBuilderOf,
  wasHealed,
  wasRetried,
} from "./run-facts.ts";
import { createTally, type Tally } from "./tally.ts";

/** A runner or a shared builder. Each number counts runs, and `failed` those of the `faults` that did not heal. */
export type Machine = { name: string; runs: number; faults: number; failed: number; lastFault: Fault | null };
type Fault = { code: string; at: string | null };

interface Rows {
  runners: Machine;
  builders: Machine;
  failures: { owner: string | null; code: string; runs: number };
  causes: { repository: string | null; code: string; cause: string; runs: number };
  healed: { code: string; remedies: string[]; runs: number };
  flakySteps: { repository: string | null; step: string; runs: number };
  cacheMisses: { repository: string | null; step: string; cause: string; runs: number; durationMs: number };
}

/** Written as it is by `report --json`. */
export type FleetReport = { [Name in keyof Rows]: Rows[Name][] } & {
  version: 1;
  builds: number;
  failedBuilds: number;
  doctorRuns: number;
  from: string | null;
  to: string | null;
  lost: { retriesMs: number; repairsMs: number; waitsMs: number };
  /** Some lists had too many entries to count each exactly. */
  approximate: boolean;
};

const ROWS = 100;
/** Keeps the rows small. */
const LONGEST_TEXT = 200;
const short = (text: string) => text.slice(0, LONGEST_TEXT);

export function createSummary(): { add(run: LoggedRun): void; result(): FleetReport } {
  const byRuns = ({ runs }: { runs: number }) => runs;
  const byFaults = ({ faults, failed }: Machine) => faults + failed;
  const tallies: { [Name in keyof Rows]: Tally<Rows[Name]> } = {
    runners: createTally(byFaults),
    builders: createTally(byFaults),
    failures: createTally<Rows["failures"]>(byRuns),
    causes: createTally<Rows["causes"]>(byRuns),
    healed: createTally<Rows["healed"]>(byRuns),
    flakySteps: createTally<Rows["flakySteps"]>(byRuns),
    cacheMisses: createTally(({ durationMs }) => durationMs),
  };
  const totals = { builds: 0, failedBuilds: 0, doctorRuns: 0 };
  const period: Pick<FleetReport, "from" | "to"> = { from: null, to: null };
  const lost = { retriesMs: 0, repairsMs: 0, waitsMs: 0 };

  function addMachine(tally: Tally<Machine>, name: string, run: LoggedRun, met: readonly (LoggedFailure | null)[]) {
    const machine = tally.row({ name: short(name), runs: 0, faults: 0, failed: 0, lastFault: null });
    const faults = met.flatMap((failure) => (failure && isFaultOfMachine(failure) ? failure : []));
    const [last, at] = [faults.at(-1), run.context.startedAt];
    machine.runs++;
    if (!last) return;
    machine.faults++;
    machine.failed += Number(faults.some((fault) => !wasHealed(run, fault)));
    if ((at ?? "") >= (machine.lastFault?.at ?? "")) machine.lastFault = { code: codeOf(last), at };
  }

  function addMachines(run: LoggedRun) {
    const { attempts, context, failure } = run;
    const faultsOf = (builder: string | null) =>
      attempts.filter((attempt) => builderAtFault(run, attempt) === builder).map((attempt) => attempt.failure);
    // A bad setting of the runner ends a run before any attempt.
    if (context.runner) addMachine(tallies.runners, context.runner, run, attempts[0] ? faultsOf(null) : [failure]);
    for (const builder of new Set(attempts.flatMap((attempt) => sharedBuilderOf(run, attempt) ?? [])))
      addMachine(tallies.builders, builder, run, faultsOf(builder));
  }

  function addFailures(run: LoggedRun) {
    const { repository } = run.context;
    const rows = lastFailuresOf(run).flatMap((failure) => {
      const [code, cause] = [codeOf(failure), failure.cause ?? failure.message];
      const row = tallies.failures.row({ owner: failure.owner, code, runs: 0 });
      return cause && failure.owner
        ? [row, tallies.causes.row({ repository, code, cause: short(cause), runs: 0 })]
        : row;
    });
    for (const row of new Set(rows)) row.runs++;
  }

  function addHealed(run: LoggedRun) {
    const cures = new Map<string, string[]>();
    for (const { failure, remedies } of run.attempts) {
      if (!failure || !wasHealed(run, failure)) continue;
      const actions = remedies.flatMap(({ action, ok }) => (ok ? action : []));
      cures.set(codeOf(failure), [...(cures.get(codeOf(failure)) ?? []), ...actions]);
    }
    for (const [code, actions] of cures) tallies.healed.row({ code, remedies: [...new Set(actions)], runs: 0 }).runs++;
  }

  function addBuild(run: LoggedRun) {
    const { repository } = run.context;
    totals.builds++;
    totals.failedBuilds += Number(run.failure !== null && run.failure.kind !== "cancelled");
    addFailures(run);
    for (const attempt of run.attempts) {
      if (wasRetried(run, attempt)) lost.retriesMs += attempt.durationMs;
      for (const { action, durationMs } of attempt.remedies)
        lost[action === "wait" ? "waitsMs" : "repairsMs"] += durationMs;
    }
    for (const step of run.flakySteps) tallies.flakySteps.row({ repository, step: short(step), runs: 0 }).runs++;
    for (const { step, reason, changes, durationMs } of run.cacheMisses) {
      const cause = short(changes.length > 0 ? listSome([...new Set(changes.map(subjectOf))].sort(), 2) : reason);
      const miss = tallies.cacheMisses.row({ repository, step: short(step ?? ""), cause, runs: 0, durationMs: 0 });
      miss.runs++;
      miss.durationMs += durationMs;
    }
  }

  return {
    add(run) {
      const { startedAt } = run.context;
      if (startedAt && startedAt < (period.from ?? "~")) period.from = startedAt;
      if (startedAt && startedAt > (period.to ?? "")) period.to = startedAt;
      addMachines(run);
      addHealed(run);
      if (run.command === "doctor") totals.doctorRuns++;
      else addBuild(run);
    },
    result: () => ({
      version: 1,
      ...totals,
      ...period,
      lost,
      runners: tallies.runners.top(ROWS),
      builders: tallies.builders.top(ROWS),
      failures: tallies.failures.top(ROWS),
      causes: tallies.causes.top(ROWS),
      healed: tallies.healed.top(ROWS),
      flakySteps: tallies.flakySteps.top(ROWS),
      cacheMisses: tallies.cacheMisses.top(ROWS),
      approximate: Object.values(tallies).some((tally) => tally.isApproximate()),
    }),
  };
}

/** Files count by their top folder, so that one habit, such as to copy `.git`, is one row. */
function subjectOf({ kind, name }: { kind: string; name: string }): string {
  if (kind === "file") return name.replace(/\/.*/s, "/");
  return kind === "instruction" ? "the instruction" : `${kind} ${name}`;
}
