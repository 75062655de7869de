import type { Connection } from "../api-call.ts";
import { parseBoolean } from "../boolean.ts";
import type { Docker } from "../client.ts";
import { unmeasured } from "../disk/disk-space.ts";
import { daemonPlatform } from "../images.ts";
import type { ImageStore } from "../store/image-store.ts";
import { LONG_CALL_SECONDS, untilAborted } from "../time-limit.ts";
import { askBuildx } from "./buildx.ts";
import type { Features, Storage } from "./driver.ts";
import { DAEMON_DRIVER, driverNamed } from "./drivers.ts";
import { type BuilderNode, parseNodes } from "./nodes.ts";
import { mayBeShared } from "./stored.ts";

export interface Builder extends Features, Storage {
  name: string;
  /** For display. Code asks for a feature. */
  driver: string;
  /** As reported by the first node; null while it is not running. Development builds report `v0.0.0+unknown`. */
  buildkitVersion: string | null;
  /** It loads the image of a build that names no output. */
  loadsByDefault: boolean;
  nodes: readonly BuilderNode[];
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

/**
 * Reads `buildx inspect`, which has no JSON. `buildx ls` has it from 0.13 on, but connects to every builder of the
 * machine, and waits for each that is down.
 */
export function parseBuilder(text: string): Builder {
  const field = (label: string) => new RegExp(`^${label}:[ \\t]*(\\S+)`, "im").exec(text)?.[1];
  const [name, driver] = [field("Name") ?? "default", field("Driver") ?? DAEMON_DRIVER];
  const { features, storageOf, addressOf } = driverNamed(driver);
  // A node is repeated for each of its pods.
  const pods = parseNodes(text, addressOf);
  const nodes = [...new Map(pods.map((node) => [node.name, node])).values()];
  return {
    name,
    driver,
    buildkitVersion: field("BuildKit(?: version)?") ?? null,
    loadsByDefault: features.buildsInDaemon || nodes.some(({ options }) => parseBoolean(options["default-load"] ?? "")),
    nodes,
    hasSeveralCaches: pods.length > 1 || nodes.some(({ options }) => Number(options.replicas) > 1),
    ...features,
    isShared: features.isShared || nodes.length > 1,
    ...outOfReach,
    ...storageOf?.({ name, nodes, text }),
  };
}

/** By the name that was asked for, and by the builder's own. */
const answers = new WeakMap<Docker, Map<string | null, Promise<Builder>>>();
/** Those with an answer in which a node is down. */
const withDownNode = new WeakSet<Docker>();

/** The named builder, or the one that a build would choose. Without buildx that is the daemon's own. Asked once. */
export async function inspectBuilder(docker: Docker, name: string | null, signal: AbortSignal): Promise<Builder> {
  const known = answers.get(docker) ?? new Map<string | null, Promise<Builder>>();
  const earlier = known.get(name);
  // Whoever asked first may have had less time, or more.
  const found = earlier && (await Promise.race([earlier, untilAborted(signal, () => earlier)]).catch(() => null));
  if (found) return found;
  const answer = inspectAnew(docker, name, signal);
  answers.set(docker, known.set(name, answer));
  const builder = await answer;
  const isDown = builder.nodes.some(({ problem }) => problem);
  // One of the runner's own tells its version and its store only once it runs. A shared one that is down is slow to ask.
  if (builder.isShared || !isDown) known.set(builder.name, answer);
  else known.delete(name);
  if (builder.isShared && isDown) withDownNode.add(docker);
  return builder;
}

/** For when a build has reached the builder. A node that was down may run by now, and only then tells its platforms. */
export function forgetDownNodes(docker: Docker): void {
  if (withDownNode.delete(docker)) answers.delete(docker);
}

/** For what may have changed since: whether its nodes answer, and how many pods it has. It does not boot the builder. */
export async function inspectAnew(docker: Docker, name: string | null, signal: AbortSignal): Promise<Builder> {
  const builder = parseBuilder(docker.buildx ? await askBuildx({ docker, signal }, name, ["inspect"]) : "");
  if (builder.name !== docker.onlyNode?.builder) return builder;
  // The node may be on another daemon, whose disk is out of reach.
  return { ...builder, isShared: true, disks: outOfReach.disks, stateBytes: outOfReach.stateBytes };
}

/** Null for a builder of the runner's own, and for one that buildx cannot load, which a build reports in its own words. */
export async function findSharedBuilder({ docker, signal }: Connection, name: string | null): Promise<Builder | null> {
  const builder = mayBeShared(name) ? await inspectBuilder(docker, name, signal).catch(() => null) : null;
  return builder?.isShared ? builder : null;
}

export function daemonBuilder(name: string, cacheStore: ImageStore | null): Builder {
  return { ...parseBuilder(""), name, cacheStore };
}

/** The platform that the builder runs on, and builds for unless told otherwise. It need not be the client's. */
export async function builderPlatform(connection: Connection, name: string | null): Promise<string> {
  if (!connection.docker.buildx) return daemonPlatform(connection);
  const builder = await inspectBuilder(connection.docker, name, connection.signal);
  // The first node's own comes before those that it emulates.
  const [platform] = builder.nodes.flatMap((node) => [...node.platforms, ...node.reportedPlatforms]);
  if (!platform) throw new Error(`the builder ${builder.name} names no platform`);
  return platform;
}

/** Starts a builder that is stopped. Throws while it does not answer. */
export async function bootBuilder(connection: Connection, { name, canStart }: Pick<Builder, "name" | "canStart">) {
  if (!connection.docker.buildx) return;
  // For a builder that it cannot start, `--bootstrap` only waits.
  const text = await askBuildx(connection, name, ["inspect", ...(canStart ? ["--bootstrap"] : [])], LONG_CALL_SECONDS);
  // A node that crashed between its start and this report has a status, and no error.
  const node = parseNodes(text).find(({ problem }) => problem);
  const problem = node ? `node ${node.name}: ${node.problem}` : /^Error:\s*(.*)/m.exec(text)?.[1];
  if (problem) throw new Error(problem);
}
