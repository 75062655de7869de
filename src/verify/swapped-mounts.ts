// `no-cache` would empty the cache mounts that others share, so a step in doubt is built again on new ones. That gives it
// another cache key, and the old step stays. Later jobs get the new mounts too, or each would meet the old step again.
import { createHash, randomUUID } from "node:crypto";
import type { Session } from "../core/session.ts";
import { listRecords } from "../docker/builder/build-cache.ts";
import { builderOf } from "../health/contents/cut-build.ts";
import type { Target } from "../job/target.ts";
import { withOwnCacheMounts } from "../request/no-cache.ts";
import { type BuildRequest, flagValues } from "../request/request.ts";
import type { Checks } from "./checks.ts";
import { projectOf } from "./second-run.ts";

/** Builds that the user keeps on separate mounts stay apart. */
function keyOf(target: Target): string {
  const namespace = flagValues(target.request, "build-arg").filter((arg) =>
    /^BUILDKIT_CACHE_MOUNT_NS(?!=buildmedic-)/.test(arg),
  );
  return JSON.stringify(["mounts", projectOf(target), namespace]);
}

/**
 * Mounts that an earlier job swapped in come first, since the steps that replaced the old ones are cached on them. The
 * builder is asked, because the memory of them ends, and some runners have none.
 */
export async function mountsToSwapIn(session: Session, targets: readonly Target[]) {
  const owner = createHash("sha256").update(targets.map(keyOf).join()).digest("hex").slice(0, 12);
  const isSwapped = ({ request }: Target) => flagValues(request, "build-arg").some((arg) => arg.includes(owner));
  const list = async ({ request }: Target) => listRecords(session, await builderOf({ session, request }));
  const records = targets[0] && !targets.some(isSwapped) ? await list(targets[0]).catch(() => []) : [];
  const [earlier] = records
    .filter(({ type }) => type === "exec.cachemount")
    .toSorted((a, b) => b.createdAt - a.createdAt)
    .flatMap(({ description }) => new RegExp(`${owner}-[\\da-f-]{36}`).exec(description)?.[0] ?? []);
  return { id: earlier ?? `${owner}-${randomUUID()}`, areNew: !earlier };
}

export function rememberSwap({ memory }: Checks, targets: readonly Target[], id: string): void {
  memory.remember(targets.map((target) => [keyOf(target), { id }]));
}

/** It ends after a day, so that a build whose old step has changed gets back to the mounts that it names. */
export function withSwappedMounts({ memory }: Checks, target: Target): BuildRequest {
  const swapped = memory.recall<{ id: string }>(keyOf(target), 0);
  return swapped ? withOwnCacheMounts(target.request, swapped.id) : target.request;
}
