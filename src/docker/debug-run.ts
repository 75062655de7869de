import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import type { Connection } from "./api-call.ts";
import { discard } from "./containers.ts";
import { capture } from "./process.ts";
import { LONG_CALL_SECONDS } from "./time-limit.ts";

export interface DebugContainer {
  name: string;
  image: string;
  /** More options of `docker run`. */
  options: readonly string[];
  argv: readonly [string, ...string[]];
}

export interface Attachment {
  /** The descriptor of a terminal, or null for our own standard input and no terminal. */
  terminal: number | null;
  /** Takes over a stream that would otherwise be our own. */
  forward?: (from: Readable, to: NodeJS.WriteStream) => Promise<void>;
}

/** Time for `docker run` to notice that its container is gone, and give the terminal back as it found it. */
const GRACE_MS = 1000;

/** `docker run` on our own streams and in our own process group, so keys and resizing reach it. Returns its exit code. */
export async function runAttached(
  connection: Connection,
  container: DebugContainer,
  { terminal, forward }: Attachment,
): Promise<number> {
  const { signal } = connection;
  signal.throwIfAborted();
  const output = forward ? "pipe" : "inherit";
  const child = spawn("docker", runArguments(container, terminal === null ? ["-i"] : ["-it"]), {
    stdio: [terminal ?? "inherit", output, output],
  });
  const remove = () => discard(connection, container.name);
  // A shell that is a container's first process ignores the signals that `docker run` would pass on.
  const stop = () => remove().then(() => setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref());
  signal.addEventListener("abort", stop);
  try {
    await Promise.all([
      once(child, "close"),
      child.stdout && forward?.(child.stdout, process.stdout),
      child.stderr && forward?.(child.stderr, process.stderr),
    ]);
    return child.exitCode ?? 128 + constants.signals[child.signalCode ?? "SIGKILL"];
  } finally {
    signal.removeEventListener("abort", stop);
    // After Docker's detach keys the container still runs.
    await remove();
  }
}

/** Whether the container's program can be started at all. */
export async function canStart({ signal }: Connection, container: DebugContainer): Promise<boolean> {
  const { exitCode } = await capture(["docker", ...runArguments(container, [])], {
    signal,
    limitSeconds: LONG_CALL_SECONDS,
  });
  return exitCode === 0;
}

export function runArguments({ name, image, options, argv: [program, ...args] }: DebugContainer, mode: string[]) {
  const fixed = ["--rm", "--pull=never", "--no-healthcheck", `--name=${name}`, `--entrypoint=${program}`];
  return ["run", ...mode, ...fixed, ...options, image, ...args];
}
