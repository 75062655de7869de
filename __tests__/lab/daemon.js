import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { basename, join } from "node:path";
import { madeOnce } from "./bundle.js";
import { buildx28, client28, composeProgram, enginesFolder, newerBinary, tool } from "./install.js";
import { until } from "./program.js";

export const ENGINES = {
  "20-legacy": { suite: "bookworm", env: { DOCKER_BUILDKIT: "0" } },
  20: { suite: "bookworm", env: { DOCKER_BUILDKIT: "1" } },
  26: { suite: "trixie" },
  28: { suite: "forky", features: { "containerd-snapshotter": false } },
  "28-containerd": { suite: "forky", features: { "containerd-snapshotter": true }, newestClient: true },
};

/** The daemon's own socket. Clients use docker.sock, a link to it, so that a proxy can step in between. */
export const engineSocket = (lab) => join(lab.dir, "engine.sock");

/** Newer binaries replace only those of the `28` engines. */
export const replacementFor = ({ suite }, name) => (suite === "forky" ? newerBinary(name) : undefined);

export function linkClient(lab, { suite, newestClient }, compose) {
  const usr = join(enginesFolder, suite, "usr");
  const otherBuildx = replacementFor({ suite }, "docker-buildx") || (newestClient && tool("docker-buildx"));
  const buildx = otherBuildx || join(usr, "libexec/docker/cli-plugins/docker-buildx");
  const plugin = "home/.docker/cli-plugins/docker-buildx";
  // Only in tests: a benchmark must pay what a user pays.
  const keepsAnswers = process.env.BUILDMEDIC_TEST_BUNDLE && existsSync(buildx);
  const quickBuildx = !otherBuildx && suite === "forky" && buildx28();
  if (keepsAnswers) wrapBuildx(join(lab.dir, plugin), buildx, quickBuildx || buildx);
  // Debian's client 28, like its buildx, spends half of each start on a table of character widths.
  const quickClient = process.env.VITEST && suite === "forky" && client28();
  const links = {
    [plugin]: keepsAnswers ? undefined : buildx,
    "home/.docker/cli-plugins/docker-compose": compose && composeProgram(compose),
    "bin/docker": (newestClient && tool("docker")) || quickClient || join(usr, "bin/docker"),
    "bin/node": tool("node") ?? process.execPath,
    "bin/act": tool("act"),
    "bin/runc": join(enginesFolder, "bookworm/usr/sbin/runc"),
    "bin/docker-init": join(enginesFolder, "bookworm/usr/bin/tini-static"),
  };
  for (const [name, target] of Object.entries(links)) {
    if (existsSync(target ?? "")) symlinkSync(target, join(lab.dir, name));
  }
  symlinkSync(engineSocket(lab), join(lab.dir, "docker.sock"));
}

/**
 * Docker starts buildx an extra time before each command, only to ask for its name and version. We keep the answers of
 * `named`, and leave all work to `worker`, which may be a quicker build of the same release that does not know its version.
 */
function wrapBuildx(path, named, worker) {
  const answer = (word) => {
    const file = madeOnce(`${named.replaceAll("/", "-")}-${word}`, (partial) =>
      writeFileSync(partial, execFileSync(named, [word], { env: {} })),
    );
    return `printf %s ${quote(readFileSync(file, "utf8"))}`;
  };
  const script = `#!/bin/sh
case "$*" in
  docker-cli-plugin-metadata) ${answer("docker-cli-plugin-metadata")} ;;
  version | "buildx version") ${answer("version")} ;;
  *) exec ${quote(worker)} "$@" ;;
esac
`;
  writeFileSync(path, script, { mode: 0o755 });
}

// Not from a package, so that the demo needs no `npm install`.
const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

export function answers(socketPath) {
  return new Promise((resolve) => {
    get({ socketPath, path: "/_ping", agent: false }, (response) => resolve(response.resume().statusCode === 200)).on(
      "error",
      () => resolve(false),
    );
  });
}

/** containerd and dockerd as separate services, the way that a package sets them up. */
export function createDaemon(lab, { suite, features }, settings) {
  const usr = join(enginesFolder, suite, "usr");
  const env = { PATH: `${usr}/bin:${usr}/sbin:${lab.env.PATH}`, DOCKER_BUILDKIT: undefined };
  const newerDockerd = replacementFor({ suite }, "dockerd");
  const file = (name) => join(lab.dir, name);
  const log = () => readFileSync(file("engine.log"), "utf8");

  writeFileSync(
    file("containerd.toml"),
    `version = 2
root = "${lab.dataRoot}/containerd/daemon"
disabled_plugins = ["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"]
[grpc]
address = "${file("containerd.sock")}"
`,
  );
  const config = {
    hosts: [`unix://${engineSocket(lab)}`],
    containerd: file("containerd.sock"),
    pidfile: file("engine.pid"),
    "data-root": lab.dataRoot,
    "cgroup-parent": `/${basename(lab.dir)}`,
    "exec-opts": ["native.cgroupdriver=cgroupfs"],
    bridge: "br-engine",
    iptables: false,
    ip6tables: false,
    "ip-masq": false,
    ...(suite === "bookworm" && { "deprecated-key-path": file("key.json") }),
    // The lab's runc has no time namespaces, which newer daemons ask for.
    features: newerDockerd ? { ...features, "time-namespaces": false } : features,
    ...settings,
  };
  writeFileSync(file("daemon.json"), JSON.stringify(config));

  async function serve(argv, isReady) {
    const service = lab.spawn(["sh", "-c", 'exec "$@" >>engine.log 2>&1', "sh", ...argv], { env });
    await until(() => {
      if (service.child.exitCode !== null) throw new Error(`${argv[0]} ended:\n${log().slice(-2000)}`);
      return isReady();
    }, argv[0]);
    return service;
  }

  let dockerd;
  return {
    log,
    async start() {
      if (!dockerd)
        await serve(["containerd", "--config", "containerd.toml"], () => existsSync(file("containerd.sock")));
      rmSync(file("engine.pid"), { force: true });
      dockerd = await serve([newerDockerd ?? "dockerd", "--config-file", "daemon.json"], () =>
        answers(engineSocket(lab)),
      );
    },
    async stop(signal = "SIGTERM") {
      await dockerd.kill(signal);
      await dockerd.done;
    },
  };
}
