import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, type Session } from "../../core/session.ts";
import { formatBytes } from "../../core/wording.ts";
import type { CacheKind } from "../options.ts";
import { MAY_NOT_WRITE } from "./access.ts";
import { type CacheClient, ServiceUnavailable } from "./client.ts";
import { type CacheEntry, DamagedEntry, ENTRY_FOLDER, readEntry, sizeOf, writeEntry } from "./entry.ts";
import { type KeyPrefixes, megabytesIn, newKey } from "./keys.ts";

/** The Actions cache entries of one image's layers, or of one of its mounts. `restore` and `upload` return a few words for the summary. */
export interface CacheStore {
  /** Holds the restored blobs, and takes the new ones. */
  folder: string;
  /** Null after a miss or a drop. */
  entry: CacheEntry | null;
  dropped: boolean;
  /** An entry was found and could not be restored, through no fault of its own. Only a complete one may hide it. */
  unread: boolean;
  /** Null on a miss. */
  find(): Promise<string | null>;
  /** `check` throws DamagedEntry when a whole and unaltered entry is still of no use. */
  restore(key: string | null, check: (entry: CacheEntry) => Promise<void>): Promise<string>;
  drop(reason: string): Promise<void>;
  upload(entry: CacheEntry): Promise<string>;
}

export function createStore(session: Session, client: CacheClient, kind: CacheKind, prefixes: KeyPrefixes) {
  const home = mkdtempSync(join(session.scratch, `${kind}-`));
  const folder = join(home, "restored", ENTRY_FOLDER);
  const store: CacheStore = {
    folder,
    entry: null,
    dropped: false,
    unread: false,

    async find() {
      // One prefix at a time. Given several, GitHub tries all on this branch before any on the default branch.
      for (const prefix of prefixes) {
        const key = await client.call(session, { operation: "find", folder, key: prefix });
        if (key) return key;
      }
      return null;
    },

    async restore(key, check) {
      if (key === null) return "miss";
      try {
        const download = { operation: "download", folder, key, megabytes: megabytesIn(key) } as const;
        if (!(await client.call(session, download))) return "miss";
        const entry = await readEntry(folder, kind, session.signal);
        await check(entry);
        store.entry = entry;
        return entry.scopes ? "hit" : `hit, ${formatBytes(sizeOf(entry))} restored`;
      } catch (error) {
        if (error instanceof ServiceUnavailable || session.signal.aborted) throw error;
        if (error instanceof DamagedEntry) {
          await store.drop(messageOf(error));
          return "miss, a damaged entry was dropped";
        }
        session.log.warn(`the ${kind} were not restored: ${messageOf(error)}`);
        store.unread = true;
        await rm(folder, { recursive: true, force: true });
        return `not restored: ${messageOf(error)}`;
      }
    },

    async drop(reason) {
      session.log.warn(`the cached ${kind} were dropped: ${reason}`);
      Object.assign(store, { entry: null, dropped: true });
      await rm(folder, { recursive: true, force: true });
    },

    async upload(entry) {
      const upload = join(home, "new", ENTRY_FOLDER);
      await writeEntry(upload, kind, entry, folder);
      const megabytes = sizeOf(entry) / 1e6;
      const key = newKey(prefixes, megabytes);
      const saved = await client.call(session, { operation: "upload", folder: upload, key, megabytes });
      if (!saved) return MAY_NOT_WRITE;
      return entry.scopes ? "new layers saved" : `${formatBytes(sizeOf(entry))} saved`;
    },
  };
  return store;
}
