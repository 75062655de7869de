// `no-cache` would empty the cache mounts that others share, so a step in doubt is built again on new ones. That gives it
// another cache key, and the old step stays. Later jobs get the new mounts too, or each would meet the old step again.
import type { Target } from "../job/target.ts";
import { withOwnCacheMounts } from "../request/no-cache.ts";
import { type BuildRequest, flagValue, flagValues } from "../request/request.ts";
import type { Checks } from "./checks.ts";

/** The same for every commit. Builds that the user keeps on separate mounts stay apart. */
function keyOf({ name, request }: Target): string {
  const namespace = flagValues(request, "build-arg").filter((arg) =>
    /^BUILDKIT_CACHE_MOUNT_NS(?!=buildmedic-)/.test(arg),
  );
  const context = request.context.replace(/#.*/, "");
  return JSON.stringify(["mounts", process.cwd(), context, name, flagValue(request, "target"), namespace]);
}

export function swapMounts({ memory }: Checks, target: Target, id: string): BuildRequest {
  memory.remember([[keyOf(target), { id }]]);
  return withOwnCacheMounts(target.request, id);
}

/** It ends after a day, so that a build whose old step has changed gets back to the mounts that it names. */
export function withSwappedMounts({ memory }: Checks, target: Target): BuildRequest {
  const swapped = memory.recall<{ id: string }>(keyOf(target), 0);
  return swapped ? withOwnCacheMounts(target.request, swapped.id) : target.request;
}
