import { type BuildRequest, buildArgsOf } from "../../request/request.ts";

/**
 * Targets that name the same mount share it on the builder. The first of them restores and saves it, so that every run
 * looks for it under the same key, whichever target's Dockerfile is read soonest.
 */
export function createClaims() {
  const taken = new Set<string>();
  let lastTurn = Promise.resolve();

  /** Call it for the targets in order. Each has to `claim` or to `pass`, or the later ones wait for ever. */
  return function takeTurn(request: BuildRequest) {
    const earlier = lastTurn;
    let pass = () => {};
    const done = new Promise<void>((resolve) => {
      pass = resolve;
    });
    lastTurn = earlier.then(() => done);

    async function claim(identities: readonly string[]): Promise<string[]> {
      await earlier;
      const namespace = buildArgsOf(request).BUILDKIT_CACHE_MOUNT_NS ?? "";
      const free = identities.filter((identity) => !taken.has(`${namespace}/${identity}`));
      for (const identity of free) taken.add(`${namespace}/${identity}`);
      pass();
      return free;
    }
    return { claim, pass };
  };
}
