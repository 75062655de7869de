// Pure. When a check of the layers' files is worth making.
import type { Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import type { Checkpoint } from "../health/contents/checkpoints.ts";
import { asksToLoad, exportsFiles, namesNoOutput, staysInCache } from "../request/exports.ts";
import type { BuildRequest } from "../request/request.ts";

/** The values of `verify-contents`. The first is the default. */
export const contentCheckTimes = ["auto", "on-failure", "always", "never"] as const;
export type ContentCheckTime = (typeof contentCheckTimes)[number];

export const LEAST_ALLOWANCE_SECONDS = 2;

/** What a check may add to a build that has passed, unless its layers are older than the boot. */
export function allowanceFor(buildSeconds: number): number {
  return Math.max(LEAST_ALLOWANCE_SECONDS, buildSeconds / 10);
}

/** The result's files leave as they are on disk. A push sends blobs, or is refused by a checksum. */
export function givesFiles(request: BuildRequest): boolean {
  return asksToLoad(request) || namesNoOutput(request) || exportsFiles(request);
}

/** Whether damage in the reused layers of a build that has passed can reach its result with valid checksums. */
export function reachesResult(
  request: BuildRequest,
  { isSource, layers }: Checkpoint,
  hasUnrecorded: boolean,
): boolean {
  const hasRun = layers.some(({ step }) => step?.status === "done");
  return isSource || hasRun || givesFiles(request) || (hasUnrecorded && !staysInCache(request));
}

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
  // A `docker push` is named in the failure, and is no step of the build.
  const isPushByDaemon = step ? step.operation === "push-image" : !docker.buildx || failure.step !== null;
  if (isPushByDaemon && UNREADABLE_LAYER.test(cause)) return true;
  const isExport = ["export", "write", "load", "push"].includes(step?.phase ?? "");
  return isExport && failure.reason === "cache-corrupt" && !prunable;
}
