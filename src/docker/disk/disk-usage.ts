import { type Connection, callEndpoint } from "../api-call.ts";
import { LONG_CALL_SECONDS } from "../time-limit.ts";

interface Items {
  Images: { Size: number }[];
  Containers: { SizeRw?: number }[];
  Volumes: { UsageData?: { Size: number } }[];
  BuildCache: {
    ID: string;
    Parent?: string;
    Parents?: string[];
    /** So spelled by most daemons. */
    " Parents"?: string[];
    Type: string;
    Description: string;
    Size: number;
    InUse: boolean;
    Shared: boolean;
    CreatedAt: string;
    LastUsedAt: string | null;
  }[];
}

/** Engine API 1.52 moved each list into an object of its own. */
interface Answer extends Partial<Items> {
  LayersSize?: number;
  ImageUsage?: { TotalSize?: number; Items?: Items["Images"] };
  ContainerUsage?: { Items?: Items["Containers"] };
  VolumeUsage?: { Items?: Items["Volumes"] };
  BuildCacheUsage?: { Items?: Items["BuildCache"] };
}

/** What `docker system df` counts. Naming one `type` spares the daemon from measuring every volume. */
export async function diskUsage(connection: Connection, type?: "build-cache"): Promise<Items & { LayersSize: number }> {
  const options = { verbose: "1", ...(type && { type }) };
  const answer = await callEndpoint<Answer>(connection, { path: "/system/df", options }, LONG_CALL_SECONDS);
  return {
    LayersSize: answer.LayersSize ?? answer.ImageUsage?.TotalSize ?? 0,
    Images: answer.Images ?? answer.ImageUsage?.Items ?? [],
    Containers: answer.Containers ?? answer.ContainerUsage?.Items ?? [],
    Volumes: answer.Volumes ?? answer.VolumeUsage?.Items ?? [],
    BuildCache: answer.BuildCache ?? answer.BuildCacheUsage?.Items ?? [],
  };
}
