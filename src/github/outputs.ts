import { setOutput } from "@actions/core";
import { bakeMetadataOf } from "../bake/metadata.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import { redactMetadata } from "../core/redaction/redact-metadata.ts";
import { digestOf } from "../job/result.ts";
import { allVerified, countAttempts, type Outcome, recoveredFrom } from "../pipeline/outcome.ts";
import { reportOf } from "../pipeline/report/report.ts";
import type { StepState } from "./step-state.ts";

/** A job's outputs may have 1 MB in all, counted at two bytes a character. */
const MOST_CHARACTERS = 499_000;

/** What a later step is least likely to read comes first. Names and digests always stay. */
const DISPENSABLE = [
  "buildx.build.warnings",
  "buildx.build.provenance",
  "result.txt",
  "result.json",
  "containerimage.descriptor",
];

export function setOutputs(
  outcome: Outcome,
  { debug, redact, isBake }: StepState,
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
    attempts: countAttempts(outcome.attempts),
    "recovered-from": recoveredFrom(outcome),
    flaky: outcome.flakySteps.length > 0 || null,
    "load-verified": allVerified(outcome, "load"),
    "push-verified": allVerified(outcome, "push"),
    "debug-image": debug?.image,
    "debug-files": debug?.folder,
    report: JSON.stringify(reportOf(outcome, redact)),
  };
  const room = MOST_CHARACTERS - Object.values(outputs).join().length;
  const own = isBake ? bakeOutputs(outcome, redact, room, warn) : buildOutputs(outcome, redact);
  for (const [name, value] of Object.entries({ ...outputs, ...own })) setOutput(name, String(value ?? ""));
}

/** Those of docker/build-push-action. */
function buildOutputs({ targets: [target] }: Outcome, redact: Redactor) {
  const metadata = target?.metadata && redactMetadata(JSON.parse(target.metadata), redact);
  return {
    imageid: target?.imageId,
    digest: target && digestOf(target),
    metadata: metadata ? JSON.stringify(metadata, null, 2) : null,
  };
}

function bakeOutputs({ diagnosis, targets }: Outcome, redact: Redactor, room: number, warn: (message: string) => void) {
  const metadata = bakeMetadataOf(targets);
  return {
    "failure-target": diagnosis?.failure.target,
    metadata: metadata && fitted(redactMetadata(JSON.parse(metadata), redact), room, warn),
  };
}

/** Where the metadata needs more characters than `room`, it first loses its indentation and then whole fields. */
function fitted(metadata: unknown, room: number, warn: (message: string) => void): string {
  let text = JSON.stringify(metadata, null, 2);
  if (text.length > room) text = JSON.stringify(metadata);
  const dropped: string[] = [];
  for (const name of DISPENSABLE) {
    if (text.length <= room || !text.includes(`"${name}":`)) continue;
    dropped.push(name);
    text = JSON.stringify(metadata, (key, value) => (dropped.includes(key) ? undefined : value));
  }
  if (dropped.length > 0)
    warn(`the output "metadata" lacks ${dropped.join(" and ")}: a job's outputs may have only 1 MB`);
  return text;
}
