import { type Connection, callApi, unlessMissing } from "../api-call.ts";
import { removeContainer } from "../containers.ts";
import { capture, outputOf } from "../process.ts";
import { LONG_CALL_SECONDS } from "../time-limit.ts";
import { removeVolume } from "../volumes.ts";
import type { Builder } from "./builder.ts";

export const BUILDER_STATE_FOLDER = "/var/lib/buildkit";

/** The container in which a node of a `docker-container` builder runs. */
export interface BuilderContainer {
  name: string;
  /** The volume that buildx made for its state. */
  volume: string;
  /** A client is connected, so a build may be running. */
  isBusy: boolean;
  /** When it last started, if BuildKit has since given up by itself. */
  crashedAfter: string | null;
}

export function containersOf(builder: Builder): string[] {
  return builder.driver === "docker-container" ? builder.nodes.map((node) => `buildx_buildkit_${node}`) : [];
}

/** Those on the daemon that the CLI talks to. A container of the same name here may belong to another builder. */
export async function inspectContainers(connection: Connection, builder: Builder): Promise<BuilderContainer[]> {
  const names = containersOf(builder);
  if (names.length === 0 || !connection.docker.hasCli) return [];
  const context = await outputOf(
    ["docker", "context", "inspect", "--format={{.Name}} {{.Endpoints.docker.Host}}"],
    connection,
  );
  const here = [...context.trim().split(" "), process.env.DOCKER_HOST];
  const local = names.filter((_, index) => here.includes(builder.endpoints[index] ?? ""));
  return (await Promise.all(local.map((name) => inspectContainer(connection, name)))).flatMap((found) => found ?? []);
}

export async function inspectContainer(connection: Connection, name: string): Promise<BuilderContainer | null> {
  const found = await unlessMissing(callApi(connection, (api) => api.getContainer(name).inspect()));
  const volume = found?.Mounts.find((mount) => mount.Name === `${name}_state`)?.Name;
  if (!found || !volume) return null;
  const { Running, Restarting, ExitCode, StartedAt } = found.State;
  // 1 is BuildKit's fatal error and 2 a Go panic. A killed builder has other codes.
  const crashed = (!Running || Restarting) && [1, 2].includes(ExitCode);
  // buildx reaches BuildKit through a `docker exec` that lasts as long as the client does.
  return { name, volume, isBusy: !crashed && Boolean(found.ExecIDs?.length), crashedAfter: crashed ? StartedAt : null };
}

/** BuildKit prints far fewer lines than this when it crashes as it boots. */
const CRASH_LOG_LINES = 500;

/** All that the container printed between its last start and its crash. Empty when that is too much to be a failed boot. */
export async function crashLog(connection: Connection, { name, crashedAfter }: BuilderContainer): Promise<string> {
  if (crashedAfter === null) return "";
  const { stdout, stderr } = await capture(
    ["docker", "logs", `--since=${crashedAfter}`, `--tail=${CRASH_LOG_LINES}`, name],
    connection,
  );
  const log = stdout + stderr;
  return log.split("\n").length < CRASH_LOG_LINES ? log : "";
}

export async function restartContainer(connection: Connection, { name }: BuilderContainer): Promise<void> {
  await callApi(connection, (api) => api.getContainer(name).restart());
}

/** buildx makes both again, with the same settings, on the next build. */
export async function removeBuilderState(connection: Connection, { name, volume }: BuilderContainer): Promise<void> {
  await removeContainer(connection, name, true);
  await removeVolume(connection, volume);
}

/** Starts a builder that is stopped. Throws while it does not answer. */
export async function bootBuilder({ docker, signal }: Connection, { name }: Pick<Builder, "name">): Promise<void> {
  if (!docker.buildx) return;
  const text = await outputOf([...docker.buildx, "inspect", "--bootstrap", `--builder=${name}`], {
    signal,
    limitSeconds: LONG_CALL_SECONDS,
  });
  const problem = /^Error:\s*(.*)/m.exec(text)?.[1];
  if (problem) throw new Error(problem);
  // buildx reports no error for a builder that crashed between its start and this report.
  const status = /^Status:[ \t]*(?!running)(\w+)/m.exec(text)?.[1];
  if (status) throw new Error(`the builder is ${status}`);
}
