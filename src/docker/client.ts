import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { which } from "@actions/io";
import { type ApiClient, connectApi } from "./api-client.ts";
import { parseBoolean } from "./boolean.ts";
import { type Imitation, imitationShownBy, mayBePodman } from "./podman/imitation.ts";
import { openService } from "./podman/service.ts";
import { type Argv, capture, outputOfLocal } from "./process.ts";

export interface Docker {
  /** How to start buildx. Null when builds go through `docker build`: Docker's own BuildKit, or the legacy builder. */
  buildx: Argv | null;
  /** False for a standalone buildx, which may have no daemon at all. */
  hasCli: boolean;
  /** Set when `docker` is not Docker. */
  imitation?: Imitation;
  /** Set when buildx is to reach only one node of that builder. Each call of buildx then needs `env`. */
  onlyNode?: { builder: string; env: Readonly<Record<string, string>> };
  /** The Engine API of the daemon that the CLI talks to. Connected on first use. */
  apiClient(): Promise<ApiClient>;
  close(): Promise<void>;
}

/** Null when there is neither `docker` nor `buildx` on the PATH. */
export async function findDocker(signal: AbortSignal): Promise<Docker | null> {
  const cli = await which("docker");
  const hasCli = Boolean(cli);
  if (!hasCli && !(await which("buildx"))) return null;

  const { buildx, imitation } = hasCli ? await whatBuilds(cli, signal) : { buildx: ["buildx"] as const };

  let client: ApiClient | undefined;
  return {
    buildx,
    hasCli,
    imitation,
    apiClient: async () => {
      // A build that is about to start goes first.
      if (!client) await setImmediate();
      client ??= connectApi(hasCli, imitation && openService());
      return client;
    },
    close: async () => client?.close(),
  };
}

export function asksForLegacyBuilder(): boolean {
  return parseBoolean(process.env.DOCKER_BUILDKIT ?? "") === false;
}

export function configFolder(): string {
  return process.env.DOCKER_CONFIG || join(homedir(), ".docker");
}

/** The Docker context that the CLI uses. To buildx, the daemon's own builder has its name. */
export async function currentContext({ hasCli }: Docker): Promise<{ name: string; host?: string }> {
  if (!hasCli) return { name: "default" };
  const [{ Name, Endpoints }] = JSON.parse(await outputOfLocal(["docker", "context", "inspect"]));
  return { name: Name, host: Endpoints.docker?.Host };
}

/** Asking costs as much as the rest of the action together, so the usual places come first. */
async function whatBuilds(cli: string, signal: AbortSignal): Promise<Pick<Docker, "buildx" | "imitation">> {
  const buildx = asksForLegacyBuilder() ? null : (["docker", "buildx"] as const);
  if ((!buildx || findBuildxPlugin()) && !(await mayBePodman(cli))) return { buildx };
  const { exitCode, stdout, stderr } = await capture(["docker", "buildx", "version"], { signal });
  const imitation = imitationShownBy(stdout + stderr);
  return { buildx: exitCode === 0 && !imitation ? buildx : null, imitation };
}

export function findBuildxPlugin(): string | undefined {
  const systemFolders = ["/usr/local/lib", "/usr/local/libexec", "/usr/lib", "/usr/libexec"].map(
    (at) => `${at}/docker`,
  );
  return [configFolder(), ...systemFolders]
    .map((folder) => join(folder, "cli-plugins", "docker-buildx"))
    .find((path) => existsSync(path));
}

/** Asks the plugin itself, which `docker` would start twice. Null without buildx. */
export async function buildxVersion({ buildx, hasCli }: Docker, signal: AbortSignal): Promise<string | null> {
  if (!buildx) return null;
  const plugin = hasCli && findBuildxPlugin();
  const { stdout } = await capture(plugin ? [plugin, "version"] : [...buildx, "version"], { signal });
  return /^\S+ v?(\d\S*)/.exec(stdout)?.[1] ?? null;
}
