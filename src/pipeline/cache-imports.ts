import { attributesOf } from "../core/attributes.ts";
import { environmentValue } from "../request/request.ts";
import type { Outcome } from "./outcome.ts";

/** A cache that no build has written yet is no fault, and neither is an import that the build's end cut short. */
const HARMLESS = /\bnot found\b|(?:manifest|name)[ _]unknown|NoSuchKey|BlobNotFound|no such file|context canceled/i;

/** BuildKit builds on without a `cache-from` that it cannot read, and every build is slow until someone notices. Not redacted. */
export function unreachableCaches({ targets, transcript, diagnosis }: Outcome): string[] {
  const asked = targets.flatMap(({ request }) =>
    request.flags
      .filter(({ name, optional }) => name === "cache-from" && !optional)
      .map(({ value = "" }) => ({ request, cache: attributesOf(value) })),
  );
  if (asked.length === 0 || !transcript) return [];
  const errors = transcript.steps
    .filter(({ id, phase, status }) => phase === "cache-import" && status === "failed" && id !== diagnosis?.step?.id)
    .flatMap(({ name, error }) => (error && !HARMLESS.test(error) ? `${name}: ${error}` : []));
  // buildx drops such a cache without a word.
  const lacksToken = asked.some(
    ({ request, cache }) =>
      cache.get("type") === "gha" && !cache.has("token") && !environmentValue(request, "ACTIONS_RUNTIME_TOKEN"),
  );
  if (lacksToken) errors.push("type=gha needs ACTIONS_RUNTIME_TOKEN, which the runner gives only to actions");
  return [...new Set(errors)].map(
    (error) => `a cache-from could not be reached, so the build went without it: ${error}`,
  );
}
