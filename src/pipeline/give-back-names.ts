import { messageOf, type Session } from "../core/session.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { restoreInTurn } from "../health/apply/restore-names.ts";
import { listRemovedNames } from "../health/removed-names.ts";

/** A daemon that does not answer is the build's to report, and a remote builder needs none. */
const ASK_SECONDS = 5;

/** Before the build, which would look in a registry for a base whose local name a killed repair has removed. */
export async function giveBackNames(session: Session): Promise<void> {
  if (!session.docker.hasCli) return;
  const removed = await listRemovedNames(withTimeLimit(session, ASK_SECONDS)).catch(() => []);
  if (removed.length === 0) return;
  await restoreInTurn(session).catch((error) => {
    if (!session.signal.aborted)
      session.log.warn(`an earlier repair's image names were not restored: ${messageOf(error)}`);
  });
}
