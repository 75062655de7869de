import type { Connection } from "../api-call.ts";
import type { Docker } from "../client.ts";
import { outputOf } from "../process.ts";

export interface Builder {
  name: string;
  driver: string;
  /** Node names. A `docker-container` node runs in the container `buildx_buildkit_NAME`. */
  nodes: readonly string[];
  /** Where each node runs: a Docker context, or an address. */
  endpoints: readonly string[];
  /** As reported by the first node; null while it is not running. Development builds report `v0.0.0+unknown`. */
  buildkitVersion: string | null;
  /** The docker driver on the containerd image store. */
  usesContainerd: boolean;
  /** Other machines may build on it: it is remote, on Kubernetes, or has several nodes. */
  isShared: boolean;
}

/** What `docker build` uses where there is no buildx. */
const daemonBuilder: Builder = {
  name: "default",
  driver: "docker",
  nodes: [],
  endpoints: [],
  buildkitVersion: null,
  usesContainerd: false,
  isShared: false,
};

/** The named builder, or the one that a build would choose now. Does not boot it. */
export async function inspectBuilder(docker: Docker, name: string | null, signal: AbortSignal): Promise<Builder> {
  if (!docker.buildx) return daemonBuilder;
  const text = await outputOf([...docker.buildx, "inspect", ...(name ? [`--builder=${name}`] : [])], { signal });
  const field = (label: string) =>
    Array.from(text.matchAll(new RegExp(`^${label}:[ \\t]*(\\S+)`, "gim")), (match) => match[1] ?? "");
  const [builderName = "default", ...nodes] = field("Name");
  const driver = field("Driver")[0] ?? "docker";
  return {
    name: builderName,
    driver,
    nodes,
    endpoints: field("Endpoint"),
    buildkitVersion: field("BuildKit(?: version)?")[0] ?? null,
    usesContainerd: driver === "docker" && text.includes("org.mobyproject.buildkit.worker.containerd."),
    isShared: nodes.length > 1 || !["docker", "docker-container"].includes(driver),
  };
}

/** The daemon's own builder has the name of the current Docker context. */
export async function daemonBuilderName({ docker, signal }: Connection): Promise<string> {
  if (!docker.hasCli) return "default";
  // Docker 20.10 has no `context show`.
  return (await outputOf(["docker", "context", "inspect", "--format={{.Name}}"], { signal })).trim();
}
