import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { messageOf, type Session } from "../../core/session.ts";
import { withTimeLimit } from "../../docker/time-limit.ts";
import { DamagedEntry, ENTRY_FOLDER } from "./entry.ts";
import { PATIENCE_SECONDS, pauseSeconds, RateLimited } from "./rate-limit.ts";
import { startWorker, type Worker, type WorkerCall, type WorkerReply } from "./worker.ts";

export interface CacheService {
  /** The bundle of client-main.ts. */
  program: string;
  /** Replaces the time limits. */
  timeoutSeconds: number | null;
  /** Clients that are given one list share their workers, each of which takes a third of a second to start. */
  idle?: Worker[];
}

/** The service is too slow or out of reach, which says nothing about any entry. */
export class ServiceUnavailable extends Error {}

/** The client waits 5 s between its two tries. */
const REQUEST_SECONDS = 20;
/** Hosted runners reach fifty times this. */
const SLOWEST_MEGABYTES_PER_SECOND = 2;
const LONGEST_TRANSFER_SECONDS = 600;
/** Calls mostly wait for the network, but each worker is a Node process. */
const WORKERS = 8;

/** What tar, gzip and zstd say about an archive that starts well and goes wrong. A full disk fails tar in other words. */
const BROKEN_ARCHIVE =
  /unexpected (EOF|end of file)|premature end|truncated|corrupt|crc error|checksum|format violated/i;
/** The client takes the body of an HTTP error for the archive, and hands that to tar. */
const NO_ARCHIVE = /Cache Size: .*\(0 B\)|not in gzip format|unsupported format|not look like a tar/;

interface Call extends Pick<WorkerCall, "operation" | "folder"> {
  /** Each try of an upload needs a new key, because the one before may have reserved its own. */
  key: string | (() => string);
  megabytes?: number;
}

export type CacheClient = ReturnType<typeof createClient>;

export function createClient({ program, timeoutSeconds, idle = [] }: CacheService) {
  const queue = pLimit(WORKERS);
  /** Once it is set no more calls are made, so that many targets do not each wait for their time limit. */
  let outage: ServiceUnavailable | null = null;
  /** For the same reason, once a call has waited for a rate limit in vain, later ones of its kind do not wait. */
  const patience = { read: timeoutSeconds ?? PATIENCE_SECONDS.read, write: timeoutSeconds ?? PATIENCE_SECONDS.write };

  async function ask(session: Session, { megabytes = 0, key, ...call }: Call): Promise<WorkerReply> {
    if (outage) throw outage;
    await mkdir(dirname(call.folder), { recursive: true });
    const temporary = await mkdtemp(join(session.scratch, "archive-"));
    const bySize = Math.ceil(REQUEST_SECONDS + megabytes / SLOWEST_MEGABYTES_PER_SECOND);
    const { signal } = withTimeLimit(session, timeoutSeconds ?? Math.min(bySize, LONGEST_TRANSFER_SECONDS));
    try {
      signal.throwIfAborted();
      while (idle.at(-1)?.hasEnded()) idle.pop();
      const worker = idle.pop() ?? startWorker(program);
      const reply = await worker.ask({ ...call, key: typeof key === "string" ? key : key(), temporary }, signal);
      idle.push(worker);
      return reply;
    } catch (error) {
      if (!signal.aborted) throw error;
      outage ??= new ServiceUnavailable(messageOf(error));
      throw outage;
    } finally {
      await rm(temporary, { recursive: true, force: true });
    }
  }

  async function askPatiently(session: Session, call: Call): Promise<WorkerReply> {
    const kind = call.operation === "upload" ? "write" : "read";
    for (let waited = 0; ; ) {
      const reply = await ask(session, call);
      if (reply.retryAfter === undefined || (reply.key && troubleIn(reply) === undefined)) return reply;
      const seconds = pauseSeconds(reply.retryAfter, waited, Date.now());
      if (waited + seconds > patience[kind]) {
        if (waited > 0) patience[kind] = 0;
        throw new RateLimited(`the Actions cache's rate limit lasts ${waited + seconds} s or more`);
      }
      await sleep(seconds * 1000, undefined, { signal: session.signal });
      waited += seconds;
    }
  }

  async function answer(session: Session, call: Call): Promise<string | null> {
    try {
      return resultIn(await askPatiently(session, call));
    } catch (error) {
      if (call.operation !== "find" || error instanceof RateLimited) throw error;
      outage ??= new ServiceUnavailable(messageOf(error));
      throw outage;
    }
  }

  return {
    /** Returns the entry's key. Null on a miss, or when the workflow may not write to the cache. */
    call: (session: Session, call: Call) => queue(() => answer(session, call)),
    /** Set once a call has run out of time, or a lookup has failed. */
    outage: () => outage,
    /** Whether a lookup gets no answer at all. An error is an answer. */
    async hangs(session: Session) {
      const folder = join(session.scratch, ENTRY_FOLDER);
      const result = await ask(session, { operation: "find", folder, key: "buildmedic-" }).catch((error) => error);
      return result instanceof ServiceUnavailable;
    },
  };
}

/** The query of a storage address is its credential. */
export function withoutQueries(message: string): string {
  return message.replace(/\?[^\s"]+/g, "");
}

/** The package reports trouble only in its log, and then returns as if for a miss, or even for a success. */
function troubleIn({ error, log }: WorkerReply): string | undefined {
  return /^(?:::(?:warning|error)::|Failed to save: )(.*)/m.exec(log)?.[1] ?? error?.split(/[\r\n]/)[0];
}

function resultIn(reply: WorkerReply): string | null {
  const { key, error, log } = reply;
  const trouble = troubleIn(reply);
  if (trouble === undefined) return key || null;
  if (/cache (read|write) denied/.test(trouble)) return null;
  const message = withoutQueries(trouble.replace(/^Failed to \w+: /, "")).replace(/%0[AD]/g, " ");
  const said = `${log}\n${error ?? ""}`;
  throw BROKEN_ARCHIVE.test(said) && !NO_ARCHIVE.test(said) ? new DamagedEntry(message) : new Error(message);
}
