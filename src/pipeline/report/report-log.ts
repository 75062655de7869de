import { closeSync, constants, openSync, writeSync } from "node:fs";
import type { Redactor } from "../../core/redaction/redact.ts";
import { messageOf } from "../../core/session.ts";
import type { Outcome } from "../outcome.ts";
import { reportLogPath } from "./context.ts";
import { reportOf } from "./report.ts";

const { O_APPEND, O_CREAT, O_NONBLOCK, O_WRONLY } = constants;

/** Adds the report as one line to the file that BUILDMEDIC_REPORT_LOG names. Trouble costs a warning. */
export function logReport(
  outcome: Outcome,
  redact: Redactor,
  warn: (message: string) => void,
  command?: "doctor",
): void {
  const path = reportLogPath();
  if (!path) return;
  try {
    const line = Buffer.from(`${JSON.stringify({ ...reportOf(outcome, redact), command })}\n`);
    // Without O_NONBLOCK, a pipe that nobody reads would hold the step for good.
    const file = openSync(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK);
    try {
      // A local file system never mixes one append with another job's. A second write for the rest could be.
      if (writeSync(file, line) < line.length) throw new Error("only a part of the line was written");
    } finally {
      closeSync(file);
    }
  } catch (error) {
    warn(redact(`could not add the report to BUILDMEDIC_REPORT_LOG: ${messageOf(error)}`));
  }
}
