import { type Connection, callApi, unlessMissing } from "./api-call.ts";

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
