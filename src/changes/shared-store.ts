// The record in the Actions cache.
import { randomBytes } from "node:crypto";
import { lstat, mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { accessOf } from "../cache/service/access.ts";
import { type CacheService, createClient, ServiceUnavailable } from "../cache/service/client.ts";
import { RateLimited } from "../cache/service/rate-limit.ts";
import type { Session } from "../core/session.ts";
import { candidatesFor, newestFirst, worthKeeping } from "./history.ts";
import type { JobPlace } from "./job-place.ts";
import { contentsOf, packRecord, RECORD_VERSION, type RecordedBuild, unpackRecord, withoutKeys } from "./record.ts";

/** Part of every entry's identity in the cache service. */
const FOLDER = "buildmedic-inputs";
const FILE = "record.json";
/** Room for several contexts of 100,000 files. */
const LARGEST_BYTES = 64 * 2 ** 20;

export function openSharedStore(session: Session, service: CacheService, { record, job, baseBranch }: JobPlace) {
  const client = createClient(service);
  const ofProject = `buildmedic-inputs-${RECORD_VERSION}-${record}-`;
  const ofJob = `${ofProject}${job}-`;
  const newFolder = async () => join(await mkdtemp(join(session.scratch, "record-")), FOLDER);

  return {
    /** Throws when the service does not say whether it has a record. */
    async download(): Promise<RecordedBuild[]> {
      const folder = await newFolder();
      const find = (key: string) => client.call(session, { operation: "find", folder, key });
      // A pull request may be built by another workflow than its base branch is.
      const key = (await find(ofJob)) ?? (await find(ofProject));
      if (!key) return [];
      try {
        await client.call(session, { operation: "download", folder, key });
        const path = join(folder, FILE);
        const stats = await lstat(path);
        if (!stats.isFile() || stats.size > LARGEST_BYTES) return [];
        return withoutKeys(unpackRecord(JSON.parse(await readFile(path, "utf8"))));
      } catch (error) {
        if (error instanceof RateLimited || error instanceof ServiceUnavailable) throw error;
        // The next upload replaces a damaged entry.
        return [];
      }
    },

    /** Does nothing when the `stored` record already ends with the same inputs and results as the `added` builds. */
    async upload(stored: readonly RecordedBuild[], added: readonly RecordedBuild[]): Promise<void> {
      if (!accessOf(process.env).mayWrite) return;
      const bare = withoutKeys(added);
      const latest = bare.flatMap((build) => candidatesFor(build, baseBranch, stored).slice(0, 1));
      const contents = contentsOf([...bare, ...latest]);
      if (bare.every((_, index) => contents.includes(contents[index] ?? "", bare.length))) return;

      const text = JSON.stringify(packRecord(worthKeeping(newestFirst([...bare, ...stored]))));
      const folder = await newFolder();
      await mkdir(folder);
      await writeFile(join(folder, FILE), text.length > LARGEST_BYTES ? JSON.stringify(packRecord(bare)) : text);
      const key = () => `${ofJob}${randomBytes(6).toString("hex")}`;
      await client.call(session, { operation: "upload", folder, key });
    },
  };
}
