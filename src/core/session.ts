import type { Docker } from "../docker/client.ts";
import type { StreamName } from "../docker/process.ts";
import type { Redactor } from "./redaction/redact.ts";

/** Settles when the reader is ready for more. */
export type Write = (stream: StreamName, text: string) => Promise<void>;

/** The lines of a Dockerfile that a message is about. */
export interface Place {
  file: string | null;
  line: number | null;
  endLine: number | null;
}

/**
 * For a log that draws in place. `progress` is out of date at the next message, and the outcome repeats a `result`.
 * Other logs print both like any message.
 */
export type Role = "progress" | "result";

/** Relayed output that is not Docker's, and counts as one step. */
export interface OwnStep<T> {
  name: string;
  hasPassed(result: T): boolean;
}

export interface Log {
  /** It draws in place, for someone who is watching. */
  isLive?: boolean;
  info(message: string, role?: Role): void;
  warn(message: string): void;
  /**
   * Reaches the user at once, also in the middle of relayed output. A log that shows no build has none.
   * With a `place`, it is a failure that waits for its verdict.
   */
  notice?(message: string, place?: Place): void;
  /** Shows a build's output as it comes, as text only. Only a notice may be logged until `produce` settles. */
  relay<T>(produce: (write: Write) => Promise<T>, groupTitle?: string, step?: OwnStep<T>): Promise<T>;
}

/** What every part of one run of the action or the CLI shares. */
export interface Session {
  docker: Docker;
  /** Messages are redacted on the way. Relayed output is redacted by whoever produces it. */
  log: Log;
  /** Aborted by SIGINT and SIGTERM. */
  signal: AbortSignal;
  /** A private folder, removed at the end. */
  scratch: string;
  redact: Redactor;
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).trim().replace(/\s+/g, " ");
}
