import { spawn } from "node:child_process";
import { setMaxListeners } from "node:events";
import { Agent } from "node:http";
import { Duplex } from "node:stream";
import { inspect } from "node:util";
import Dockerode from "dockerode";
import type { Service } from "./podman/service.ts";
import type { RegistryConfig } from "./registry/addresses.ts";

/** The part of `docker info` that is used. */
export interface DaemonInfo {
  ServerVersion?: string;
  /** `overlay2` and the like. On the containerd store it is the snapshotter. */
  Driver?: string;
  DriverStatus?: string[][] | null;
  RegistryConfig?: RegistryConfig | null;
  DockerRootDir: string;
  /** Of its host. */
  Name: string;
  OSType: string;
  SecurityOptions?: string[] | null;
  /** Only Podman has it. */
  BuildahVersion?: string;
  /** Daemons before Docker 27 do not tell containerd's socket. */
  Containerd?: { Address?: string };
}

export interface ApiClient {
  api: Dockerode;
  /** Asked once: a daemon's store and root do not change under a build. */
  info(): Promise<DaemonInfo>;
  /** The same without asking. Null until the daemon has answered someone. */
  knownInfo(): DaemonInfo | null;
  close(): void;
}

/**
 * dockerode ignores Docker contexts, so on its own it could verify or delete images on another daemon than the one
 * that built. Each connection is therefore a `docker system dial-stdio`. Without the CLI there is only DOCKER_HOST.
 * A `service` comes before both.
 */
export function connectApi(hasCli: boolean, service?: Service): ApiClient {
  // dockerode calls url.parse(), of which Node 24 warns in the user's log once the code is bundled.
  process.noDeprecation = true;
  // An empty name spares Node a slow test for an IPv6 address.
  const settings = { keepAlive: true, servername: "", maxSockets: 1 };
  // Else dockerode formats the agent and all its sockets at each request, for a log that is off.
  const agent = Object.assign(new Agent(settings), { [inspect.custom]: () => "agent" });
  agent.createConnection = (_options, done) => {
    if (!service) return dial();
    // Without one, the socket that the CLI knows is left to try.
    const connecting = service.connect().catch(() => null);
    void connecting.then((socket) => done?.(null, socket ?? dial()));
    return undefined;
  };
  // The short questions beside a build's start share one connection, since each more would start a `docker` too.
  setImmediate(() => Object.assign(agent, { maxSockets: Infinity }));
  const api = hasCli ? apiOver(agent) : new Dockerode();

  let known: DaemonInfo | undefined;
  const info = async () => {
    known ??= (await api.info()) as DaemonInfo;
    return known;
  };
  const endRequests = trackRequests(api);
  const close = () => {
    endRequests();
    agent.destroy();
    service?.stop();
  };
  return { api, info, knownInfo: () => known ?? null, close };
}

/** Returns what ends every open request. One that a frozen daemon never answers would keep the process alive. */
function trackRequests({ modem }: Dockerode): () => void {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const send = modem.dial.bind(modem);
  modem.dial = (request, done) => send({ ...request, abortSignal: request.abortSignal ?? closing.signal }, done);
  return () => closing.abort();
}

function apiOver(agent: Agent): Dockerode {
  // Even with options, dockerode reads DOCKER_HOST and then throws on certificates that the CLI does not need.
  const { DOCKER_HOST } = process.env;
  delete process.env.DOCKER_HOST;
  const options = { host: "docker", port: 80, agent };
  const api = new Dockerode(options);
  if (DOCKER_HOST !== undefined) process.env.DOCKER_HOST = DOCKER_HOST;
  return api;
}

function dial(): Duplex {
  // Detached, so that Ctrl-C at a terminal leaves the connection alive for cleaning up.
  const child = spawn("docker", ["system", "dial-stdio"], { detached: process.platform !== "win32" });
  let complaint = "";
  const socket = new Duplex({
    // The agent must learn at once that an idle connection has ended, or it sends the next request into it.
    allowHalfOpen: false,
    read: () => child.stdout.resume(),
    write: (chunk, _encoding, done) => child.stdin.write(chunk, () => done()),
    destroy: (error, done) => {
      child.kill("SIGKILL");
      child.unref();
      for (const stream of child.stdio) stream?.destroy();
      done(error);
    },
  });
  child.stdout.on("data", (chunk) => socket.push(chunk) || child.stdout.pause());
  child.stderr.on("data", (chunk) => {
    complaint += chunk;
  });
  // A failed write only echoes the end of the process, which is reported below with its cause.
  child.stdin.on("error", () => {});
  child.on("error", (error) => socket.destroy(error));
  child.on("close", () => {
    if (complaint) return void socket.destroy(new Error(complaint.trim()));
    socket.push(null);
    socket.read(0);
  });
  // The agent calls these on what it takes for a TCP socket.
  const noop = () => socket;
  return Object.assign(socket, { setKeepAlive: noop, setNoDelay: noop, setTimeout: noop, ref: noop, unref: noop });
}
