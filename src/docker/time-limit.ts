import { setMaxListeners } from "node:events";

/** For a call that takes a healthy daemon a moment. One that is busy with other jobs' builds can need over a minute. */
export const CALL_SECONDS = 120;
/** For a call whose work grows with the data, such as a pull, a prune or unpacking an image. */
export const LONG_CALL_SECONDS = 1800;

/** Why a signal aborted, when time ran out and nobody cancelled the job. */
export class TimeLimit extends Error {}

/** The time limit of one call, which is the fault of whoever was asked. */
export class NoAnswer extends TimeLimit {}

/** The same session or connection, with a signal that also aborts when the time is up. `asked` makes that a `NoAnswer`. */
export function withTimeLimit<T extends { signal: AbortSignal }>(scope: T, seconds: number, asked?: string): T {
  const limit = new AbortController();
  abortAfter(limit, seconds, asked);
  return { ...scope, signal: AbortSignal.any([scope.signal, limit.signal]) };
}

/** For a limit that may be lifted, with `clearTimeout`. */
export function abortAfter(limit: AbortController, seconds: number, asked?: string): NodeJS.Timeout {
  const reason = () =>
    asked ? new NoAnswer(`${asked} did not answer within ${seconds} s`) : new TimeLimit(`no result after ${seconds} s`);
  // AbortSignal.timeout can be garbage-collected inside AbortSignal.any on Node 20, and then never fires.
  return setTimeout(() => limit.abort(reason()), seconds * 1000).unref();
}

/** Stops waiting for work that takes no signal. */
export async function untilAborted<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  setMaxListeners(0, signal);
  let stop = () => {};
  const stopped = new Promise<never>((_, reject) => {
    stop = () => reject(signal.reason);
  });
  signal.addEventListener("abort", stop);
  // Work can lose its connection and never settle. Node would then end before the limit does.
  const keepAlive = setInterval(() => {}, LONG_CALL_SECONDS * 1000);
  try {
    return await Promise.race([stopped, work()]);
  } finally {
    signal.removeEventListener("abort", stop);
    clearInterval(keepAlive);
  }
}
