// src/verify/when-to-check.ts
var contentCheckTimes = ["on-failure", "always", "never"];
var UNREADABLE_LAYER = /(?:^|: )unexpected EOF$|file integrity checksum failed|could not verify layer data/;
var UNPACKING_FAILED = /(?:^|: )(?:gzip: invalid|flate: corrupt|archive\/tar: invalid)|(?:mount callback failed|failed to extract layer).*: unexpected EOF/;
function damageCouldCause({ docker }, { failure, step, cause, prunable }) {
  if ((failure.kind === "engine" || failure.kind === "unknown") && UNPACKING_FAILED.test(cause)) return true;
  if (failure.reason === "missing-file" && !step?.instruction?.flags.some((flag) => flag.includes("from=")))
    return false;
  if (step?.instruction) return failure.kind === "run" || failure.kind === "dockerfile";
  const isPushByDaemon = step ? step.operation === "push-image" : !docker.buildx;
  if (isPushByDaemon && UNREADABLE_LAYER.test(cause)) return true;
  const isExport = ["export", "write", "load", "push"].includes(step?.phase ?? "");
  return isExport && failure.reason === "cache-corrupt" && !prunable;
}

export {
  contentCheckTimes,
  damageCouldCause
};
