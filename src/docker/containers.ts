import { randomUUID } from "node:crypto";
import { type Connection, callApi, unlessMissing, withTimeToCleanUp } from "./api-call.ts";
import type { Image } from "./images.ts";
import { CALL_SECONDS, LONG_CALL_SECONDS } from "./time-limit.ts";

export interface Container {
  id: string;
  name: string;
  imageId: string;
  labels: Readonly<Record<string, string>>;
  /** Paused and restarting count too. */
  isRunning: boolean;
  createdAt: number;
}

/** Running or not. `label` is `NAME` or `NAME=VALUE`. */
export async function listContainers(connection: Connection, ...label: string[]): Promise<Container[]> {
  const containers = await callApi(connection, (api) => api.listContainers({ all: true, filters: { label } }));
  return containers.map(({ Id, Names, ImageID, Labels, State, Created }) => ({
    id: Id,
    name: Names[0]?.replace(/^\//, "") ?? Id,
    imageId: ImageID,
    labels: Labels,
    isRunning: !["created", "exited", "dead"].includes(State),
    createdAt: Created * 1000,
  }));
}

/** Its anonymous volumes go with it. Without `force` the daemon refuses one that runs. */
export async function removeContainer(connection: Connection, name: string, force: boolean): Promise<void> {
  await unlessMissing(callApi(connection, (api) => api.getContainer(name).remove({ v: true, force })));
}

/** Removes a container of ours, even after a cancel. One that stays is litter, and changes no result. */
export function discard(connection: Connection, name: string): Promise<void> {
  return removeContainer(withTimeToCleanUp(connection), name, true).catch(() => {});
}

/** Has the daemon mount a container's files, by asking about its root folder. Throws when they do not mount. */
export async function mountContainer(connection: Connection, name: string): Promise<void> {
  await callApi(connection, async (api) => {
    const container = api.getContainer(name);
    await container.infoArchive({ path: "/" }).catch(async (error) => {
      // The answer to that request has no body. A request for a file fails in the same way, and says why.
      await container.getArchive({ path: `/${name}` });
      throw error;
    });
  });
}

export function probeName(): string {
  return `buildmedic-probe-${randomUUID()}`;
}

/** It is never started. On a store that `leaksLeases`, only for an image that is known to mount. */
export async function withProbeContainer<T>(
  connection: Connection,
  { id, driver }: Pick<Image, "id" | "driver">,
  use: (name: string) => Promise<T>,
  { name, binds }: { name: string; binds?: string[] } = { name: probeName() },
): Promise<T> {
  const cleaning = withTimeToCleanUp(connection);
  // An image without a command cannot be created otherwise.
  const settings = { name, Image: id, Entrypoint: ["/never-started"], NetworkDisabled: true };
  const HostConfig = { NetworkMode: "none", Binds: binds };
  // vfs copies the whole image.
  const seconds = driver === "vfs" ? LONG_CALL_SECONDS : CALL_SECONDS;
  await callApi(cleaning, (api) => api.createContainer({ ...settings, HostConfig }), seconds);
  return use(name).finally(() => removeContainer(cleaning, name, true).catch(() => {}));
}
