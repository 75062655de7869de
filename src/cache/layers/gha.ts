// BuildKit's own backend for the Actions cache. buildx takes the address and the token from the environment.
import { randomBytes } from "node:crypto";
import { attributesOf, formatAttributes } from "../../core/attributes.ts";
import type { Step } from "../../log/transcript.ts";
import type { Flag } from "../../request/request.ts";
import type { CacheEntry } from "../service/entry.ts";
import { PATIENCE_SECONDS, tellsOfRateLimit } from "../service/rate-limit.ts";

/** The builder could not export to the service itself. Our own client may still reach it. */
export class ExportFailed extends Error {
  /** It says nothing about the builder. */
  readonly isRateLimit: boolean;

  constructor(message: string, dockerSaid = message) {
    super(message);
    this.isRateLimit = tellsOfRateLimit(dockerSaid);
  }
}

/** BuildKit's `timeout` limits only how long it waits out a rate limit. */
const IMPORT_TIMEOUT = `${PATIENCE_SECONDS.read}s`;
const EXPORT_TIMEOUT = `${PATIENCE_SECONDS.write}s`;
/** One failure may be bad luck. A second in a row points at the builder, or at a damaged blob that cannot be replaced. */
const FAILURES_BEFORE_PAUSE = 2;
/** By then GitHub has deleted a blob that nobody read. */
const PAUSE_MS = 8 * 24 * 3600 * 1000;

/** Each export has a scope of its own, which no job reads until an entry names it. */
export function newScope(): string {
  return `buildmedic-${randomBytes(12).toString("hex")}`;
}

export function importFrom(scope: string): Flag {
  const value = formatAttributes({ type: "gha", scope, timeout: IMPORT_TIMEOUT });
  return { name: "cache-from", value, optional: true };
}

/** Without `ignore-error`, a failed export fails the build and cancels its push. */
export function exportTo(scope: string): Flag {
  const value = formatAttributes({ type: "gha", scope, mode: "max", "ignore-error": "true", timeout: EXPORT_TIMEOUT });
  return { name: "cache-to", value, optional: true };
}

export function isGha({ value = "" }: Flag): boolean {
  return attributesOf(value).get("type") === "gha";
}

/** buildx drops the flag without a word where BuildKit does not know it. */
export function checkExport(steps: readonly Step[]): void {
  const exports = steps.filter(({ operation }) => operation === "cache-to-gha");
  if (exports.length === 0) throw new ExportFailed("the builder does not support it");
  const unfinished = exports.find(({ status }) => status !== "done");
  if (unfinished) throw new ExportFailed(unfinished.error ?? "the export did not finish");
}

export function oneMoreFailure(entry: CacheEntry | null, now: number): NonNullable<CacheEntry["ghaFailures"]> {
  return { count: (entry?.ghaFailures?.count ?? 0) + 1, last: new Date(now).toISOString() };
}

/** While it is paused, layers are saved as archives. */
export function isPaused(failures: CacheEntry["ghaFailures"], now: number): boolean {
  return !!failures && failures.count >= FAILURES_BEFORE_PAUSE && now - Date.parse(failures.last) < PAUSE_MS;
}
