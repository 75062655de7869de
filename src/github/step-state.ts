import type { RunState } from "../pipeline/run.ts";
import type { WorkflowRun } from "./workflow-run.ts";

export interface StepState extends RunState {
  run: WorkflowRun;
  /** The step has a Bake's outputs, even if it ends before there is an outcome. */
  isBake: boolean;
}
