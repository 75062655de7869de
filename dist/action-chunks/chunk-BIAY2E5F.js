import {
  __toESM,
  require_crypto,
  withFlags,
  withoutFlags
} from "./chunk-UMOU225A.js";

// src/job/request/no-cache.ts
var import_node_crypto = __toESM(require_crypto(), 1);
function withNoCache(request) {
  return withFlags(withoutFlags(request, "no-cache", "no-cache-filter"), { name: "no-cache", optional: true });
}
function withOwnCacheMounts(request, id = (0, import_node_crypto.randomUUID)()) {
  const value = `BUILDKIT_CACHE_MOUNT_NS=buildmedic-${id}`;
  return withFlags(request, { name: "build-arg", value, optional: true });
}

export {
  withNoCache,
  withOwnCacheMounts
};
