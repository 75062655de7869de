// Builders with the remote driver. Each node is a BuildKit of its own, which needs nothing of the lab's daemon.
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect, createServer } from "node:net";
import { basename, join } from "node:path";
import { pipeline } from "node:stream";
import { answers, ENGINES, replacementFor } from "./daemon.js";
import { enginesFolder } from "./install.js";
import { until } from "./program.js";

export const REMOTE_BUILDER = "far";
/** The lab's base image runs on both, since buildx chooses a node by the platform's name alone. */
export const NODE_PLATFORMS = ["linux/amd64", "linux/arm64"];

/** Creates and selects a builder with one node, or with one for each of `platforms`. */
export async function startRemoteBuilder(lab, name, platforms = [null]) {
  const nodes = await Promise.all(platforms.map((_, index) => startNode(lab, `${name}${index}`)));
  for (const [index, node] of nodes.entries()) {
    const options = [index > 0 ? "--append" : "--use", ...(platforms[index] ? ["--platform", platforms[index]] : [])];
    await lab.docker(
      "buildx",
      "create",
      `--name=${name}`,
      `--node=${node.name}`,
      "--driver=remote",
      ...options,
      node.endpoint,
    );
  }
  return nodes;
}

/** Leaves buildx on the PATH and no `docker`, as in an image that has only buildx. `lab.docker` stops working. */
export function keepOnlyBuildx(lab) {
  symlinkSync(join(lab.env.DOCKER_CONFIG, "cli-plugins/docker-buildx"), join(lab.dir, "bin/buildx"));
  rmSync(join(lab.dir, "bin/docker"));
}

/** After `cut()` it has no client and takes none, until `mend()`. */
async function startNode(lab, name) {
  const [dataRoot, socketPath] = [join(lab.dataRoot, name), join(lab.dir, `${name}.sock`)];
  const buildkitd = replacementFor(ENGINES[28], "buildkitd");
  const usr = join(enginesFolder, "forky/usr");
  const argv = buildkitd
    ? [
        buildkitd,
        `--root=${dataRoot}`,
        `--addr=unix://${socketPath}`,
        `--otel-socket-path=/run/${name}.otel`,
        "--containerd-worker=false",
      ]
    : dockerdOf(lab, name, dataRoot, socketPath);
  mkdirSync(dataRoot);
  lab.spawn(["sh", "-c", 'exec "$@" >>"$0.log" 2>&1', name, ...argv], {
    env: { PATH: `${usr}/bin:${usr}/sbin:${lab.env.PATH}` },
  });
  await until(() => (buildkitd ? existsSync(socketPath) : answers(socketPath)), `the node ${name}`);

  const clients = new Set();
  let isCut = false;
  const server = createServer(async (client) => {
    if (isCut) return client.resetAndDestroy();
    clients.add(client.on("close", () => clients.delete(client)).on("error", () => {}));
    const upstream = await (buildkitd ? connect(socketPath) : upgrade(socketPath));
    pipeline(client, upstream, client, () => {});
  });
  const node = {
    name,
    dataRoot,
    endpoint: `tcp://127.0.0.1:${await lab.listen(server)}`,
    cut() {
      isCut = true;
      for (const client of clients) client.destroy();
    },
    mend() {
      isCut = false;
    },
  };
  lab.proxies.push({ heal: node.mend });
  return node;
}

/** Debian has no buildkitd, but the BuildKit inside dockerd speaks the same protocol. */
function dockerdOf(lab, name, dataRoot, socketPath) {
  const config = {
    hosts: [`unix://${socketPath}`],
    pidfile: `/run/${name}.pid`,
    "data-root": dataRoot,
    "exec-root": `/run/${name}`,
    "cgroup-parent": `/${basename(lab.dir)}`,
    "exec-opts": ["native.cgroupdriver=cgroupfs"],
    bridge: "br-builder",
    iptables: false,
    ip6tables: false,
    "ip-masq": false,
    features: { "containerd-snapshotter": true },
  };
  writeFileSync(join(lab.dir, `${name}.json`), JSON.stringify(config));
  return ["dockerd", "--config-file", `${name}.json`];
}

function upgrade(socketPath) {
  const headers = { Connection: "Upgrade", Upgrade: "h2c" };
  return new Promise((resolve, reject) => {
    request({ socketPath, method: "POST", path: "/grpc", headers, agent: false })
      .on("upgrade", (_, socket, head) => {
        socket.unshift(head);
        resolve(socket);
      })
      .on("error", reject)
      .end();
  });
}
