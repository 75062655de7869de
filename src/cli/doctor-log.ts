import { type Code, createFailure, type Failure } from "../core/failure.ts";
import { createRedactor } from "../core/redaction/redact.ts";
import type { Checkup } from "../doctor/doctor.ts";
import type { CheckName, Finding } from "../doctor/finding.ts";
import { outcomeOf } from "../pipeline/outcome.ts";
import { logReport } from "../pipeline/report/report-log.ts";
import { timed } from "../pipeline/run.ts";

/** What a build would have failed with. */
const codes: Partial<Record<CheckName, Code>> = {
  daemon: "engine/unavailable",
  builder: "engine/unavailable",
  network: "run/network",
  disk: "engine/disk-full",
};

function failureAmong(findings: readonly Finding[]): Failure | null {
  const found = findings.find(({ severity }) => severity === "damage");
  if (!found) return null;
  const code = codes[found.check] ?? "engine/cache-corrupt";
  return createFailure(code, `${found.subject}: ${found.message}`, found.hint, { owner: "platform" });
}

/** In a build's shape, so that one query reads both. A hook runs before every job, so a run that met nothing is left out. */
export function logCheckup({ findings, rounds }: Checkup, warn: (message: string) => void): void {
  const attempts = rounds
    .map(({ found, ...round }) => ({ failure: failureAmong(found), keptGoing: false, ...round }))
    .filter(({ failure, remedies }) => failure || remedies.length > 0);
  const outcome = timed({ ...outcomeOf(failureAmong(findings)), attempts });
  if (outcome.diagnosis || attempts.length > 0) logReport(outcome, createRedactor([]), warn, "doctor");
}
