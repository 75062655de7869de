// Jobs that share a daemon repair it one at a time. Otherwise one could remove the image that another has just pulled
// again. They may run on different machines, so they meet in the daemon, through empty volumes.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../core/session.ts";
import { type Connection, statusOf, withTimeToCleanUp } from "../docker/api-call.ts";
import { createVolume, listVolumes, removeVolume, type Volume } from "../docker/volumes.ts";

/** The other jobs that are repairing this daemon, or waiting to. */
export interface Neighbours {
  /** One was seen, so the engine may have changed since this job's build failed. */
  seen: boolean;
  /** The tags that they are about to give to new images. */
  replacedTags(): Promise<string[]>;
}

const LOCK = "buildmedic-repair";
/** Its value is the time after which the volume is litter, in milliseconds since 1970. */
const EXPIRES = "buildmedic.repair.expires";
const JOB = "buildmedic.repair.job";
const TAGS = "buildmedic.repair.tags";
/** Longer than a repair takes with its pulls. Only a job that was killed leaves its volumes behind. */
const LIFETIME_MS = 20 * 60_000;
/** After this long the job that has the lock has finished deleting, or is dead. */
const LONGEST_WAIT_MS = 180_000;
const POLL_MS = 250;

/** Runs `work` in turn with other jobs. Without a daemon that keeps volumes for us, it runs at once. */
export async function withRepairLock<T>(
  session: Session,
  replacedTags: readonly string[],
  work: (neighbours: Neighbours) => Promise<T>,
): Promise<T> {
  const job = randomUUID();
  const labels = { [EXPIRES]: String(Date.now() + LIFETIME_MS), [JOB]: job, [TAGS]: replacedTags.join(",") };
  const neighbours: Neighbours = {
    seen: false,
    async replacedTags() {
      const all = await listVolumes(session, EXPIRES).catch(() => []);
      const others = all.filter((volume) => volume.labels[JOB] !== job && !hasExpired(volume));
      neighbours.seen ||= others.length > 0;
      return others.flatMap((volume) => volume.labels[TAGS]?.split(",").filter(Boolean) ?? []);
    },
  };
  const cleaning = withTimeToCleanUp(session);
  const isAnnounced = await createVolume(cleaning, { name: `${LOCK}-${job}`, labels }).then(Boolean, () => false);
  try {
    if (isAnnounced) await takeLock(session, { name: LOCK, labels }, neighbours);
    return await work(neighbours);
  } finally {
    for (const { name, labels } of isAnnounced ? await listVolumes(cleaning, EXPIRES).catch(() => []) : []) {
      if (labels[JOB] === job) await removeVolume(cleaning, name).catch(() => {});
    }
  }
}

async function takeLock(session: Session, lock: Volume, neighbours: Neighbours): Promise<void> {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; Date.now() < deadline; ) {
    // Creating a volume that exists returns that volume. A 404 means that its job removed it just then.
    const current = await createVolume(session, lock).catch((error) => (statusOf(error) === 404 ? null : lock));
    if (current?.labels[JOB] === lock.labels[JOB] || (current && !current.labels[EXPIRES])) return;
    if (current && hasExpired(current)) await removeVolume(session, LOCK).catch(() => {});
    else if (!neighbours.seen) session.log.info("Another job is repairing this engine; waiting for it.");
    neighbours.seen ||= !current || !hasExpired(current);
    await sleep(POLL_MS, undefined, { signal: session.signal });
  }
}

/** The names of the volumes that killed jobs left behind. */
export async function expiredLocks(connection: Connection): Promise<string[]> {
  return (await listVolumes(connection, EXPIRES)).filter(hasExpired).map(({ name }) => name);
}

function hasExpired({ labels }: Volume): boolean {
  return Number(labels[EXPIRES]) < Date.now();
}
