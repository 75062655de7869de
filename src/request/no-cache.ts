import { randomUUID } from "node:crypto";
import { type BuildRequest, hasFlag, withFlags, withoutFlags } from "./request.ts";

export function withNoCache(request: BuildRequest): BuildRequest {
  // buildx refuses `no-cache` together with its filter.
  return withFlags(withoutFlags(request, "no-cache", "no-cache-filter"), { name: "no-cache", optional: true });
}

/** A second run takes the newest result of each step. After the user's `no-cache` that can be another job's. */
export function asksForNoCache({ flags }: BuildRequest): boolean {
  return flags.some(({ name, optional }) => (name === "no-cache" && !optional) || name === "no-cache-filter");
}

/** `--no-cache` empties every cache mount that the build names, whoever shares it. These are new and nobody else's. */
export function withOwnCacheMounts(request: BuildRequest, id: string = randomUUID()): BuildRequest {
  const value = `BUILDKIT_CACHE_MOUNT_NS=buildmedic-${id}`;
  return withFlags(request, { name: "build-arg", value, optional: true });
}

/** For a later build. What `no-cache` built is all on the builder, and an import could only bring back what it replaced. */
export function withoutStaleImports(request: BuildRequest): BuildRequest {
  return hasFlag(request, "no-cache") ? withoutFlags(request, "cache-from") : request;
}
