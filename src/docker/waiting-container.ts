import { spawn } from "node:child_process";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { type Connection, callApi } from "./api-call.ts";
import { discard } from "./containers.ts";
import { type DebugContainer, runArguments } from "./debug-run.ts";
import { hasProcessGroups } from "./process.ts";
import { LONG_CALL_SECONDS, withTimeLimit } from "./time-limit.ts";

export interface WaitingContainer extends Omit<DebugContainer, "argv"> {
  shell: string;
  /** It must print nothing. */
  script: string;
}

interface MountedVolume {
  name: string;
  /** In the container. */
  target: string;
  /** On the daemon's machine. */
  folder: string;
}

/** Go's mode bits for links, devices, pipes, sockets and whatever else is neither a file nor a folder. */
const NOT_PLAIN = 0x0f280000;

/**
 * Runs a script in a container, which then waits while `work` runs. It waits for the end of its standard input, so it
 * and its anonymous volumes go even when this process is killed.
 */
export async function withWaitingContainer<T>(
  connection: Connection,
  { name, image, shell, script, options }: WaitingContainer,
  work: () => Promise<T>,
): Promise<T> {
  const argv = [shell, "-c", `${script}\necho; read -r _`] as const;
  const container = { name, image, argv, options: ["--network=none", "--log-driver=none", ...options] };
  // Detached, so that Ctrl-C at a terminal does not reach it.
  const child = spawn("docker", runArguments(container, ["-i"]), { detached: hasProcessGroups });
  const ended = Promise.all([text(child.stderr), once(child, "close")]).then(([complaint]) => {
    throw new Error(complaint.trim() || "its container ended");
  });
  try {
    const { signal } = withTimeLimit(connection, LONG_CALL_SECONDS, "docker run");
    await Promise.race([ended, once(child.stdout, "data", { signal })]);
    return await work();
  } finally {
    await discard(connection, name);
    child.kill("SIGKILL");
  }
}

export async function volumesOf(connection: Connection, container: string): Promise<MountedVolume[]> {
  const { Mounts } = await callApi(connection, (api) => api.getContainer(container).inspect());
  return Mounts.map(({ Name = "", Destination, Source }) => ({ name: Name, target: Destination, folder: Source }));
}

/** `archive` is a tar file's path, or its bytes. Owners and modes are kept. */
export async function uploadArchive(connection: Connection, container: string, path: string, archive: string | Buffer) {
  await callApi(connection, (api) => api.getContainer(container).putArchive(archive, { path }), LONG_CALL_SECONDS);
}

export async function isFileOrFolder(connection: Connection, container: string, path: string): Promise<boolean> {
  const answer: IncomingMessage = await callApi(connection, (api) => api.getContainer(container).infoArchive({ path }));
  const stat = Buffer.from(String(answer.resume().headers["x-docker-container-path-stat"]), "base64");
  const { mode }: { mode: number } = JSON.parse(stat.toString());
  return (mode & NOT_PLAIN) === 0;
}
