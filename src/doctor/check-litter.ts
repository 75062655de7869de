// What buildmedic itself leaves on a daemon when it is killed. Nothing here is removed by force.

import type { Session } from "../core/session.ts";
import { listSome } from "../core/wording.ts";
import { cleanOld, findOld } from "../debug/images/clean.ts";
import { type Connection, daemonMessage } from "../docker/api-call.ts";
import { listContainers, removeContainer } from "../docker/containers.ts";
import type { Engine } from "../docker/engine.ts";
import { PROBE_LABEL } from "../docker/image-archive.ts";
import { inspectImage, listImages, namesOf, removeImage, untagKeepingImage } from "../docker/images.ts";
import { readQueue, removePlace } from "../health/lock/repair-lock.ts";
import type { Limits } from "../health/plan/limits.ts";
import type { Remedy } from "../health/remedy.ts";
import { type Finding, ok, warning } from "./finding.ts";
import { fixFor } from "./fix.ts";

interface Leftover {
  what: string;
  /** No running job can still be using it. */
  isOld: boolean;
  remove(): Promise<void>;
}

/** Twice the time limit of the longest call that a probe makes. */
const PROBE_LIFETIME_MS = 3600 * 1000;
/** The longest that a runner lets a job live. Until then the names of its test are no litter. */
const TEST_LIFETIME_MS = 5 * 24 * PROBE_LIFETIME_MS;
const UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
const PROBE_CONTAINER = new RegExp(`^buildmedic-probe-${UUID}$`);
const PROBE_TAG = new RegExp(`^localhost/buildmedic-probe:${UUID}$`);
const TEST_TAG = new RegExp(`^localhost/buildmedic-(?:staged|test):${UUID}$`);
const PROBE_LABEL_VALUE = new RegExp(`^(\\d+)-${UUID}$`);

export async function checkLitter(session: Session, engine: Engine, limits: Limits): Promise<Finding[]> {
  const litter = [...(await probeLeftovers(session)), ...(await locks(session))];
  const [old, young] = [litter.filter(({ isOld }) => isOld), litter.filter(({ isOld }) => !isOld)];
  const ofDebug = await findOld(session);
  const run = (done: Remedy) => remove(session, old, done);
  const fix = fixFor(engine, { kind: "chore", action: "remove-litter", what: "remove that", run }, limits);
  const findings = [
    ...[...old.map(({ what }) => what), ...ofDebug].map((what) =>
      warning("litter", what, "left by a run that was killed", "remove it with docker rm, rmi or volume rm", fix),
    ),
    ...young.map(({ what }) =>
      warning("litter", what, "a running job may still use it", "--fix removes that once it is an hour old"),
    ),
  ];
  return findings.length > 0 ? findings : [ok("litter", "buildmedic", "has left nothing behind")];
}

async function remove(session: Session, litter: readonly Leftover[], { removed }: Remedy): Promise<boolean> {
  const kept: string[] = [];
  for (const { what, remove } of litter) {
    await remove().then(
      () => removed.push(what),
      (error) => kept.push(`${what}: ${daemonMessage(error)}`),
    );
  }
  // What this keeps is mostly still running, and so is no litter.
  removed.push(...(await cleanOld(session)).removed);
  if (kept.length > 0 && !session.signal.aborted) session.log.warn(`kept ${listSome(kept)}`);
  return kept.length === 0;
}

/** Containers come first, since they hold images. */
async function probeLeftovers(connection: Connection): Promise<Leftover[]> {
  const litter: Leftover[] = [];
  // A time that is not known is NaN, and never old.
  const add = (what: string, madeAt: number, remove: Leftover["remove"]) =>
    litter.push({ what, isOld: Date.now() - madeAt > PROBE_LIFETIME_MS, remove });
  for (const { id, name, isRunning, createdAt } of await listContainers(connection)) {
    if (PROBE_CONTAINER.test(name) && !isRunning)
      add(`container ${name}`, createdAt, () => removeContainer(connection, id, false));
  }
  for (const image of await listImages(connection)) {
    for (const tag of image.tags.filter((each) => PROBE_TAG.test(each) || TEST_TAG.test(each))) {
      const taggedAt = (await inspectImage(connection, tag).catch(() => null))?.taggedAt ?? Number.NaN;
      if (PROBE_TAG.test(tag) || Date.now() - taggedAt > TEST_LIFETIME_MS)
        add(`tag ${tag}`, taggedAt, () => untagKeepingImage(connection, image.id, tag));
    }
    const madeAt = PROBE_LABEL_VALUE.exec(image.labels[PROBE_LABEL] ?? "")?.[1];
    if (madeAt && image.tags.length === 0)
      add(`image ${namesOf(image).join()}`, Number(madeAt), () => removeImage(connection, image.id));
  }
  return litter;
}

async function locks(connection: Connection): Promise<Leftover[]> {
  return (await readQueue(connection))
    .filter(({ hasExpired }) => hasExpired)
    .map((place) => ({
      what: `volume ${listSome(place.volumes)}`,
      isOld: true,
      remove: () => removePlace(connection, place),
    }));
}
