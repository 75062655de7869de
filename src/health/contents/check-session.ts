import type { Session } from "../../core/session.ts";

/** Layers that are about to be read. */
export interface Reading {
  /** A power cut may have come between their writing and now, so they are read however long that takes. */
  isOld: boolean;
  bytes: number;
  seconds: number;
}

export interface CheckSession extends Session {
  /** A large archive is left unread where the daemon has checked the files' data before it sends them. */
  isInHaste?: boolean;
  /** Images in a registry that may have a fresh copy of a layer. */
  bases?: readonly string[];
  onReading?(reading: Reading): void;
  /** A mismatch was found, and is about to be confirmed. */
  onMismatch?(): void;
}
