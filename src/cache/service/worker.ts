import { fork } from "node:child_process";
import { once } from "node:events";
import { hasProcessGroups, signalGroup } from "../../docker/process.ts";
import { untilAborted } from "../../docker/time-limit.ts";

export interface WorkerCall {
  operation: "find" | "download" | "upload";
  /** The entry's folder. */
  folder: string;
  /** To find, it is a prefix, and the newest entry under it wins. */
  key: string;
  /** For the archive. */
  temporary: string;
}

export interface WorkerReply {
  key?: string;
  /** What @actions/cache threw, and what it printed. */
  error?: string;
  log: string;
  /** Set when a request was answered with 429: its Retry-After header, which may be empty. */
  retryAfter?: string;
}

/** A process of client-main.ts. It takes one call at a time, and ends when we do. */
export function startWorker(program: string) {
  const child = fork(program, {
    execArgv: [],
    env: { ...process.env, RUNNER_DEBUG: undefined },
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    // So that its tar is killed with it.
    detached: hasProcessGroups,
  });
  const ended = once(child, "exit").then(([code]) => {
    throw new Error(`the cache client ended with code ${code}`);
  });
  ended.catch(() => {});
  // An idle worker must not keep the step alive.
  child.unref();
  child.channel?.unref();

  /** The worker is of no more use once this has thrown. */
  async function ask(call: WorkerCall, signal: AbortSignal): Promise<WorkerReply> {
    try {
      child.send(call, () => {});
      const [reply] = await untilAborted(signal, () => Promise.race([once(child, "message"), ended]));
      return reply;
    } catch (error) {
      child.ref();
      signalGroup(child, "SIGKILL");
      await ended.catch(() => {});
      throw error;
    }
  }
  return { ask, hasEnded: () => !child.connected };
}

export type Worker = ReturnType<typeof startWorker>;
