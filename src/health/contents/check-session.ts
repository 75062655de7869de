import { type Session, TimeLimit } from "../../core/session.ts";

export interface CheckSession extends Session {
  /** A mismatch was found, and is about to be confirmed. */
  onMismatch?(): void;
}

/** Confirming a mismatch reads its layer again, or downloads it. */
const CONFIRM_SECONDS = 120;

/** A time limit that the first mismatch extends, so that damage which was found in time is not lost for lack of it. */
export function withTimeToCheck(session: Session, seconds: number): CheckSession {
  const limit = new AbortController();
  const abortAfter = (time: number) =>
    setTimeout(() => limit.abort(new TimeLimit(`no result after ${time} s`)), time * 1000).unref();
  const first = abortAfter(seconds);
  abortAfter(seconds + CONFIRM_SECONDS);
  return { ...session, signal: AbortSignal.any([session.signal, limit.signal]), onMismatch: () => clearTimeout(first) };
}
