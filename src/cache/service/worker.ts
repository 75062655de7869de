import { spawn } from "node:child_process";
import { Socket } from "node:net";
import { hasProcessGroups, signalGroup } from "../../docker/process.ts";

export interface WorkerCall {
  operation: "find" | "download" | "upload";
  /** The entry's folder. */
  folder: string;
  /** To find, it is a prefix, and the newest entry under it wins. */
  key: string;
  /** For the archive. */
  temporary: string;
}

/** A process of client-main.ts. It takes one call at a time, and ends when we do. */
export interface Worker {
  /** Returns all that the process printed for the call. It is of no more use once this has thrown. */
  ask(call: WorkerCall, signal: AbortSignal): Promise<string>;
  hasEnded(): boolean;
}

export function startWorker(program: string): Worker {
  const child = spawn(process.execPath, [program], {
    env: { ...process.env, RUNNER_DEBUG: undefined },
    stdio: ["pipe", "pipe", "ignore"],
    // So that its tar is killed with it.
    detached: hasProcessGroups,
  });
  let hasEnded = false;
  const ended = new Promise<Error>((resolve) => {
    child.on("error", resolve);
    child.on("close", (code) => resolve(new Error(`the cache client ended with code ${code}`)));
  }).finally(() => {
    hasEnded = true;
  });
  child.stdin.on("error", () => {});
  child.stdout.setEncoding("utf8");

  /** An idle worker must not keep the step alive. */
  function hold(how: "ref" | "unref"): void {
    for (const each of [child.stdin, child.stdout]) if (each instanceof Socket) each[how]();
    child[how]();
  }

  async function ask(call: WorkerCall, signal: AbortSignal): Promise<string> {
    const kill = () => signalGroup(child, "SIGKILL");
    let output = "";
    const answered = new Promise<string>((resolve) => {
      child.stdout.on("data", (text: string) => {
        output += text;
        if (/^::result::.*\n/m.test(output)) resolve(output);
      });
    });
    hold("ref");
    signal.addEventListener("abort", kill);
    child.stdin.write(`${JSON.stringify(call)}\n`);
    const result = await Promise.race([answered, ended]);
    signal.removeEventListener("abort", kill);
    child.stdout.removeAllListeners("data");
    hold("unref");
    if (result instanceof Error) throw signal.aborted ? signal.reason : result;
    return result;
  }

  hold("unref");
  return { ask, hasEnded: () => hasEnded };
}
