import type { Session } from "../../core/session.ts";
import type { Reading } from "./reader.ts";

export interface CheckSession extends Session {
  /** These layers are about to be read. */
  onReading?(reading: Reading): void;
  /** A mismatch was found, and is about to be confirmed. */
  onMismatch?(): void;
}
