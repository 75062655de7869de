import { createFailure, type Failure, Refusal } from "../core/failure.ts";
import { messageOf } from "../core/session.ts";
import { NoAnswer } from "../docker/time-limit.ts";

/** Whatever was thrown, as a failure: users never get a stack trace. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return error.failure;
  const message = messageOf(error);
  if (error instanceof NoAnswer) {
    return createFailure(
      "engine/unavailable",
      message,
      "check the Docker daemon's log, and restart it if it is frozen",
    );
  }
  const code = error instanceof Error && "code" in error ? error.code : null;
  if (code === "E2BIG") {
    const problem = "the build's arguments and secrets are more than the system can pass to a program";
    return createFailure("config/invalid", problem, "pass large values as files, in the context or as secret files");
  }
  if (code === "ERR_INVALID_ARG_VALUE" && message.includes("null bytes")) {
    const hint = "remove it; no program can be given one";
    return createFailure("config/invalid", "an input contains a NUL character", hint);
  }
  if (code === "ENOSPC") {
    const hint = "free space on this machine";
    return createFailure("engine/disk-full", `the temporary folder's disk is full: ${message}`, hint);
  }
  const hint = "if this is no fault of the machine, report it with this log";
  return createFailure("unknown", `buildmedic could not go on: ${message}`, hint);
}

export function cancellation(): Failure {
  return createFailure("cancelled", "the build was cancelled", "start it again when it is wanted");
}
