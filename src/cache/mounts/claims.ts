import pLimit from "p-limit";
import { type BuildRequest, buildArgsOf } from "../../request/request.ts";

/**
 * Targets that name the same mount share it on the builder. The first of them restores and saves it, so that every run
 * looks for it under the same key. That is why their mounts are found one target after another.
 */
export function createClaims() {
  const taken = new Set<string>();
  const inOrder = pLimit(1);

  /** Call it for the targets in order. `own` are those of the usable mounts that no earlier target has. */
  return <T extends { usable: readonly string[] }>(request: BuildRequest, find: () => Promise<T>) =>
    inOrder(async () => {
      const found = await find();
      const namespace = buildArgsOf(request).BUILDKIT_CACHE_MOUNT_NS ?? "";
      const own = found.usable.filter((identity) => !taken.has(`${namespace}/${identity}`));
      for (const identity of own) taken.add(`${namespace}/${identity}`);
      return { ...found, own };
    });
}
