import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../core/failure.ts";
import type { Redactor } from "../core/redaction/redact.ts";
import type { Log, Session } from "../core/session.ts";
import { findDocker } from "../docker/client.ts";
import { unknownVariables } from "./unknown-variables.ts";

/** From now on a stop signal no longer ends the process; it aborts what this returns. */
export function catchStopSignals(): AbortSignal {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(name, () => stop.abort(new Error(`stopped by ${name}`)));
  return stop.signal;
}

export function createScratch(parent: string): string {
  const scratch = mkdtempSync(join(parent, "buildmedic-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 2 }));
  return scratch;
}

export async function withSession<T>(
  { log, redact, signal, scratch }: { log: Log; redact: Redactor; signal: AbortSignal; scratch: string },
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const docker = await findDocker(signal);
  if (!docker) {
    throw new Refusal(
      "engine/unavailable",
      "there is no docker on the PATH",
      "install Docker 20.10 or later, or use a runner that has it",
    );
  }
  const redactedLog: Log = {
    isLive: log.isLive,
    info: (message, role) => log.info(redact(message), role),
    warn: (message) => log.warn(redact(message)),
    notice: (message, place) => log.notice?.(redact(message), place),
    relay: log.relay,
  };
  for (const warning of unknownVariables(process.env)) redactedLog.warn(warning);
  try {
    return await work({ docker, log: redactedLog, redact, signal, scratch });
  } finally {
    await docker.close();
  }
}
