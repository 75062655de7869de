// Jobs repair an engine one at a time. Otherwise one could remove the image that another has just pulled again.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../../core/session.ts";
import { type Connection, daemonMessage, statusOf, withTimeToCleanUp } from "../../docker/api-call.ts";
import { NoAnswer } from "../../docker/time-limit.ts";
import { createVolume, listVolumes, removeVolume } from "../../docker/volumes.ts";
import { tryMachineLock } from "./machine-lock.ts";
import {
  EXPIRES,
  HEARTBEAT_MS,
  isAhead,
  JOB,
  nextTicket,
  type Place,
  placesIn,
  TAGS,
  TICKET,
  watchHeartbeats,
} from "./queue.ts";

/** Whatever deletes asks for one of these. */
export interface RepairLock {
  /** Another job was repairing too, so the engine may have changed since this one last looked. */
  metOthers: boolean;
  /** The tags that the waiting jobs are about to give to new images. */
  replacedTags(): Promise<string[]>;
  /** Throws if this job was silent for so long that the others took it for dead. */
  confirm(): Promise<void>;
}

/** The lock could not be had, so nothing may be deleted. */
export class NoLock extends Error {}

/** For `doctor`, which looks only once, and so cannot wait for a heartbeat. */
const LIFETIME_MS = 20 * 60_000;
/** Longer than a repair takes with its pulls. */
const LONGEST_WAIT_MS = 30 * 60_000;
const POLL_MS = 250;

/** Runs `work` in turn with other jobs. */
export async function withRepairLock<T>(
  session: Session,
  replacedTags: readonly string[],
  work: (lock: RepairLock) => Promise<T>,
): Promise<T> {
  const queue = joinQueue(session);
  let unlockMachine: (() => void) | null = null;
  try {
    const ticket = await queue.drawTicket(replacedTags);
    const lock: RepairLock = {
      metOthers: false,
      async replacedTags() {
        const others = await queue.others();
        lock.metOthers ||= others.length > 0;
        return others.flatMap(({ tags }) => tags);
      },
      confirm: queue.confirm,
    };
    for (const deadline = performance.now() + LONGEST_WAIT_MS; ; ) {
      const isFirst = !(await queue.others()).some((other) => isAhead(other, queue.job, ticket));
      unlockMachine = isFirst ? await tryMachineLock() : null;
      if (unlockMachine) return await work(lock);
      if (performance.now() > deadline) throw new NoLock("another job's repair has not ended");
      if (!lock.metOthers) session.log.info("Another job is repairing this engine; waiting for it.");
      lock.metOthers = true;
      await sleep(POLL_MS, undefined, { signal: session.signal });
    }
  } finally {
    unlockMachine?.();
    await queue.leave();
  }
}

function joinQueue(session: Session) {
  const job = randomUUID();
  const cleaning = withTimeToCleanUp(session);
  const isDead = watchHeartbeats();
  const left = new AbortController();
  let standing: "queued" | "no-room" | "no-daemon" = "no-daemon";
  let beating: Promise<void> | undefined;

  const nameOf = (part: string | number) => `buildmedic-repair-${job}-${part}`;
  const show = (part: string | number, more: Record<string, string> = {}) => {
    const labels = { [EXPIRES]: String(Date.now() + LIFETIME_MS), [JOB]: job, ...more };
    return createVolume(cleaning, { name: nameOf(part), labels });
  };

  async function beat(): Promise<void> {
    for (let count = 1; await sleep(HEARTBEAT_MS, true, { signal: left.signal }).catch(() => false); count++) {
      await show(count).catch(() => {});
      if (count > 1) await removeVolume(cleaning, nameOf(count - 1)).catch(() => {});
    }
  }

  async function others(): Promise<Place[]> {
    if (standing === "no-daemon") return [];
    const all = (await readQueue(session)).filter((place) => place.job !== job);
    const dead = all.filter((place) => isDead(place, performance.now()));
    for (const place of dead) await removePlace(session, place).catch(() => {});
    return all.filter((place) => !dead.includes(place));
  }

  /** A job that cannot queue goes after all that can, and takes turns only with the jobs on its own machine. */
  async function drawTicket(tags: readonly string[]): Promise<number> {
    try {
      await show("tags", { [TAGS]: tags.join(",") });
      standing = "queued";
      beating = beat();
      const ticket = nextTicket(await others());
      await show("ticket", { [TICKET]: String(ticket) });
      return ticket;
    } catch (error) {
      session.signal.throwIfAborted();
      const isUnreachable = standing === "no-daemon" && statusOf(error) === null && !(error instanceof NoAnswer);
      if (isUnreachable) return Infinity;
      if (!/no space left|quota exceeded/.test(daemonMessage(error)))
        throw new NoLock(`the daemon refuses the repair lock: ${daemonMessage(error)}`);
      standing = "no-room";
      await leave();
      return Infinity;
    }
  }

  async function confirm(): Promise<void> {
    // One dropped connection looks like no daemon at all.
    if (standing === "no-daemon" && (await readQueue(session).catch(() => null)))
      throw new NoLock("the daemon did not answer when this job asked for the repair lock");
    if (standing !== "queued") return;
    const isThere = (await readQueue(session)).some((place) => place.job === job && place.ticket !== null);
    if (!isThere) throw new NoLock("this job has lost the repair lock");
  }

  async function leave(): Promise<void> {
    left.abort();
    if (!beating) return;
    await beating;
    const own = (await readQueue(cleaning).catch(() => [])).find((place) => place.job === job);
    if (own) await removePlace(cleaning, own).catch(() => {});
  }

  return { job, drawTicket, others, confirm, leave };
}

export async function readQueue(connection: Connection): Promise<Place[]> {
  return placesIn(await listVolumes(connection, EXPIRES), Date.now());
}

export async function removePlace(connection: Connection, { volumes }: Place): Promise<void> {
  for (const name of volumes) await removeVolume(connection, name);
}
