import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { client28, enginesFolder, podmanFolder, tool } from "./install.js";
import { until } from "./program.js";
import { REGISTRY } from "./registry.js";

/** Whether its API is served, and whether `docker` is Docker's own client, and not a script that runs Podman. */
export const PODMAN_SET_UPS = {
  podman: {},
  "podman+socket": { hasSocket: true },
  "podman+client": { hasSocket: true, hasDockerClient: true, env: { DOCKER_BUILDKIT: "0" } },
};

/** Where Podman looks for it. Each lab has a /run of its own. */
const SOCKET = "/run/podman/podman.sock";

/** Gives the lab a Podman with its own settings and storage. The result stands in for the daemon. */
export function createPodman(lab, { hasSocket, hasDockerClient }) {
  const file = (name) => join(lab.dir, name);
  const write = (name, text, mode) => {
    mkdirSync(dirname(file(name)), { recursive: true });
    writeFileSync(file(name), text, { mode });
    return file(name);
  };
  write("home/.config/containers/policy.json", '{"default":[{"type":"insecureAcceptAnything"}]}');
  const plainHttp = [REGISTRY, "localhost", "127.0.0.1"].map(
    (at) => `[[registry]]\nlocation = "${at}"\ninsecure = true\n`,
  );
  write("home/.config/containers/registries.conf", plainHttp.join(""));
  Object.assign(lab.env, {
    CONTAINERS_CONF: write("containers.conf", settings()),
    CONTAINERS_STORAGE_CONF: write(
      "storage.conf",
      `[storage]\ndriver = "overlay"\ngraphroot = "${lab.dataRoot}/storage"\nrunroot = "/run/containers/storage"\n`,
    ),
    PODMAN_IGNORE_CGROUPSV1_WARNING: "1",
    DOCKER_HOST: hasDockerClient ? `unix://${SOCKET}` : undefined,
  });

  symlinkSync(join(podmanFolder, "bin/podman"), file("bin/podman"));
  symlinkSync(tool("node"), file("bin/node"));
  if (hasDockerClient) symlinkSync(client28(), file("bin/docker"));
  // The package podman-docker greets like this until its owner turns that off.
  else write("bin/docker", '#!/bin/sh\necho "Emulate Docker CLI using podman." >&2\nexec podman "$@"\n', 0o755);

  let service;
  return {
    log: () => readFileSync(file("engine.log"), "utf8"),
    async start() {
      // No setting moves Podman's locks, or its caches of names and blobs.
      if (!service)
        await lab.sh("for at in /dev/shm /var/lib /var/cache; do mount -t tmpfs tmpfs $at; done; mkdir /run/podman");
      if (!hasSocket) return;
      service = lab.spawn(["sh", "-c", "exec podman --log-level=info system service --time=0 >engine.log 2>&1"]);
      await until(() => {
        if (service.child.exitCode !== null) throw new Error(`Podman's service ended:\n${this.log()}`);
        return existsSync(file("engine.log")) && this.log().includes("API service listening");
      }, "Podman's service");
    },
    async stop(signal = "SIGTERM") {
      await service.kill(signal);
      await service.done;
    },
  };
}

function settings() {
  return `[containers]
cgroups = "no-conmon"
# Podman asks for more than a machine may allow.
default_ulimits = ["nofile=1024:1024", "nproc=4096:4096"]
log_driver = "k8s-file"
[engine]
cgroup_manager = "cgroupfs"
events_logger = "none"
runtime = "runc"
conmon_path = ["${podmanFolder}/bin/conmon"]
helper_binaries_dir = ["${podmanFolder}/lib/podman"]
[engine.runtimes]
runc = ["${enginesFolder}/bookworm/usr/sbin/runc"]
[network]
network_backend = "netavark"
firewall_driver = "none"
network_config_dir = "/run/containers/networks"
`;
}
