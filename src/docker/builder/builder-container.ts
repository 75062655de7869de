import { type Connection, callApi, unlessMissing } from "../api-call.ts";
import { removeContainer } from "../containers.ts";
import { capture } from "../process.ts";
import { removeVolume } from "../volumes.ts";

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
