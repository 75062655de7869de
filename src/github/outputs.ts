import { setOutput } from "@actions/core";
import { allVerified, type Outcome, recoveredFrom } from "../pipeline/outcome.ts";
import { reportOf } from "../pipeline/report/report.ts";
import type { StepState } from "./step-state.ts";

/** A job's outputs may have 1 MB in all, counted at two bytes a character. */
const MOST_CHARACTERS = 499_000;

export function setOutputs(
  outcome: Outcome,
  { debug, redact, results }: StepState,
  warn: (message: string) => void,
): void {
  const failure = outcome.diagnosis?.failure;
  const outputs = {
    "failure-kind": failure?.kind ?? "none",
    "failure-reason": failure?.reason,
    "failure-owner": failure?.owner,
    "failure-message": failure?.message,
    "failure-cause": failure?.cause,
    "failure-file": failure?.file,
    "failure-line": failure?.line,
    "run-exit-code": failure?.runExitCode,
    attempts: outcome.attempts.length,
    "recovered-from": recoveredFrom(outcome),
    "load-verified": allVerified(outcome, "load"),
    "push-verified": allVerified(outcome, "push"),
    "debug-image": debug?.image,
    "debug-files": debug?.folder,
    report: JSON.stringify(reportOf(outcome, redact)),
  };
  const own = results.outputs(outcome, redact, MOST_CHARACTERS - Object.values(outputs).join().length, warn);
  for (const [name, value] of Object.entries({ ...outputs, ...own })) setOutput(name, String(value ?? ""));
}
