import pLimit from "p-limit";
import { type Connection, daemonInfo } from "../api-call.ts";
import { onceEach } from "../once-each.ts";
import { isLoopback, splitName } from "../reference.ts";
import { abortAfter, untilAborted, withTimeLimit } from "../time-limit.ts";
import { type Address, openAccess } from "./access.ts";
import { hostOf, isInsecure } from "./addresses.ts";
import { credentialsForBuild } from "./credentials.ts";
import { type Repository, repositoryOver } from "./repository.ts";

/** A firewall that drops our packets looks like a slow registry, and must not hold up the step. */
const SILENCE_SECONDS = 5;
/** For a registry that keeps answering, but slowly. */
const LONGEST_SECONDS = 30;
const DAEMON_SECONDS = 2;
const REQUESTS_AT_ONCE = 16;

/**
 * Runs `work` with the repositories of these image names, each at its registry itself and with the user's login.
 * Any number of questions may be asked at once. Once a registry is silent, every question to it throws at once.
 */
export async function visitRegistries<T>(
  connection: Connection,
  insecure: boolean,
  work: (repositoryOf: (name: string) => Repository) => Promise<T>,
): Promise<T> {
  connection.signal.throwIfAborted();
  const end = new AbortController();
  const visit = { ...connection, signal: AbortSignal.any([connection.signal, end.signal]) };
  const registryNamed = onceEach((registry: string) => onceEach(openRegistry(visit, registry, insecure)));
  return work((name) => registryNamed(splitName(name).registry)(splitName(name).path)).finally(() => end.abort());
}

function openRegistry(connection: Connection, registry: string, allowsInsecure: boolean): (path: string) => Repository {
  const host = hostOf(registry);
  // A credential helper may ask a cloud's login service. The registry's time starts after that.
  const opening = credentialsForBuild(registry, connection.signal, connection.docker.imitation).then(
    async (credentials) => {
      const { signal, enqueue } = createTimedQueue(host, connection.signal);
      const insecure = allowsInsecure || (await enqueue(() => daemonTakesForInsecure({ ...connection, signal }, host)));
      return (path: string): ReturnType<typeof openAccess> => {
        const ask = openAccess({ host, path, credentials, insecure }, "pull", signal);
        return (...request) => enqueue(() => ask(...request));
      };
    },
  );
  return (path) => {
    const access = opening.then((open) => open(path));
    // Whoever asks gets the error.
    access.catch(() => {});
    return repositoryOver(async (...request) => (await access)(...request));
  };
}

/** The registry itself, with the user's login. */
export async function addressOf(
  connection: Connection,
  registry: string,
  allowsInsecure: boolean,
): Promise<Omit<Address, "path">> {
  const host = hostOf(registry);
  const [credentials, insecure] = await Promise.all([
    credentialsForBuild(registry, connection.signal, connection.docker.imitation),
    allowsInsecure || daemonTakesForInsecure(connection, host),
  ]);
  return { host, credentials, insecure };
}

async function daemonTakesForInsecure(connection: Connection, host: string): Promise<boolean> {
  if (isLoopback(host)) return true;
  // A remote builder needs no daemon.
  const info = await daemonInfo(withTimeLimit(connection, DAEMON_SECONDS)).catch(() => null);
  return isInsecure(host, info?.RegistryConfig ?? {});
}

function createTimedQueue(host: string, outer: AbortSignal) {
  const silent = new AbortController();
  const { signal } = withTimeLimit({ signal: AbortSignal.any([outer, silent.signal]) }, LONGEST_SECONDS, host);
  const queue = pLimit(REQUESTS_AT_ONCE);
  let running = 0;
  let silence: NodeJS.Timeout | undefined;
  async function send<T>(request: () => Promise<T>): Promise<T> {
    clearTimeout(silence);
    silence = abortAfter(silent, SILENCE_SECONDS, host);
    running++;
    return untilAborted(signal, request).finally(() => --running === 0 && clearTimeout(silence));
  }
  return { signal, enqueue: <T>(request: () => Promise<T>) => queue(send<T>, request) };
}
