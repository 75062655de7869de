import type { Stopped } from "../../build/watch-silence.ts";
import { readDockerfile } from "../../context/read-dockerfile.ts";
import { createFailure, type Failure } from "../../core/failure.ts";
import type { Session } from "../../core/session.ts";
import { debugCommandFor } from "../../debug/command-line.ts";
import { type Diagnosis, diagnosisOf } from "../../diagnose/diagnosis.ts";
import { hints } from "../../diagnose/hints.ts";
import { locate } from "../../diagnose/locate/locate.ts";
import { callApi } from "../../docker/api-call.ts";
import { NoAnswer, withTimeLimit } from "../../docker/time-limit.ts";
import { isExecuting } from "../../log/activity.ts";
import type { Step, Transcript } from "../../log/transcript.ts";
import type { BuildRequest } from "../../request/request.ts";
import { cancellation } from "../failure-of.ts";
import type { Settings } from "../settings.ts";

/** For fetching a remote Dockerfile. After a cancel Docker may take 2 s to stop, and the action gives up at 3.5 s. */
const FETCH_SECONDS = 10;
const FETCH_SECONDS_AFTER_CANCEL = 1;
const PING_SECONDS = 10;

/** Why we stopped an attempt, with the step that was running, its line and its last output. */
export async function diagnoseStop(
  session: Session,
  request: BuildRequest,
  settings: Settings,
  { stopped, transcript }: { stopped: Stopped | null; transcript: Transcript | null },
): Promise<Diagnosis> {
  const seen = (stopped?.silences ?? []).flatMap(({ step }) => step ?? []);
  const [step = null] = seen;
  const running = seen.filter(isExecuting);
  const stalled = stopped?.isStalled && !session.signal.aborted;
  const failure = stalled
    ? stopped.waitedForCache
      ? inStep(createFailure("timeout/stalled", "the Actions cache stopped answering", hints["timeout/stalled"]), step)
      : await stall(session, step, settings.stallTimeoutSeconds)
    : inStep(session.signal.aborted ? cancellation() : timeout(settings.attemptTimeoutSeconds), step);
  // Only the finished transcript has an unfinished last line, such as a question that waits for its answer.
  const output = step ? (transcript?.steps.find(({ id }) => id === step.id) ?? step).output : [];
  const found = { ...diagnosisOf({ ...failure, step: step?.name ?? null }), step, running, output };
  if (!transcript || !(step?.instruction || step?.operation === "load-metadata")) return found;

  const reading = session.signal.aborted
    ? withTimeLimit({ ...session, signal: new AbortController().signal }, FETCH_SECONDS_AFTER_CANCEL)
    : withTimeLimit(session, FETCH_SECONDS);
  const source = await readDockerfile(reading, request).catch(() => null);
  // `locate` finds the step among the others by identity.
  const steps = transcript.steps.map((other) => (other.id === step.id ? step : other));
  return withDebugCommand(session, source ? locate(found, { ...transcript, steps }, source) : found, request);
}

function timeout(seconds: number | null): Failure {
  const hint = "raise attempt-timeout, or find out what the step is waiting for";
  return createFailure("timeout", `the attempt was stopped after ${seconds} s`, hint);
}

function inStep(failure: Failure, step: Step | null): Failure {
  return step ? { ...failure, message: `${failure.message}, in ${step.name}` } : failure;
}

async function stall(session: Session, step: Step | null, seconds: number | null): Promise<Failure> {
  const noProgress = `the build made no progress for ${seconds} s`;
  if (!step || !isExecuting(step)) {
    return inStep(createFailure("timeout/stalled", noProgress, hints["timeout/stalled"]), step);
  }
  // A frozen daemon silences every RUN.
  const trouble = await callApi(session, (api) => api.ping(), PING_SECONDS).catch((error: unknown) => error);
  const failure =
    trouble instanceof NoAnswer
      ? createFailure("timeout/stalled", `${trouble.message}, and ${noProgress}`, hints["engine/unavailable"])
      : createFailure("run/stalled", `RUN printed nothing for ${seconds} s and was stopped`, hints["run/stalled"]);
  return inStep(failure, step);
}

/** The shell opens before the step, because running it again would hang again. */
async function withDebugCommand(session: Session, diagnosis: Diagnosis, request: BuildRequest): Promise<Diagnosis> {
  const { failure, step, onbuild } = diagnosis;
  if (failure.kind !== "run" || failure.line === null || onbuild) return diagnosis;
  const debugCommand = await debugCommandFor(session, request, step, failure.line);
  const hint = `${failure.hint}; open a shell before this step with: ${debugCommand}`;
  return { ...diagnosis, debugCommand, failure: { ...failure, hint } };
}
