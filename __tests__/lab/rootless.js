// Rootless Docker: the lab's daemon as an ordinary user, in the namespaces that RootlessKit makes.
import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answers, engineSocket, replacementFor } from "./daemon.js";
import { enginesFolder, rootlessFolder } from "./install.js";
import { until } from "./program.js";

const USER = 60000;
/** Inside the lab. The user may not read the folder into which the programs were unpacked. */
const HOME = "/run/rootless";

// The mounts are the lab's own, so the machine gets no user and no setuid program.
const PREPARE = `
mkdir -p ${HOME}/bin ${HOME}/run ${HOME}/etc ${HOME}/work
for program in "$@"; do touch "${HOME}/bin/\${program##*/}"; mount --bind "$program" "${HOME}/bin/\${program##*/}"; done
install -m 4755 "$TOOLS/usr/bin/newuidmap" "$TOOLS/usr/bin/newgidmap" ${HOME}/bin
mkdir ${HOME}/lib; cp -a "$TOOLS"/usr/lib/*-linux-gnu/. ${HOME}/lib
mount -t overlay -o lowerdir=/etc,upperdir=${HOME}/etc,workdir=${HOME}/work overlay /etc
echo "lab:x:${USER}:${USER}::${HOME}/run:/bin/sh" >>/etc/passwd
echo lab:100000:65536 | tee /etc/subuid >/etc/subgid
echo ${HOME}/lib >/etc/ld.so.conf.d/lab.conf; ldconfig -X -i
mount -t tmpfs tmpfs /dev/net; mknod -m 666 /dev/net/tun c 10 200
chown ${USER}:${USER} ${HOME}/run "$DATA" "$DATA/volumes"`;

// slirp4netns shows the lab's loopback at 10.0.2.2, and images are named for localhost.
const INSIDE = `
rm -f /run/docker /run/containerd /run/xtables.lock
busybox nc -ll -p 5000 -e busybox nc 10.0.2.2 5000 &
exec dockerd --config-file "$0"`;

export function createRootlessDaemon(lab, engine, settings) {
  const newerDockerd = replacementFor(engine, "dockerd");
  const programs = [
    newerDockerd ?? join(enginesFolder, "forky/usr/sbin/dockerd"),
    ...["bin/containerd", "bin/containerd-shim-runc-v2", "bin/docker-init", "sbin/docker-proxy"].map((path) =>
      join(enginesFolder, "forky/usr", path),
    ),
    ...["usr/sbin/runc", "bin/busybox"].map((path) => join(enginesFolder, "bookworm", path)),
    ...["rootlesskit", "slirp4netns"].map((name) => join(rootlessFolder, "usr/bin", name)),
  ].filter(existsSync);
  const file = (name) => join(lab.dir, name);
  const log = () => readFileSync(file("engine.log"), "utf8");
  const socket = join(lab.dataRoot, "docker.sock");
  const config = {
    hosts: [`unix://${socket}`],
    "data-root": lab.dataRoot,
    iptables: false,
    ip6tables: false,
    features: newerDockerd ? { ...engine.features, "time-namespaces": false } : engine.features,
    ...settings,
  };
  writeFileSync(file("daemon.json"), JSON.stringify(config));
  symlinkSync(socket, engineSocket(lab));
  chmodSync(lab.dir, 0o711);

  const asUser = ["setpriv", `--reuid=${USER}`, `--regid=${USER}`, "--clear-groups"];
  const rootlesskit = ["rootlesskit", "--net=slirp4netns", "--copy-up=/etc", "--copy-up=/run", "--propagation=rslave"];
  const env = {
    PATH: `${HOME}/bin:/usr/sbin:/usr/bin:/sbin:/bin`,
    HOME: `${HOME}/run`,
    XDG_RUNTIME_DIR: `${HOME}/run`,
    TMPDIR: undefined,
    DOCKER_CONFIG: undefined,
  };
  let dockerd;
  return {
    log,
    async start() {
      if (!dockerd) {
        const prepared = await lab.run(["sh", "-ec", PREPARE, "sh", ...programs], {
          env: { TOOLS: rootlessFolder, DATA: lab.dataRoot },
        });
        if (prepared.code !== 0) throw new Error(`The lab has no user for rootless Docker:\n${prepared.stderr}`);
      }
      rmSync(socket, { force: true });
      const argv = [...asUser, ...rootlesskit, `--state-dir=${HOME}/run/kit`, "sh", "-c", INSIDE, file("daemon.json")];
      dockerd = lab.spawn(["sh", "-c", 'exec "$@" >>engine.log 2>&1', "sh", ...argv], { env });
      await until(() => {
        if (dockerd.child.exitCode !== null) throw new Error(`rootless Docker ended:\n${log().slice(-2000)}`);
        return answers(socket);
      }, "rootless Docker");
    },
    async stop(signal = "SIGTERM") {
      await dockerd.kill(signal);
      await dockerd.done;
    },
  };
}
