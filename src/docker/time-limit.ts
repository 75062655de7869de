/** For a call that takes a healthy daemon a moment. One that is busy with other jobs' builds can need over a minute. */
export const CALL_SECONDS = 120;
/** For a call whose work grows with the data, such as a pull, a prune or unpacking an image. */
export const LONG_CALL_SECONDS = 1800;

/** A call ran out of time. */
export class NoAnswer extends Error {
  constructor(subject: string, seconds: number) {
    super(`${subject} did not answer within ${seconds} s`);
  }
}

/** Runs `call` with a signal that also aborts, with a `NoAnswer`, when the time is up. */
export async function limitCall<T>(
  subject: string,
  seconds: number,
  signal: AbortSignal,
  call: (limited: AbortSignal) => Promise<T>,
): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new NoAnswer(subject, seconds)), seconds * 1000);
  try {
    return await call(AbortSignal.any([signal, limit.signal]));
  } finally {
    clearTimeout(timer);
  }
}
