import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../core/failure.ts";
import { cancellation } from "../pipeline/failure-of.ts";
import { catchStopSignals } from "../pipeline/with-session.ts";

/** The runner sends SIGTERM 7.5 s after SIGINT. Docker gets 2 s to stop, and the outputs must be set before the end. */
export const GIVE_UP_MS = 3500;
export const EXIT_MS = 4300;

/**
 * Aborts on a stop signal, and on an exception that nothing caught, so that the build is stopped in either case.
 * Soon after, the process ends, even when nobody reads its output.
 */
export function catchInterruptions(): AbortSignal {
  const interrupt = new AbortController();
  const { message, hint } = cancellation();
  catchStopSignals().addEventListener("abort", () => interrupt.abort(new Refusal("cancelled", message, hint)));
  process.on("uncaughtException", (error) => interrupt.abort(error));
  // Whatever ends the process before there is a verdict must not leave a green step.
  process.exitCode = 1;
  interrupt.signal.addEventListener("abort", () => setTimeout(() => process.exit(), EXIT_MS));
  return interrupt.signal;
}

/** Settles when interrupted work has had its time to end by itself. */
export async function gracePeriodOver(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, "abort");
  await sleep(GIVE_UP_MS);
}

/** Does not wait for sockets and timers that a library left open. */
export function exitWhenFlushed(exitCode: number): void {
  process.exitCode = exitCode;
  process.stdout.write("", () => process.exit());
}
