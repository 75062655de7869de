import {
  debugCommandLine
} from "./chunk-BWRF2KQ4.js";
import "./chunk-ODMU66BZ.js";
import "./chunk-LLWXIQJR.js";
import {
  locate
} from "./chunk-LPWJPS65.js";
import "./chunk-NQM655JV.js";
import "./chunk-TZTHIXKN.js";
import "./chunk-WRH6FV46.js";
import {
  readDockerfile
} from "./chunk-W4OL5CZD.js";
import {
  hints
} from "./chunk-2PXXN3TT.js";
import {
  NoAnswer,
  callApi,
  cancellation,
  createFailure,
  diagnosisOf,
  isExecuting,
  withTimeLimit
} from "./chunk-UMOU225A.js";

// src/pipeline/diagnose-stop.ts
var FETCH_SECONDS = 10;
var FETCH_SECONDS_AFTER_CANCEL = 1;
var PING_SECONDS = 10;
async function diagnoseStop(session, request, settings, { stopped, transcript }) {
  const seen = (stopped?.silences ?? []).flatMap(({ step: step2 }) => step2 ?? []);
  const [step = null] = seen;
  const running = seen.filter(isExecuting);
  const stalled = stopped?.isStalled && !session.signal.aborted;
  const failure = stalled ? stopped.waitedForCache ? inStep(createFailure("timeout/stalled", "the Actions cache stopped answering", hints["timeout/stalled"]), step) : await stall(session, step, settings.stallTimeoutSeconds) : inStep(session.signal.aborted ? cancellation() : timeout(settings.attemptTimeoutSeconds), step);
  const output = step ? (transcript?.steps.find(({ id }) => id === step.id) ?? step).output : [];
  const found = { ...diagnosisOf({ ...failure, step: step?.name ?? null }), step, running, output };
  if (!transcript || !(step?.instruction || step?.operation === "load-metadata")) return found;
  const reading = session.signal.aborted ? withTimeLimit({ ...session, signal: new AbortController().signal }, FETCH_SECONDS_AFTER_CANCEL) : withTimeLimit(session, FETCH_SECONDS);
  const source = await readDockerfile(reading, request).catch(() => null);
  const steps = transcript.steps.map((other) => other.id === step.id ? step : other);
  return withDebugCommand(source ? locate(found, { ...transcript, steps }, source) : found, request);
}
function timeout(seconds) {
  const hint = "raise attempt-timeout, or find out what the step is waiting for";
  return createFailure("timeout", `the attempt was stopped after ${seconds} s`, hint);
}
function inStep(failure, step) {
  return step ? { ...failure, message: `${failure.message}, in ${step.name}` } : failure;
}
async function stall(session, step, seconds) {
  const noProgress = `the build made no progress for ${seconds} s`;
  if (!step || !isExecuting(step)) {
    return inStep(createFailure("timeout/stalled", noProgress, hints["timeout/stalled"]), step);
  }
  const trouble = await callApi(session, (api) => api.ping(), PING_SECONDS).catch((error) => error);
  const failure = trouble instanceof NoAnswer ? createFailure("timeout/stalled", `${trouble.message}, and ${noProgress}`, hints["engine/unavailable"]) : createFailure("run/stalled", `RUN printed nothing for ${seconds} s and was stopped`, hints["run/stalled"]);
  return inStep(failure, step);
}
function withDebugCommand(diagnosis, request) {
  const { failure, step, onbuild } = diagnosis;
  if (failure.kind !== "run" || failure.line === null || onbuild) return diagnosis;
  const debugCommand = debugCommandLine(request, step).replace("buildmedic debug", `$& --at=${failure.line}`);
  const hint = `${failure.hint}; open a shell before this step with: ${debugCommand}`;
  return { ...diagnosis, debugCommand, failure: { ...failure, hint } };
}
export {
  diagnoseStop
};
