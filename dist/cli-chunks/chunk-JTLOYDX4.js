import {
  callApi,
  unlessMissing
} from "./chunk-CI4QDLLU.js";

// src/docker/containers.ts
async function listContainers(connection, ...label) {
  const containers = await callApi(connection, (api) => api.listContainers({ all: true, filters: { label } }));
  return containers.map(({ Id, Names, ImageID, Labels, State, Created }) => ({
    id: Id,
    name: Names[0]?.replace(/^\//, "") ?? Id,
    imageId: ImageID,
    labels: Labels,
    isRunning: !["created", "exited", "dead"].includes(State),
    createdAt: Created * 1e3
  }));
}
async function removeContainer(connection, name, force) {
  await unlessMissing(callApi(connection, (api) => api.getContainer(name).remove({ v: true, force })));
}

export {
  listContainers,
  removeContainer
};
