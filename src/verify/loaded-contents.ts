// The daemon's copy of a loaded image can be damaged where the builder's is not.

import { readDockerfile } from "../context/read-dockerfile.ts";
import type { Session } from "../core/session.ts";
import { type Image, inspectImage } from "../docker/images.ts";
import { daemonMachine } from "../docker/machine.ts";
import { storeToRead } from "../docker/store/stores.ts";
import { parseDockerfile } from "../dockerfile/dockerfile.ts";
import { checkImages } from "../health/contents/check-images.ts";
import type { CheckSession } from "../health/contents/check-session.ts";
import { BYTES_PER_SECOND, readStack, withVerdict } from "../health/contents/reader.ts";
import { chainIdsOf, whyUnread } from "../health/contents/result.ts";
import { digestsOf } from "../job/result.ts";
import { deliveriesOf, namesOf, type Target, withLoads } from "../job/target.ts";
import type { Update } from "../job/update.ts";
import { type Checks, patientReader } from "./checks.ts";
import type { Occasion } from "./verify-contents.ts";
import { type BadLoad, damagedLoad } from "./verify-load.ts";
import { warnOfUnread, whileWaiting } from "./waiting.ts";

export async function verifyLoadedContents(
  session: Session,
  checks: Checks,
  target: Target,
  { failed, onWait, isSuspect }: Occasion = {},
): Promise<Update<BadLoad>> {
  const { when, isThorough } = checks;
  const loads = deliveriesOf(target, "load");
  const readsAll = isThorough || isSuspect || (when === "on-failure" && failed !== undefined);
  const reused = checks.found.get(target.name)?.reused;
  if (loads.length === 0 || when === "never" || !(readsAll || reused?.layers)) return { target };

  async function read(limited: CheckSession) {
    const image = await loadedImage(limited, [...digestsOf(target), ...namesOf(loads)]);
    const stack = {
      machine: await daemonMachine(limited),
      ids: chainIdsOf(image.layers).slice(0, readsAll ? undefined : reused?.layers),
      bytesPerSecond: BYTES_PER_SECOND[(await storeToRead(limited, image)).keepsBlobs ? "compared" : "saved"],
      isOldAbove: async (count: number) => count < (reused?.oldLayers ?? 0),
    };
    const reader = readsAll || failed ? patientReader(checks) : checks.quickReader();
    // The containerd store tells the size of the blobs.
    const bytes = Math.max(image.size, reused?.bytes ?? 0);
    return readStack(limited, reader, stack, bytes, async () =>
      checkImages({ ...limited, bases: await basesOf(session, target) }, [image]),
    );
  }

  const name = namesOf(loads)[0] ?? "the image";
  return whileWaiting(session, checks, { doing: `Checking the daemon's copy of ${name}`, onWait }, async (limited) => {
    const found = await read(limited).catch((error) =>
      withVerdict<never>({ damage: [], unread: [whyUnread(null, error)] }),
    );
    checks.loadedContents.set(target.name, found.contents);
    if (found.damage.length > 0)
      return { target: withLoads(target, { state: "failed" }), trouble: damagedLoad(name, found.damage) };
    session.signal.throwIfAborted();
    warnOfUnread(limited, checks, `the files of ${name}`, found);
    return { target: readsAll && found.contents !== "checked" ? withLoads(target, { state: "unverified" }) : target };
  });
}

/** The daemon does not know where the layers of a builder's image came from. */
async function basesOf(session: Session, { request }: Target): Promise<string[]> {
  const source = await readDockerfile(session, request).catch(() => null);
  const stages = source ? parseDockerfile(source).stages : [];
  return stages.flatMap(({ base, parent }) => (parent || base === "scratch" ? [] : base));
}

async function loadedImage(session: Session, names: readonly string[]): Promise<Image> {
  for (const name of names) {
    const image = await inspectImage(session, name);
    if (image) return image;
  }
  throw new Error("the daemon does not have it");
}
