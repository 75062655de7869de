import { text } from "node:stream/consumers";
import { type Connection, callApi } from "./api-call.ts";

export interface DaemonEvent {
  Type?: string;
  Action?: string;
  Actor?: { ID?: string; Attributes?: { name?: string } };
}

/** The daemon keeps only this many, and none over a restart. */
export const EVENTS_KEPT = 256;

/** From a second before `since`, which is by our clock, as far as the daemon still has them. */
export async function eventsSince(connection: Connection, since: number): Promise<DaemonEvent[]> {
  // The daemon's own clock, since it would wait for a time that is still to come there.
  const { SystemTime } = await callApi(connection, (api) => api.info());
  const until = Date.parse(SystemTime) / 1000;
  const period = { since: until - (Date.now() - since) / 1000 - 1, until };
  const lines = await callApi(connection, async (api) => text(await api.getEvents(period)));
  return lines.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
}

export function showsTagging(events: readonly DaemonEvent[], name: string): boolean {
  return events.some(({ Action, Actor }) => Action === "tag" && Actor?.Attributes?.name === name);
}
