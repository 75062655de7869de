import { messageOf } from "../core/session.ts";
import type { Builder } from "../docker/builder/builder.ts";
import type { Fix } from "./fix.ts";

export type CheckName = "daemon" | "builder" | "network" | "litter" | "disk" | "images" | "cache" | "contents";

/** What one check saw of one thing. */
export interface Finding {
  check: CheckName;
  /** A check that could not run is a `warning`. */
  severity: "ok" | "warning" | "damage";
  subject: string;
  message: string;
  /** What a person can do. Empty for `ok`. */
  hint: string;
  /** It may or may not be healthy. */
  isUnchecked?: true;
  /** A builder that answers, and so can be checked further. */
  builder?: Builder;
  /** Several findings can share one. */
  fix?: Fix;
}

export function ok(check: CheckName, subject: string, message: string): Finding {
  return { check, severity: "ok", subject, message, hint: "" };
}

export function warning(check: CheckName, subject: string, message: string, hint: string, fix?: Fix): Finding {
  return { check, severity: "warning", subject, message, hint, fix };
}

export function damage(check: CheckName, subject: string, message: string, hint: string, fix?: Fix): Finding {
  return { check, severity: "damage", subject, message, hint, fix };
}

export function notChecked(check: CheckName, subject: string, why: unknown, hint?: string): Finding {
  const usualHint = "run buildmedic doctor again; if this stays, read the daemon's log";
  return { ...warning(check, subject, `not checked: ${messageOf(why)}`, hint ?? usualHint), isUnchecked: true };
}

export function hasDamage(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === "damage");
}

/** Null when no damage was found, but a check could not run. */
export function isHealthy(findings: readonly Finding[]): boolean | null {
  if (hasDamage(findings)) return false;
  return findings.some(({ isUnchecked }) => isUnchecked) ? null : true;
}
