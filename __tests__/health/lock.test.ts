import fc from "fast-check";
import { expect, test } from "vitest";
import {
  EXPIRES,
  isAhead,
  JOB,
  nextTicket,
  placesIn,
  TAGS,
  TICKET,
  watchHeartbeats,
} from "../../src/health/lock/queue.ts";

const volume = (job, part, labels = {}) => ({
  name: `${job}-${part}`,
  labels: { [EXPIRES]: "100", [JOB]: job, ...labels },
});

test("a job's volumes give its place in the queue", () => {
  const places = placesIn(
    [
      volume("a", "tags", { [TAGS]: "app:1,app:2" }),
      volume("b", "tags", { [TAGS]: "", [EXPIRES]: "1" }),
      volume("a", "ticket", { [TICKET]: "7", [EXPIRES]: "1" }),
    ],
    50,
  );
  expect(places).toEqual([
    { job: "a", ticket: 7, tags: ["app:1", "app:2"], volumes: ["a-tags", "a-ticket"], hasExpired: false },
    { job: "b", ticket: null, tags: [], volumes: ["b-tags"], hasExpired: true },
  ]);
  expect([nextTicket(places), nextTicket([])]).toEqual([8, 1]);
});

test("of any jobs with tickets exactly one goes first, and none while another still draws", () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1 }), (tickets) => {
    const places = tickets.map((ticket, index) => ({ job: `job${index}`, ticket }));
    const first = (all) =>
      places.filter((own) => !all.some((other) => other !== own && isAhead(other, own.job, own.ticket)));
    expect(first(places)).toHaveLength(1);
    expect(first([...places, { job: "drawing", ticket: null }])).toEqual([]);
  });
  fc.assert(property, { seed: 2026 });
});

test("a job is dead after 10 s without a heartbeat, and alive for as long as it beats", () => {
  const isDead = watchHeartbeats();
  const beat = (count) => ({ volumes: ["a-ticket", `a-${count}`], hasExpired: false });
  for (let count = 0; count < 500; count++) expect(isDead(beat(count), count * 2000)).toBe(false);
  expect([9_999, 10_000].map((later) => isDead(beat(499), 499 * 2000 + later))).toEqual([false, true]);
});
