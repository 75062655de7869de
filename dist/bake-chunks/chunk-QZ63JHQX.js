import {
  UNREADABLE_CONFIG,
  classify
} from "./chunk-JPWONMJB.js";

// src/diagnose/load-error.ts
var DAMAGED_LAYER = [
  /\/(?:overlay2?|fuse-overlayfs|snapshots|layerdb|vfs\/dir|btrfs\/subvolumes|blobs\/sha256)\/.{0,4000}?: no such file or directory/,
  /readlink \S{1,300}\/overlay2(?:\/\S{0,200})?: invalid argument/,
  /overlay mount to \S{1,400}: too many levels of symbolic links/,
  /parent snapshot \S{1,200} does not exist/,
  /(?:^|: )layer does not exist$/,
  ...UNREADABLE_CONFIG
];
var OTHER_CAUSE = /permission denied|not permitted|resource busy|input\/output error|read-only file system|too many open files|cannot allocate memory|no such image|no match for platform|does not (?:match|provide) the specified platform|failed to resolve source metadata(?! for \S+: unexpected EOF$)|pull access denied|(?:merged|rootfs)\/\S/i;
var CONNECTION_LOST = /\b(?:ECONNREFUSED|ECONNRESET|EPIPE|connect ENOENT)\b|socket hang up/;
function classifyLoadError(message) {
  const code = classify(message, { certain: true })?.code;
  if (code === "engine/unavailable" || CONNECTION_LOST.test(message)) return "engine/unavailable";
  if (/no space left on device|disk quota exceeded/i.test(message)) return "load/disk-full";
  const isDamaged = !OTHER_CAUSE.test(message) && DAMAGED_LAYER.some((pattern) => pattern.test(message));
  return isDamaged ? "load/cache-corrupt" : "load/unusable";
}

export {
  DAMAGED_LAYER,
  classifyLoadError
};
