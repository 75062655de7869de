import { type Connection, callApi, unlessMissing } from "../api-call.ts";
import { askRecords, type CacheRecord, listRecords } from "./build-cache.ts";
import { daemonBuilder, findSharedBuilder } from "./builder.ts";

export type CacheAge = Pick<CacheRecord, "type" | "createdAt" | "size">;

/** What the named builder holds, or the one that a build would choose now. It starts one program and boots nothing. */
export async function listCacheAges(connection: Connection, name: string | null): Promise<CacheAge[]> {
  if (!connection.docker.buildx) {
    // The legacy builder's cache is images that have a parent.
    const images = await callApi(connection, (api) => api.listImages({ all: true }));
    const steps = images.flatMap(({ ParentId, Created }) =>
      ParentId ? { type: "regular", createdAt: Created * 1000, size: 0 } : [],
    );
    return [...steps, ...(await listRecords(connection, daemonBuilder("default", null)))];
  }
  const shared = await findSharedBuilder(connection, name);
  if (shared?.hasPods && shared.hasSeveralCaches)
    throw new Error("buildx would list another pod's cache than the one that builds");
  try {
    return await askRecords(connection, name);
  } catch (error) {
    // A container builder that has never started holds nothing, unless it takes over the volume of an earlier one.
    const container = /No such container: (buildx_buildkit_\S+)/.exec(`${error}`)?.[1];
    if (
      !container ||
      (await unlessMissing(callApi(connection, (api) => api.getVolume(`${container}_state`).inspect())))
    )
      throw error;
    return [];
  }
}
