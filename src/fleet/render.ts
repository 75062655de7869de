// Pure. A fleet's report as text.
import { counted, formatDuration, plainLine } from "../core/wording.ts";
import type { FleetReport, Machine } from "./sum-up.ts";

const ROWS_SHOWN = 10;

type Cell = string | number | null;

/** Gives nothing for an empty list. */
function section<Row>(title: string, rows: readonly Row[], columns: Record<string, (row: Row) => Cell>): string[] {
  if (rows.length === 0) return [];
  const cells = rows
    .slice(0, ROWS_SHOWN)
    .map((row) => Object.values(columns).map((cell) => plainLine(String(cell(row) ?? "-"))));
  const lines = [Object.keys(columns), ...cells];
  const widthOf = (column: number) => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  const table = lines.map((line) => `  ${line.map((cell, column) => cell.padEnd(widthOf(column))).join("  ")}`);
  const more = rows.length > ROWS_SHOWN ? ["  --json lists more."] : [];
  return [[title, ...table.map((line) => line.trimEnd()), ...more].join("\n")];
}

/** Each line starts with a number, so that no name can start a workflow command. */
export function renderFleet(report: FleetReport): string {
  const runs = ({ runs }: { runs: number }) => runs;
  const machine = (noun: string): Record<string, (row: Machine) => Cell> => ({
    FAULTS: (row) => `${row.faults} in ${counted(row.runs, "run")}`,
    "NOT HEALED": (row) => row.failed,
    [noun]: (row) => row.name,
    "LAST FAULT": ({ lastFault }) => [lastFault?.code, dayOf(lastFault?.at)].filter(Boolean).join(" on "),
  });
  const sections = [
    headline(report),
    ...section("Sick runners", report.runners, machine("RUNNER")),
    ...section("Sick shared builders", report.builders, machine("BUILDER")),
    ...section("Failures", report.failures, { RUNS: runs, OWNER: (row) => row.owner, FAILURE: (row) => row.code }),
    ...section("Commonest causes", report.causes, {
      RUNS: runs,
      REPOSITORY: (row) => row.repository,
      CAUSE: (row) => row.cause,
    }),
    ...section("Healed", report.healed, {
      RUNS: runs,
      FAILURE: (row) => row.code,
      BY: (row) => row.remedies.join(", ") || "building again",
    }),
    ...section("Flaky steps", report.flakySteps, {
      RUNS: runs,
      REPOSITORY: (row) => row.repository,
      STEP: (row) => row.step,
    }),
    ...section("Cache misses that cost most", report.cacheMisses, {
      TIME: (row) => formatDuration(row.durationMs / 1000),
      RUNS: runs,
      REPOSITORY: (row) => row.repository,
      CAUSE: (row) => row.cause,
      STEP: (row) => row.step,
    }),
    ...(report.approximate ? ["Some lists had too many entries to count exactly. Their numbers may be too low."] : []),
  ];
  return `${sections.join("\n\n")}\n`;
}

function headline({ builds, failedBuilds, doctorRuns, from, to, lost }: FleetReport): string {
  const period = from && to ? ` from ${dayOf(from)} to ${dayOf(to)}` : "";
  const doctor = doctorRuns > 0 ? ` doctor --fix acted ${counted(doctorRuns, "time")}.` : "";
  const [retries, repairs, waits] = [lost.retriesMs, lost.repairsMs, lost.waitsMs].map((ms) =>
    formatDuration(ms / 1000),
  );
  return `${counted(builds, "build")}${period}, of which ${failedBuilds} failed.${doctor}
Time lost: ${retries} in attempts that were repeated, ${repairs} in repairs and ${waits} in waits.`;
}

function dayOf(time: string | null | undefined): string {
  return plainLine(time?.slice(0, "2000-01-01".length) ?? "");
}
