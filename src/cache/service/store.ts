import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, type Session } from "../../core/session.ts";
import { formatBytes } from "../../core/wording.ts";
import type { CacheKind } from "../options.ts";
import { type CacheClient, ServiceUnavailable } from "./client.ts";
import { type CacheEntry, DamagedEntry, ENTRY_FOLDER, readEntry, sizeOf, writeEntry } from "./entry.ts";
import { type KeyPrefixes, megabytesIn, newKey } from "./keys.ts";

export type CacheStore = ReturnType<typeof createStore>;

/** The Actions cache entries of one image's layers, or of one of its mounts. */
export function createStore(session: Session, client: CacheClient, kind: CacheKind, prefixes: KeyPrefixes) {
  const home = mkdtempSync(join(session.scratch, `${kind}-`));
  const folder = join(home, "restored", ENTRY_FOLDER);
  const store = {
    /** Holds the restored blobs, and takes the new ones. */
    folder,
    /** Null after a miss or a drop. */
    entry: null as CacheEntry | null,
    dropped: false,
    /** Why an entry that was found could not be restored, through no fault of its own. Only a complete one may hide it. */
    unread: null as { reason: string } | null,

    /** Null on a miss. */
    async find() {
      // One prefix at a time. Given several, GitHub tries all on this branch before any on the default branch.
      for (const prefix of prefixes) {
        const key = await client.call(session, { operation: "find", folder, key: prefix });
        if (key) return key;
      }
      return null;
    },

    /** `check` throws DamagedEntry when a whole and unaltered entry is still of no use. */
    async restore(key: string | null, check: (entry: CacheEntry) => Promise<void>): Promise<void> {
      if (key === null) return;
      try {
        const download = { operation: "download", folder, key, megabytes: megabytesIn(key) } as const;
        if (!(await client.call(session, download))) return;
        const entry = await readEntry(folder, kind, session.signal);
        await check(entry);
        store.entry = entry;
      } catch (error) {
        if (error instanceof ServiceUnavailable || session.signal.aborted) throw error;
        if (error instanceof DamagedEntry) return store.drop(messageOf(error));
        session.log.warn(`the ${kind} were not restored: ${messageOf(error)}`);
        store.unread = { reason: messageOf(error) };
        await rm(folder, { recursive: true, force: true });
      }
    },

    async drop(reason: string): Promise<void> {
      session.log.warn(`the cached ${kind} were dropped: ${reason}`);
      Object.assign(store, { entry: null, dropped: true });
      await rm(folder, { recursive: true, force: true });
    },

    /** False when the workflow may not write to the cache. */
    async upload(entry: CacheEntry) {
      const upload = join(home, "new", ENTRY_FOLDER);
      await writeEntry(upload, kind, entry, folder);
      const megabytes = sizeOf(entry) / 1e6;
      const key = () => newKey(prefixes, megabytes);
      return (await client.call(session, { operation: "upload", folder: upload, key, megabytes })) !== null;
    },
  };
  return store;
}

/** A few words for the summary on what `restore` came to. */
export function describeRestore({ entry, dropped, unread }: CacheStore): string {
  if (entry) return entry.scopes ? "hit" : `hit, ${formatBytes(sizeOf(entry))} restored`;
  if (unread) return `not restored: ${unread.reason}`;
  return dropped ? "miss, a damaged entry was dropped" : "miss";
}
