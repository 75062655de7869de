// Pure. Jobs that share a daemon may run on different machines, so they queue in the daemon, through empty volumes.
// This is Lamport's bakery algorithm. No name is used twice, so a dead job's volumes can be removed without a race.
import type { Volume } from "../../docker/volumes.ts";

/** On every volume of the queue. Its value is the time after which the volume is litter, in milliseconds since 1970. */
export const EXPIRES = "buildmedic.repair.expires";
export const JOB = "buildmedic.repair.job";
export const TICKET = "buildmedic.repair.ticket";
export const TAGS = "buildmedic.repair.tags";

/** A live job shows a new volume this often. */
export const HEARTBEAT_MS = 2000;
/** Timed by the waiter's own clock, since the machines' clocks may differ. */
const SILENCE_MS = 10_000;

/** A job that repairs the engine, or waits to. */
export interface Place {
  job: string;
  /** Null while it draws one. */
  ticket: number | null;
  /** The tags that it is about to give to new images. */
  tags: readonly string[];
  volumes: readonly string[];
  hasExpired: boolean;
}

export function placesIn(volumes: readonly Volume[], now: number): Place[] {
  const jobOf = ({ name, labels }: Volume) => labels[JOB] ?? name;
  return Array.from(new Set(volumes.map(jobOf)), (job) => {
    const own = volumes.filter((volume) => jobOf(volume) === job);
    const label = (name: string) => own.find(({ labels }) => labels[name])?.labels[name];
    return {
      job,
      ticket: Number(label(TICKET)) || null,
      tags: label(TAGS)?.split(",") ?? [],
      volumes: own.map(({ name }) => name).sort(),
      hasExpired: own.every(({ labels }) => Number(labels[EXPIRES]) < now),
    };
  });
}

export function nextTicket(places: readonly Place[]): number {
  return 1 + Math.max(0, ...places.map(({ ticket }) => ticket ?? 0));
}

export function isAhead(other: Place, job: string, ticket: number): boolean {
  return other.ticket === null || other.ticket < ticket || (other.ticket === ticket && other.job < job);
}

/** Gives a test for whether a job has died. It has to see each job again and again. */
export function watchHeartbeats(): (place: Place, now: number) => boolean {
  const firstSeen = new Map<string, number>();
  return ({ volumes, hasExpired }, now) => {
    const since = firstSeen.get(volumes.join()) ?? now;
    firstSeen.set(volumes.join(), since);
    return hasExpired || now - since >= SILENCE_MS;
  };
}
