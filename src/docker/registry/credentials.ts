import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { configFolder } from "../client.ts";
import type { Imitation } from "../podman/imitation.ts";
import { capture, outputOfLocal } from "../process.ts";
import { hostOf } from "./addresses.ts";

/** What `docker login` stored. Either token stands in for the name and password. */
export interface Credentials {
  username?: string;
  password?: string;
  identitytoken?: string;
  registrytoken?: string;
}

interface Config {
  auths?: Record<string, Credentials & { auth?: string }>;
  credsStore?: string;
  credHelpers?: Record<string, string>;
}

/** Docker files the login to its own registry under this address. */
const DOCKER_HUB = "https://index.docker.io/v1/";

/** Empty when the user has not logged in to this registry. */
export function credentialsFor(registry: string, signal: AbortSignal): Promise<Credentials> {
  return loginInFile(join(configFolder(), "config.json"), serverOf(registry), signal);
}

function isLogin({ username, identitytoken, registrytoken }: Credentials): boolean {
  return Boolean(username || identitytoken || registrytoken);
}

async function loginInFile(file: string, server: string, signal: AbortSignal): Promise<Credentials> {
  const text = await readFile(file, "utf8").catch(() => "");
  const config: Config = JSON.parse(text.trim() || "{}");
  const helper = config.credHelpers?.[server] ?? config.credsStore;
  return helper ? askHelper(helper, server, signal) : loginIn(config, server);
}

/** Docker prefers this login to the stored one from 28.3 on. Like Docker, it ignores a value that cannot be read. */
function credentialsInEnvironment(registry: string): Credentials | null {
  try {
    const login = loginIn(JSON.parse(process.env.DOCKER_AUTH_CONFIG ?? "{}"), serverOf(registry));
    return login.username ? login : null;
  } catch {
    return null;
  }
}

/** The login of a build's push. For Docker Hub's API host, BuildKit takes Docker Hub's, and `docker push` the host's own. */
export async function credentialsForBuild(
  registry: string,
  signal: AbortSignal,
  imitation?: Imitation,
): Promise<Credentials> {
  for (const file of imitation?.loginFiles() ?? []) {
    const login = await loginInFile(file, registry, signal);
    if (isLogin(login)) return login;
  }
  for (const name of registry === hostOf("docker.io") ? ["docker.io", registry] : [registry]) {
    const login = credentialsInEnvironment(name) ?? (await credentialsFor(name, signal));
    if (isLogin(login)) return login;
  }
  return {};
}

/** The login of `docker pull`. A client that is too old for DOCKER_AUTH_CONFIG could not pull with it. */
export async function credentialsForPull(registry: string, signal: AbortSignal): Promise<Credentials> {
  const login = credentialsInEnvironment(registry);
  if (login) {
    const version = await outputOfLocal(["docker", "--version"]);
    const [, major, minor] = /^Docker version (\d+)\.(\d+)/.exec(version) ?? [];
    if (Number(major) > 28 || (Number(major) === 28 && Number(minor) >= 3)) return login;
  }
  return credentialsFor(registry, signal);
}

function serverOf(registry: string): string {
  return registry === "docker.io" ? DOCKER_HUB : registry;
}

function loginIn({ auths }: Config, server: string): Credentials {
  const hostIn = (address: string) => address.replace(/^https?:\/\/|\/.*/g, "");
  const { auth, ...stored } =
    auths?.[server] ?? Object.entries(auths ?? {}).find(([key]) => hostIn(key) === server)?.[1] ?? {};
  const [, username, password] = /^([^:]*):(.*)$/s.exec(Buffer.from(auth ?? "", "base64").toString()) ?? [];
  return username ? { ...stored, username, password } : stored;
}

async function askHelper(helper: string, server: string, signal: AbortSignal): Promise<Credentials> {
  const { exitCode, stdout } = await capture([`docker-credential-${helper}`, "get"], { signal, input: server });
  if (exitCode !== 0) return {};
  const { Username, Secret }: { Username: string; Secret: string } = JSON.parse(stdout);
  return Username === "<token>" ? { identitytoken: Secret } : { username: Username, password: Secret };
}
