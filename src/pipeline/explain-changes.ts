// Adds to an outcome what changed since earlier builds. Trouble on the way costs a warning.
import { explainJob, type JobExplanation } from "../changes/explain-job.ts";
import type { JobWatch } from "../changes/watch-job.ts";
import { describeFlaky, describeMisses } from "../changes/wording.ts";
import { messageOf, type Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { type Outcome, stepsOf, withDiagnoses } from "./outcome.ts";

/** Without a `watch`, all that is known is where the log shows misses. */
export async function withChanges(session: Session, outcome: Outcome, watch: JobWatch | null): Promise<Outcome> {
  const failures = [...outcome.attempts, outcome.diagnosis, ...outcome.targets.map(({ diagnosis }) => diagnosis)];
  const explaining = session.signal.aborted ? null : watch?.explain(failures.flatMap((each) => each?.failure ?? []));
  const explanation =
    (await explaining?.catch((error) => session.log.warn(`what changed is not known: ${messageOf(error)}`))) ??
    fromLog(session, outcome);
  const { cacheMisses, flakySteps } = explanation;
  // A failure has the line on its last pass instead.
  if (!outcome.diagnosis) {
    for (const line of describeMisses(cacheMisses)) session.log.info(line, "result");
    for (const name of flakySteps) session.log.info(describeFlaky(session.redact(name)));
  }

  return { ...withDiagnoses(outcome, (each) => sinceLastPass(each, explanation)), cacheMisses, flakySteps };
}

export async function saveRecord({ log }: Session, watch: JobWatch | null): Promise<void> {
  await watch?.close().catch((error) => log.warn(`the record of inputs was not saved: ${messageOf(error)}`));
}

function fromLog({ redact }: Session, outcome: Outcome): JobExplanation {
  const { transcript, targets } = outcome;
  const run = transcript && {
    transcript: { ...transcript, steps: stepsOf(outcome) },
    all: targets,
    targets: [],
    failed: [],
  };
  return explainJob(run ? [run] : [], [], { baseBranch: null, redact, now: Date.now() });
}

function sinceLastPass(diagnosis: Diagnosis, explanation: JobExplanation): Diagnosis {
  const { failure, step } = diagnosis;
  // The inputs say nothing about a fault of the engine or a registry.
  const isOfStep = failure.kind === "dockerfile" || (failure.kind === "run" && failure.owner === "app");
  const since = step && isOfStep && explanation.sinceLastPass(step);
  if (!since) return diagnosis;
  const hint = since.help ? `${since.help}; ${failure.hint}` : failure.hint;
  // The log may say that a re-run cannot pass, but one has.
  const transient = since.isFlaky ? failure.transient || null : failure.transient;
  return { ...diagnosis, sinceLastPass: since.text, failure: { ...failure, changes: since.changes, hint, transient } };
}
