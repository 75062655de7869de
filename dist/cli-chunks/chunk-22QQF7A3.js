import {
  removeContainer
} from "./chunk-JTLOYDX4.js";
import {
  callApi,
  unlessMissing
} from "./chunk-CI4QDLLU.js";
import {
  capture,
  outputOf
} from "./chunk-JZ22ANJB.js";
import {
  LONG_CALL_SECONDS
} from "./chunk-SFPQC2C2.js";

// src/docker/volumes.ts
async function createVolume(connection, { name, labels }) {
  await callApi(connection, (api) => api.createVolume({ Name: name, Labels: labels }));
  const { Labels } = await callApi(connection, (api) => api.getVolume(name).inspect());
  return { name, labels: Labels ?? {} };
}
async function listVolumes(connection, label) {
  const { Volumes } = await callApi(connection, (api) => api.listVolumes({ filters: { label: [label] } }));
  return (Volumes ?? []).map(({ Name, Labels }) => ({ name: Name, labels: Labels ?? {} }));
}
async function removeVolume(connection, name) {
  await unlessMissing(callApi(connection, (api) => api.getVolume(name).remove(), LONG_CALL_SECONDS));
}

// src/docker/builder/builder-container.ts
var BUILDER_STATE_FOLDER = "/var/lib/buildkit";
function containersOf(builder) {
  return builder.driver === "docker-container" ? builder.nodes.map((node) => `buildx_buildkit_${node}`) : [];
}
async function inspectContainers(connection, builder) {
  const names = containersOf(builder);
  if (names.length === 0 || !connection.docker.hasCli) return [];
  const context = await outputOf(
    ["docker", "context", "inspect", "--format={{.Name}} {{.Endpoints.docker.Host}}"],
    connection
  );
  const here = [...context.trim().split(" "), process.env.DOCKER_HOST];
  const local = names.filter((_, index) => here.includes(builder.endpoints[index] ?? ""));
  return (await Promise.all(local.map((name) => inspectContainer(connection, name)))).flatMap((found) => found ?? []);
}
async function inspectContainer(connection, name) {
  const found = await unlessMissing(callApi(connection, (api) => api.getContainer(name).inspect()));
  const volume = found?.Mounts.find((mount) => mount.Name === `${name}_state`)?.Name;
  if (!found || !volume) return null;
  const { Running, Restarting, ExitCode, StartedAt } = found.State;
  const crashed = (!Running || Restarting) && [1, 2].includes(ExitCode);
  return { name, volume, isBusy: !crashed && Boolean(found.ExecIDs?.length), crashedAfter: crashed ? StartedAt : null };
}
var CRASH_LOG_LINES = 500;
async function crashLog(connection, { name, crashedAfter }) {
  if (crashedAfter === null) return "";
  const { stdout, stderr } = await capture(
    ["docker", "logs", `--since=${crashedAfter}`, `--tail=${CRASH_LOG_LINES}`, name],
    connection
  );
  const log = stdout + stderr;
  return log.split("\n").length < CRASH_LOG_LINES ? log : "";
}
async function restartContainer(connection, { name }) {
  await callApi(connection, (api) => api.getContainer(name).restart());
}
async function removeBuilderState(connection, { name, volume }) {
  await removeContainer(connection, name, true);
  await removeVolume(connection, volume);
}
async function bootBuilder({ docker, signal }, { name }) {
  if (!docker.buildx) return;
  const text = await outputOf([...docker.buildx, "inspect", "--bootstrap", `--builder=${name}`], {
    signal,
    limitSeconds: LONG_CALL_SECONDS
  });
  const problem = /^Error:\s*(.*)/m.exec(text)?.[1];
  if (problem) throw new Error(problem);
  const status = /^Status:[ \t]*(?!running)(\w+)/m.exec(text)?.[1];
  if (status) throw new Error(`the builder is ${status}`);
}

export {
  createVolume,
  listVolumes,
  removeVolume,
  BUILDER_STATE_FOLDER,
  containersOf,
  inspectContainers,
  inspectContainer,
  crashLog,
  restartContainer,
  removeBuilderState,
  bootBuilder
};
