import {
  callEndpoint
} from "./chunk-CI4QDLLU.js";
import {
  LONG_CALL_SECONDS
} from "./chunk-SFPQC2C2.js";

// src/docker/disk/disk-usage.ts
async function diskUsage(connection, type) {
  const options = { verbose: "1", ...type && { type } };
  const answer = await callEndpoint(
    connection,
    { method: "GET", path: "/system/df?", options },
    LONG_CALL_SECONDS
  );
  return {
    LayersSize: answer.LayersSize ?? answer.ImageUsage?.TotalSize ?? 0,
    Images: answer.Images ?? answer.ImageUsage?.Items ?? [],
    Containers: answer.Containers ?? answer.ContainerUsage?.Items ?? [],
    Volumes: answer.Volumes ?? answer.VolumeUsage?.Items ?? [],
    BuildCache: answer.BuildCache ?? answer.BuildCacheUsage?.Items ?? []
  };
}

export {
  diskUsage
};
