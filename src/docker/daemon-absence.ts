import { existsSync } from "node:fs";
import { type Connection, callApi, daemonMessage } from "./api-call.ts";
import { currentContext } from "./client.ts";

export interface DaemonAbsence {
  /** The machine has one, or names one elsewhere, so its silence is a fault. */
  isExpected: boolean;
  /** To follow "X needs a Docker daemon, and". */
  words: string;
}

function daemonAddress({ host }: { host?: string }): string {
  const usual = process.platform === "win32" ? "npipe:////./pipe/docker_engine" : "unix:///var/run/docker.sock";
  return host ?? (process.env.DOCKER_HOST || usual);
}

/** Null when a daemon answers. */
export async function daemonAbsence(connection: Connection): Promise<DaemonAbsence | null> {
  try {
    await callApi(connection, (api) => api.ping());
    return null;
  } catch (error) {
    connection.signal.throwIfAborted();
    const address = await currentContext(connection.docker).then(daemonAddress, () => "");
    const socket = /^unix:\/\/(.+)/.exec(address)?.[1];
    if (socket && !existsSync(socket)) return { isExpected: false, words: "this machine has none" };
    return { isExpected: true, words: `none answers: ${daemonMessage(error)}` };
  }
}
