// A cache holds the base image's layers too. A bad download of one stays in the builder, where pulling that image meets it.
import { setTimeout as sleep } from "node:timers/promises";
import { type Session, withTimeLimit } from "../core/session.ts";
import { inspectBuilder } from "../docker/builder/builder.ts";
import { inspectContainers } from "../docker/builder/builder-container.ts";
import { apply } from "../health/apply/apply.ts";
import { withRepairLock } from "../health/lock/repair-lock.ts";
import { mayTouchAll } from "../health/plan/limits.ts";
import { type Remedy, warnOfFailedRemedy } from "../health/remedy.ts";
import type { Policy } from "./policy.ts";

/** The build that we stopped still counts as a client for a moment. */
const DISCONNECT_MS = 1000;

/** `failed` downloads leave their bytes for the next one to continue from. One that `hangs` cannot be cancelled. */
export async function endDownloads(
  session: Session,
  builderName: string | null,
  trouble: "failed" | "hangs",
  policy: Policy,
): Promise<Remedy[]> {
  if (policy.prune === "never") return [];
  const limited = withTimeLimit(session, policy.remedySeconds);
  try {
    const store = await inspectBuilder(session.docker, builderName, limited.signal);
    if (trouble === "hangs" && !mayTouchAll(policy, store)) return [];
    return await withRepairLock(session, [], async (lock) => {
      if (trouble === "failed") return apply(session, lock, [{ kind: "collect-garbage", store }], policy.remedySeconds);
      await sleep(DISCONNECT_MS, undefined, { signal: limited.signal });
      const containers = await inspectContainers(limited, store);
      // `apply` leaves a builder alone that another build is using.
      const restart = { kind: "restart-builder", store, containers } as const;
      return apply(session, lock, containers.length > 0 ? [restart] : [], policy.remedySeconds);
    });
  } catch (error) {
    warnOfFailedRemedy(session, "ending the cache's downloads", error);
    return [];
  }
}
