import pLimit from "p-limit";
import { join } from "shlex";
import { messageOf, type Session } from "../../core/session.ts";
import { listSome } from "../../core/wording.ts";
import { inspectImage, isNamed, listImages, pullCommand, pullImage, tagImage } from "../../docker/images.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import { removeVolume } from "../../docker/volumes.ts";
import { withRepairLock } from "../lock/repair-lock.ts";
import { listRemovedNames, type RemovedNames } from "../removed-names.ts";

const PULL_SECONDS = 900;

/** The repair that removed the names may still be running, and then gives them back itself. */
export function restoreInTurn(session: Session): Promise<boolean> {
  return withRepairLock(session, [], async () => {
    const removed = await listRemovedNames(session);
    for (const { names } of removed)
      session.log.info(`Giving back ${listSome(names)}, which an earlier repair removed.`);
    return restoreAll(session, removed);
  });
}

/** Gives back every name that no other job has taken meanwhile, and says whether that worked. Never throws. */
export async function restoreAll(session: Session, all: readonly RemovedNames[]): Promise<boolean> {
  return (await pLimit(1).map(all, (removed) => restoreNames(session, removed))).every(Boolean);
}

async function restoreNames(session: Session, removed: RemovedNames): Promise<boolean> {
  const { names, source, volume } = removed;
  const limited = withTimeLimit(session, PULL_SECONDS);
  // A damaged image that still has the name cannot be inspected, but is listed.
  const isFree = (name: string) =>
    inspectImage(limited, name).then(
      (image) => image === null,
      async (error) =>
        (await listImages(limited)).some((image) => isNamed(image, name)) ? false : Promise.reject(error),
    );
  try {
    let isPulled = false;
    for (const name of names) {
      if (!isPulled && (await isFree(name))) {
        await pullImage(limited, source.reference, source.platform);
        isPulled = true;
      }
      // Another job may take a name during the pull.
      if (!(await isFree(name))) continue;
      if (isDigest(name)) await pullImage(limited, name, source.platform);
      else await tagImage(limited, source.reference, name);
    }
    await removeVolume(limited, volume);
    return true;
  } catch (error) {
    const why = session.signal.aborted ? "the job was stopped" : messageOf(error);
    const how = `The next run tries again. Restore it with: ${commandsToRestore(removed)}`;
    session.log.warn(`${listSome(names)} was not restored: ${why}. ${how}`);
    return false;
  }
}

/** The containerd store lists an image that was pulled by digest under that name. */
function isDigest(name: string): boolean {
  return name.includes("@");
}

export function commandsToRestore({ names, volume, source: { reference, platform } }: RemovedNames): string {
  const naming = (name: string) => (isDigest(name) ? pullCommand(name, platform) : ["docker", "tag", reference, name]);
  const commands = [
    pullCommand(reference, platform),
    ...names.filter((name) => name !== reference).map(naming),
    ["docker", "volume", "rm", volume],
  ];
  return commands.map((command) => join([...command])).join(" && ");
}
