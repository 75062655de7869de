import {
  Refusal,
  createFailure
} from "./chunk-B272AV5O.js";

// src/diagnose/diagnosis.ts
function isInCacheExport({ failure, step }) {
  return failure.reason === "export-failed" || failure.reason === "stalled" && step?.phase === "cache-export";
}
function diagnosisOf(failure, cause = failure.message) {
  const prunable = failure.kind === "load" && (failure.reason === "cache-corrupt" || failure.reason === "disk-full");
  const noLog = { step: null, output: [], places: [], source: [], command: null, onbuild: false, debugCommand: null };
  return { failure, cause, forgeable: false, prunable, ...noLog };
}

// src/core/session.ts
var TimeLimit = class extends Error {
};
function withTimeLimit(session, seconds) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(new TimeLimit(`no result after ${seconds} s`)), seconds * 1e3).unref();
  return { ...session, signal: AbortSignal.any([session.signal, limit.signal]) };
}
function messageOf(error) {
  return (error instanceof Error ? error.message : String(error)).trim().replace(/\s+/g, " ");
}

// src/docker/time-limit.ts
var CALL_SECONDS = 120;
var LONG_CALL_SECONDS = 1800;
var NoAnswer = class extends Error {
  constructor(subject, seconds) {
    super(`${subject} did not answer within ${seconds} s`);
  }
};
async function limitCall(subject, seconds, signal, call) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new NoAnswer(subject, seconds)), seconds * 1e3);
  try {
    return await call(AbortSignal.any([signal, limit.signal]));
  } finally {
    clearTimeout(timer);
  }
}

// src/pipeline/failure-of.ts
function failureOf(error) {
  if (error instanceof Refusal) return error.failure;
  const message = messageOf(error);
  if (error instanceof NoAnswer) {
    return createFailure(
      "engine/unavailable",
      message,
      "check the Docker daemon's log, and restart it if it is frozen"
    );
  }
  const code = error instanceof Error && "code" in error ? error.code : null;
  if (code === "E2BIG") {
    const problem = "the build's arguments and secrets are more than the system can pass to a program";
    return createFailure("config/invalid", problem, "pass large values as files, in the context or as secret files");
  }
  if (code === "ERR_INVALID_ARG_VALUE" && message.includes("null bytes")) {
    const hint2 = "remove it; no program can be given one";
    return createFailure("config/invalid", "an input contains a NUL character", hint2);
  }
  if (code === "ENOSPC") {
    const hint2 = "free space on this machine";
    return createFailure("engine/disk-full", `the temporary folder's disk is full: ${message}`, hint2);
  }
  const hint = "if this is no fault of the machine, report it with this log";
  return createFailure("unknown", `buildmedic could not go on: ${message}`, hint);
}
function cancellation() {
  return createFailure("cancelled", "the build was cancelled", "start it again when it is wanted");
}

export {
  isInCacheExport,
  diagnosisOf,
  TimeLimit,
  withTimeLimit,
  messageOf,
  CALL_SECONDS,
  LONG_CALL_SECONDS,
  NoAnswer,
  limitCall,
  failureOf,
  cancellation
};
