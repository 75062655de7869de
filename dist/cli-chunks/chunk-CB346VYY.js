import {
  outputOf
} from "./chunk-JZ22ANJB.js";

// src/docker/builder/builder.ts
var daemonBuilder = {
  name: "default",
  driver: "docker",
  nodes: [],
  endpoints: [],
  buildkitVersion: null,
  usesContainerd: false
};
async function inspectBuilder(docker, name, signal) {
  if (!docker.buildx) return daemonBuilder;
  const text = await outputOf([...docker.buildx, "inspect", ...name ? [`--builder=${name}`] : []], { signal });
  const field = (label) => Array.from(text.matchAll(new RegExp(`^${label}:[ \\t]*(\\S+)`, "gim")), (match) => match[1] ?? "");
  const [builderName = "default", ...nodes] = field("Name");
  const driver = field("Driver")[0] ?? "docker";
  return {
    name: builderName,
    driver,
    nodes,
    endpoints: field("Endpoint"),
    buildkitVersion: field("BuildKit(?: version)?")[0] ?? null,
    usesContainerd: driver === "docker" && text.includes("org.mobyproject.buildkit.worker.containerd.")
  };
}
async function daemonBuilderName({ docker, signal }) {
  if (!docker.hasCli) return "default";
  return (await outputOf(["docker", "context", "inspect", "--format={{.Name}}"], { signal })).trim();
}

export {
  inspectBuilder,
  daemonBuilderName
};
