import { appendFileSync } from "node:fs";
import type { Failure } from "../core/failure.ts";
import { messageOf } from "../core/session.ts";
import { failureOf } from "../pipeline/failure-of.ts";
import { type Outcome, redactTargetNames } from "../pipeline/outcome.ts";
import { logReport } from "../pipeline/report/report-log.ts";
import { withFailure } from "../pipeline/run.ts";
import { annotateBuildChecks } from "./build-checks.ts";
import { annotateFailures } from "./failures.ts";
import { setOutputs } from "./outputs.ts";
import type { VerdictLog } from "./runner-log.ts";
import type { StepState } from "./step-state.ts";
import { renderSummary } from "./summary.ts";
import { parseSwitch } from "./workflow-run.ts";

/** Tells the runner what happened, and returns the failure that the step ends with. */
export async function publish(built: Outcome, state: StepState, log: VerdictLog): Promise<Failure | null> {
  const { redact } = state;
  const warn = (message: string) => log.add("warning", { message: redact(message) });
  let outcome = redactTargetNames(built, redact);
  try {
    setOutputs(outcome, state, warn);
  } catch (trouble) {
    // Later steps depend on the outputs, so a step without them cannot pass.
    if (!outcome.diagnosis) outcome = withFailure(outcome, failureOf(trouble), redact);
  }
  await annotateFailures(outcome, log);
  logReport(outcome, redact, warn);
  await writeOptional("DOCKER_BUILD_SUMMARY", "the job summary", warn, () => writeSummary(outcome, state));
  await writeOptional("DOCKER_BUILD_CHECKS_ANNOTATIONS", "the build checks' annotations", warn, () =>
    annotateBuildChecks(outcome.targets, state, log),
  );
  log.finish();
  return outcome.diagnosis?.failure ?? null;
}

function writeSummary(outcome: Outcome, state: StepState): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) appendFileSync(path, renderSummary(outcome, state));
}

/** Something that a variable can turn off, and that never fails the job. */
async function writeOptional(
  variable: string,
  what: string,
  warn: (message: string) => void,
  write: () => void | Promise<void>,
) {
  if (parseSwitch(process.env[variable]) === false) return;
  try {
    await write();
  } catch (trouble) {
    warn(`could not write ${what}: ${messageOf(trouble)}`);
  }
}
