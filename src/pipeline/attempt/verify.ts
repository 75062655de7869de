// Proves that what Docker says it delivered has arrived. Only this stage makes a target `finished`.
import pLimit from "p-limit";
import { deliveriesOf, type Target } from "../../job/target.ts";
import { tryOn, type Update } from "../../job/update.ts";
import { verifyLoadedContents } from "../../verify/loaded-contents.ts";
import { verifyLoad } from "../../verify/verify-load.ts";
import { verifyPush } from "../../verify/verify-push.ts";
import { withUpdates } from "./failures.ts";
import { dueIn, isUnbuilt, type Scope, type SoFar } from "./result.ts";
import { leaveSharedTagsToHolders } from "./shared-tags.ts";

/** Each waits mostly for the daemon or a registry. */
const AT_ONCE = 8;
/** Each request that is open to the daemon at one time starts a `docker` of its own. */
const LOADS_AT_ONCE = 4;

export async function verify(scope: Scope, soFar: SoFar): Promise<SoFar> {
  const { session, settings, checks } = scope;
  const due = dueIn(soFar);
  // When one target has used up the attempt's time, what the others had delivered by then still counts.
  const limited = due.some(isUnbuilt) ? scope.late : scope.limited;
  if (soFar.failures.length > 0 && limited.signal.aborted) return soFar;

  // A content check reads whole images, in bounded memory.
  const oneAtATime = pLimit(1);

  async function verifyLoads(target: Target): Promise<Update> {
    const loaded = settings.verifyLoad ? await verifyLoad(limited, target) : { target };
    return loaded.trouble ? loaded : oneAtATime(() => verifyLoadedContents(limited, checks, loaded.target));
  }

  async function verifyAll(built: Target): Promise<Update> {
    const loaded = await tryOn(built, verifyLoads);
    // Its limits are short and its own, so that `attempt-timeout` cannot turn a silent registry into a failure.
    const pushed = await tryOn(loaded.target, (target) => verifyPush(session, target, settings.verifyPush));
    const trouble = pushed.trouble ?? loaded.trouble;
    return trouble ? { target: pushed.target, trouble } : { target: { ...pushed.target, status: "finished" } };
  }

  const built = due.filter(({ status }) => status === "built");
  const loads = settings.verifyLoad && built.some((target) => deliveriesOf(target, "load").length > 0);
  const limit = pLimit(loads ? LOADS_AT_ONCE : AT_ONCE);
  return withUpdates(scope, soFar, await limit.map(await leaveSharedTagsToHolders(limited, built), verifyAll));
}
