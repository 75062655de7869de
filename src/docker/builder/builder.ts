import type { Connection } from "../api-call.ts";
import type { Docker } from "../client.ts";
import { unmeasured } from "../disk/disk-space.ts";
import { daemonPlatform } from "../images.ts";
import { outputOf } from "../process.ts";
import type { ImageStore } from "../store/image-store.ts";
import { LONG_CALL_SECONDS } from "../time-limit.ts";
import type { Features, Storage } from "./driver.ts";
import { DAEMON_DRIVER, driverNamed } from "./drivers.ts";
import { type InspectedNode, parseNodes } from "./nodes.ts";
import { onlyNodeOf } from "./only-node.ts";

export interface Builder extends Features, Storage {
  name: string;
  /** For display. Code asks for a feature. */
  driver: string;
  /** As reported by the first node; null while it is not running. Development builds report `v0.0.0+unknown`. */
  buildkitVersion: string | null;
  /** It loads the image of a build that names no output. */
  loadsByDefault: boolean;
  nodes: readonly InspectedNode[];
  /** Of several nodes or pods. What is listed or pruned there need not be the cache that a build used. */
  hasSeveralCaches: boolean;
}

const outOfReach: Storage = {
  cacheStore: null,
  containerNames: [],
  containers: async () => [],
  disks: async () => unmeasured,
  stateBytes: async () => null,
};

/** Reads `buildx inspect`, which has no JSON. */
export function parseBuilder(text: string): Builder {
  const [name = "default", ...nodes] = valuesOf(text, "Name");
  const [driver = DAEMON_DRIVER] = valuesOf(text, "Driver");
  const { features, storageOf } = driverNamed(driver);
  return {
    name,
    driver,
    buildkitVersion: valuesOf(text, "BuildKit(?: version)?")[0] ?? null,
    loadsByDefault: features.buildsInDaemon || /^Driver Options:.*\bdefault-load="(1|t|true)"/im.test(text),
    nodes: parseNodes(text),
    hasSeveralCaches: nodes.length > 1 || Number(/^Driver Options:.*\breplicas="(\d+)"/m.exec(text)?.[1]) > 1,
    ...features,
    isShared: features.isShared || nodes.length > 1,
    ...outOfReach,
    ...storageOf?.({ name, nodes, endpoints: valuesOf(text, "Endpoint"), text }),
  };
}

function valuesOf(text: string, label: string): string[] {
  return Array.from(text.matchAll(new RegExp(`^${label}:[ \\t]*(\\S+)`, "gim")), (match) => match[1] ?? "");
}

/** Empty without buildx. Does not boot the builder. */
async function inspectionOf({ docker, signal }: Connection, name: string | null): Promise<string> {
  const { buildx } = docker;
  return buildx
    ? outputOf([...buildx, "inspect", ...(name ? [`--builder=${name}`] : [])], { signal, env: onlyNodeOf(docker)?.env })
    : "";
}

/** The named builder, or the one that a build would choose now. Without buildx that is the daemon's own. */
export async function inspectBuilder(docker: Docker, name: string | null, signal: AbortSignal): Promise<Builder> {
  const builder = parseBuilder(await inspectionOf({ docker, signal }, name));
  if (builder.name !== onlyNodeOf(docker)?.builder) return builder;
  // The node may be on another daemon, whose disk is out of reach.
  return { ...builder, isShared: true, disks: outOfReach.disks, stateBytes: outOfReach.stateBytes };
}

export function daemonBuilder(name: string, cacheStore: ImageStore | null): Builder {
  return { ...parseBuilder(""), name, cacheStore };
}

/** The platform that the builder runs on, and builds for unless told otherwise. It need not be the client's. */
export async function builderPlatform(connection: Connection, name: string | null): Promise<string> {
  if (!connection.docker.buildx) return daemonPlatform(connection);
  const text = await inspectionOf(connection, name);
  // The first node's own comes before those that it emulates.
  const platform = /^Platforms:[ \t]*([\w/.]+)/m.exec(text)?.[1];
  if (!platform) throw new Error(`the builder ${parseBuilder(text).name} names no platform`);
  return platform;
}

/** Starts a builder that is stopped. Throws while it does not answer. */
export async function bootBuilder(
  { docker, signal }: Connection,
  { name, canStart }: Pick<Builder, "name" | "canStart">,
): Promise<void> {
  if (!docker.buildx) return;
  // For a builder that it cannot start, `--bootstrap` only waits.
  const text = await outputOf(
    [...docker.buildx, "inspect", ...(canStart ? ["--bootstrap"] : []), `--builder=${name}`],
    {
      signal,
      env: onlyNodeOf(docker)?.env,
      limitSeconds: LONG_CALL_SECONDS,
    },
  );
  // A node that crashed between its start and this report has a status, and no error.
  const node = parseNodes(text).find(({ problem }) => problem);
  const problem = node ? `node ${node.name}: ${node.problem}` : /^Error:\s*(.*)/m.exec(text)?.[1];
  if (problem) throw new Error(problem);
}
