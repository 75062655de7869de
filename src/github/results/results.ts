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

/** Redacts inside strings only, so that the result is JSON whatever a secret looks like. */
export function redactJson(value: unknown, redact: Redactor): unknown {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map((item) => redactJson(item, redact));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [redact(key), redactJson(inner, redact)]));
}
