// What checks have learned about layers. To lose any of it costs only another reading.
import { createHash } from "node:crypto";
import { readState, type StateKey, writeState } from "../../core/state.ts";

export interface Memory {
  /** Null for what is older than a day, or than `bootedAt`. */
  recall<T>(key: string, bootedAt: number): T | null;
  remember(facts: Iterable<readonly [key: string, fact: object]>): void;
  /** After damage, nothing that was sound before can be trusted. */
  forget(): void;
  /** Whether a build has left something here before that time, however long ago. */
  wasUsedBefore(time: number): boolean;
}

interface Stored {
  firstUsedAt: number;
  /** By the hash of their key, the newest last. */
  facts: [hash: string, [at: number, fact: object]][];
}

const KEY: StateKey = { kind: "layers", name: "" };
const DAY_MS = 24 * 3600_000;
/** About 300 kB, which every build reads. */
const MOST_FACTS = 4000;

/** One that does not `last` ends with this value. One that does is also in the state folder, for later jobs. */
export function openMemory(lasts: boolean): Memory {
  const read = () => (lasts ? readState<Stored>(KEY) : null);
  const first = read();
  let facts = new Map(first?.facts);
  const firstUsedAt = first?.firstUsedAt ?? Date.now();
  const write = () => lasts && writeState(KEY, { firstUsedAt, facts: [...facts].slice(-MOST_FACTS) } satisfies Stored);
  const hashOf = (key: string) => createHash("sha256").update(key).digest("base64url").slice(0, 22);
  return {
    recall<T>(key: string, bootedAt: number) {
      const [at = 0, fact = null] = facts.get(hashOf(key)) ?? [];
      return at > Math.max(bootedAt, Date.now() - DAY_MS) && at <= Date.now() ? (fact as T) : null;
    },
    remember(learned) {
      // Another job may have learned or forgotten something since.
      facts = new Map(read()?.facts ?? facts);
      for (const [key, fact] of learned) {
        facts.delete(hashOf(key));
        facts.set(hashOf(key), [Date.now(), fact]);
      }
      write();
    },
    forget() {
      facts.clear();
      write();
    },
    wasUsedBefore: (time) => firstUsedAt < time,
  };
}
