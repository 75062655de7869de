import type { Session } from "../core/session.ts";
import { deliveriesOf, type Target } from "../job/job.ts";
import { verifyLoad } from "../verify/verify-load.ts";
import type { FailedTarget } from "./attempt.ts";
import type { ContentCheck } from "./export-last.ts";
import { finishPush } from "./pushes.ts";
import type { Settings } from "./settings.ts";
import { leaveSharedTagsToHolders } from "./shared-tags.ts";

/** Each waits mostly for the daemon or a registry. */
const AT_ONCE = 8;
/** Each request that is open to the daemon at one time starts a `docker` of its own. */
const LOADS_AT_ONCE = 4;

/** Marks the built targets whose deliveries hold as finished, and returns the others' failures. `limited` has the attempt's time limit. */
export async function verifyTargets(
  session: Session,
  limited: Session,
  targets: readonly Target[],
  settings: Settings,
  check: ContentCheck | null,
): Promise<FailedTarget | null> {
  async function verify(target: Target): Promise<FailedTarget | null> {
    let badLoad = settings.verifyLoad ? await verifyLoad(limited, target) : null;
    if (check && !badLoad) {
      const { verifyLoadedContents } = await import("../verify/verify-contents.ts");
      badLoad = await verifyLoadedContents(limited, target, check.when, check.soundChains);
    }
    // Its limits are short and its own, so that `attempt-timeout` cannot turn a silent registry into a failure.
    const bad = (await finishPush(session, target, settings)) ?? badLoad;
    if (!bad) target.status = "finished";
    return bad && { target, ...bad };
  }

  const built = targets.filter(({ status }) => status === "built");
  await leaveSharedTagsToHolders(limited, built);
  const loads = settings.verifyLoad && built.some((target) => deliveriesOf(target, "load").length > 0);
  // A content check reads whole images, in bounded memory.
  const size = check ? 1 : loads ? LOADS_AT_ONCE : AT_ONCE;
  const failures: (FailedTarget | null)[] = [];
  for (let at = 0; at < built.length; at += size)
    failures.push(...(await Promise.all(built.slice(at, at + size).map(verify))));
  const [first, ...beside] = failures.filter((failure) => failure !== null);
  return first ? { ...first, beside } : null;
}
