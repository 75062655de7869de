import {
  canonicalPlatform
} from "./chunk-LLWXIQJR.js";
import {
  platformsOf,
  withFlags,
  withoutFlags
} from "./chunk-UMOU225A.js";

// src/debug/platform.ts
function onPlatform(request, platform) {
  return platform ? withFlags(withoutFlags(request, "platform"), { name: "platform", value: platform }) : request;
}
function platformNamedBy(request, step) {
  return requested(request, step?.targetPlatform ?? step?.platform ?? "");
}
function nearestPlatform(request) {
  return requested(request, `linux/${process.arch}`) ?? platformsOf(request)[0];
}
function requested(request, name) {
  return platformsOf(request).find((platform) => canonicalPlatform(platform) === canonicalPlatform(name));
}

export {
  onPlatform,
  platformNamedBy,
  nearestPlatform
};
