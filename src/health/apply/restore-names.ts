import { join } from "shlex";
import { messageOf, type Session, withTimeLimit } from "../../core/session.ts";
import { listSome } from "../../core/wording.ts";
import { daemonMessageOrThrow } from "../../docker/api-call.ts";
import { inspectImage, pullCommand, pullImage, tagImage } from "../../docker/images.ts";
import type { ImageSource } from "../../docker/registry/pullable.ts";
import type { DamagedImage } from "../damage.ts";

const PULL_SECONDS = 900;

/**
 * Runs `work`, which removes the images, and then gives back every name that no other job has taken meanwhile.
 * The commands are printed first, because a process that is killed prints nothing more.
 */
export async function keepingNames<T>(session: Session, images: readonly DamagedImage[], work: () => Promise<T>) {
  // Where the daemon lost an image's layers, a pull downloads nothing and only gives the broken image its name again.
  const restorable = images.flatMap(({ names, source, isNameOnly }) =>
    source && !isNameOnly ? [{ names, source }] : [],
  );
  for (const image of restorable) {
    const names = listSome(image.names);
    session.log.info(`Replacing the damaged image ${names}. If that is cut short, run: ${commandsFor(image)}`);
  }
  try {
    return await work();
  } finally {
    for (const image of restorable) await restore(session, image);
  }
}

type Restorable = Pick<DamagedImage, "names"> & { source: ImageSource };

async function restore(session: Session, { names, source }: Restorable): Promise<void> {
  const pending = [...names];
  try {
    await pullImage(withTimeLimit(session, PULL_SECONDS), source.reference, source.platform);
    for (const name of names) {
      // An error from the daemon means that a damaged image still has the name, so the name is not free.
      const isFree = (await inspectImage(session, name).catch(daemonMessageOrThrow)) === null;
      if (isFree && isDigest(name)) await pullImage(session, name, source.platform);
      else if (isFree) await tagImage(session, source.reference, name);
      pending.shift();
    }
  } catch (error) {
    const why = session.signal.aborted ? "the job was stopped" : messageOf(error);
    const commands = commandsFor({ names: pending, source });
    session.log.warn(`${listSome(pending)} was not restored: ${why}. Restore it with: ${commands}`);
  }
}

/** The containerd store lists an image that was pulled by digest under that name. */
function isDigest(name: string): boolean {
  return name.includes("@");
}

function commandsFor({ names, source: { reference, platform } }: Restorable): string {
  const naming = (name: string) => (isDigest(name) ? pullCommand(name, platform) : ["docker", "tag", reference, name]);
  const commands = [pullCommand(reference, platform), ...names.filter((name) => name !== reference).map(naming)];
  return commands.map((command) => join([...command])).join(" && ");
}
