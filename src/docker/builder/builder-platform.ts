import { type Connection, callApi } from "../api-call.ts";
import { outputOf } from "../process.ts";

/** The platform that the builder runs on, and builds for unless told otherwise. It need not be the client's. */
export async function builderPlatform(connection: Connection, name: string): Promise<string> {
  const { buildx } = connection.docker;
  if (!buildx) {
    const { Os, Arch } = await callApi(connection, (api) => api.version());
    return `${Os}/${Arch}`;
  }
  const text = await outputOf([...buildx, "inspect", `--builder=${name}`], { signal: connection.signal });
  // The first node's own comes before those that it emulates.
  const platform = /^Platforms:[ \t]*([\w/.]+)/m.exec(text)?.[1];
  if (!platform) throw new Error(`the builder ${name} names no platform`);
  return platform;
}
