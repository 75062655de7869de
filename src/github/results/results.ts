import type { Redactor } from "../../core/redaction/redact.ts";
import type { Outcome } from "../../pipeline/outcome.ts";

/** How images are reported: as a single build's or as a Bake's. Each action loads only its own. */
export interface Results {
  /** `room` is in characters. */
  outputs(
    outcome: Outcome,
    redact: Redactor,
    room: number,
    warn: (message: string) => void,
  ): Record<string, string | null | undefined>;
  /** HTML. `room` is in bytes. */
  summary(outcome: Outcome, redact: Redactor, room: number): string;
}
