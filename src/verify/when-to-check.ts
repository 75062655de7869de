import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";

/** The values of `verify-contents`. The first is the default. */
export const contentCheckTimes = ["on-failure", "always", "never"] as const;
export type ContentCheckTime = (typeof contentCheckTimes)[number];

/** What a push by the daemon says of a layer that it cannot read. The first is also what a broken connection gives. */
const UNREADABLE_LAYER = /(?:^|: )unexpected EOF$|file integrity checksum failed|could not verify layer data/;

/** A builder cannot unpack a blob. Its own copy may be damaged, or the image may have been published like that. */
const UNPACKING_FAILED =
  /(?:^|: )(?:gzip: invalid|flate: corrupt|archive\/tar: invalid)|(?:mount callback failed|failed to extract layer).*: unexpected EOF/;

/** Whether a damaged file could be behind a failure that does not say so. It starts a check, and proves nothing. */
export function damageCouldCause({ docker }: Session, { failure, step, cause, prunable }: Diagnosis): boolean {
  if ((failure.kind === "engine" || failure.kind === "unknown") && UNPACKING_FAILED.test(cause)) return true;
  if (failure.kind === "test") return true;
  // The context is in no layer.
  if (failure.reason === "missing-file" && !step?.instruction?.flags.some((flag) => flag.includes("from=")))
    return false;
  // The file can be the step's program, its user's entry or the source that it copies.
  if (step?.instruction) return failure.kind === "run" || failure.kind === "dockerfile";
  const isPushByDaemon = step ? step.operation === "push-image" : !docker.buildx;
  if (isPushByDaemon && UNREADABLE_LAYER.test(cause)) return true;
  const isExport = ["export", "write", "load", "push"].includes(step?.phase ?? "");
  return isExport && failure.reason === "cache-corrupt" && !prunable;
}
