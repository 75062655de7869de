import { messageOf, type Session } from "../core/session.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import { restoreInTurn } from "../health/apply/restore-names.ts";
import { listRemovedNames } from "../health/removed-names.ts";
import type { Target } from "../job/target.ts";
import { asksToPush, exportsFiles } from "../request/exports.ts";

/** A daemon that does not answer is the build's to report, and a remote builder needs none. */
const ASK_SECONDS = 5;

/**
 * A build would look in a registry for a base whose local name a killed repair has removed, so such names come back first.
 * There are hardly ever any. A build that only loads therefore asks only when its Docker starts, and starts over if there are.
 */
export async function withNamesGivenBack<T>(
  session: Session,
  targets: readonly Target[],
  build: (session: Session, whenDockerStarts: () => void) => Promise<T>,
): Promise<T> {
  const found = new AbortController();
  let asking: Promise<unknown> | false = !session.docker.hasCli && Promise.resolve();
  const ask = () => {
    asking ||= listRemovedNames(withTimeLimit(session, ASK_SECONDS)).then(
      (removed) => removed.length > 0 && found.abort(),
      () => {},
    );
    return asking;
  };
  // The legacy builder gives a base that it pulls that very name, which could then not be given back.
  const canStartOver =
    session.docker.buildx !== null && !targets.some(({ request }) => asksToPush(request) || exportsFiles(request));
  const early = canStartOver && build({ ...session, signal: AbortSignal.any([session.signal, found.signal]) }, ask);
  await Promise.allSettled([early]).then(ask);
  if (!found.signal.aborted) return early || build(session, ask);

  await restoreInTurn(session).catch((error) => {
    if (!session.signal.aborted)
      session.log.warn(`an earlier repair's image names were not restored: ${messageOf(error)}`);
  });
  return build(session, ask);
}
