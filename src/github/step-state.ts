import type { Redactor } from "../core/redaction/redact.ts";
import type { DebugResult } from "../debug/failed-step.ts";
import type { Outcome } from "../pipeline/outcome.ts";
import type { Results } from "./results/results.ts";
import type { WorkflowRun } from "./workflow-run.ts";

/** Filled in as the step goes, so that whatever ends it early loses nothing that is already known. */
export interface StepState {
  run: WorkflowRun;
  results: Results;
  outcome: Outcome | null;
  redact: Redactor;
  debug: DebugResult | null;
  cacheNotes: readonly string[];
}
