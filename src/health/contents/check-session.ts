import type { Session } from "../../core/session.ts";
import { abortAfter } from "../../docker/time-limit.ts";

export interface CheckSession extends Session {
  /** A mismatch was found, and is about to be confirmed. */
  onMismatch?(): void;
}

/** Confirming a mismatch reads its layer again, or downloads it. */
const CONFIRM_SECONDS = 120;

/** A time limit that the first mismatch extends, so that damage which was found in time is not lost for lack of it. */
export function withTimeToCheck(session: Session, seconds: number): CheckSession {
  const limit = new AbortController();
  const first = abortAfter(limit, seconds);
  abortAfter(limit, seconds + CONFIRM_SECONDS);
  return { ...session, signal: AbortSignal.any([session.signal, limit.signal]), onMismatch: () => clearTimeout(first) };
}
