// A cluster of one machine inside a lab, for buildx's kubernetes driver. It has run on cgroup v1 only.
// It needs a real buildkitd in BUILDMEDIC_LAB_BINARIES (see docs/contribute.md), and these programs:
//   micromamba create -p ~/cluster -c conda-forge --no-deps kubernetes-{server,node,client}=1.34 etcd cni-plugins
//   BUILDMEDIC_LAB_KUBERNETES=~/cluster npx vitest run __tests__/builders/kubernetes.test.ts
import { generateKeyPairSync } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { builderFolder, enginesFolder, newerBinary } from "./install.js";
import { until } from "./program.js";

/** A conda environment with the cluster's programs. */
export const kubernetesFolder = process.env.BUILDMEDIC_LAB_KUBERNETES;

const [NODE, GATEWAY] = ["172.30.1.1", "172.30.3.1"];
const [IMAGE, PAUSE] = ["localhost:5000/buildkit:1", "localhost:5000/pause:1"];

// kubelet sets these for the whole machine unless they have its values, so the lab shows it copies that do.
const PREPARE = `
mount -t tmpfs tmpfs /var/lib; mount -t tmpfs tmpfs /var/log
for pair in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
  kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
  copy=$(mktemp); echo "\${pair#*=}" >"$copy"; mount --bind "$copy" "/proc/sys/\${pair%=*}"
done
for controller in /sys/fs/cgroup/*/; do mkdir -p "$controller$CGROUP"; done
for file in cpus mems; do cat /sys/fs/cgroup/cpuset/cpuset.$file >"/sys/fs/cgroup/cpuset/$CGROUP/cpuset.$file" || true; done`;

/** Needs a lab with a daemon, which only packs the images and is stopped afterwards. Resolves to a runner of kubectl. */
export async function startCluster(lab) {
  const file = (name, content) => {
    if (content) writeFileSync(join(lab.dir, name), typeof content === "string" ? content : JSON.stringify(content));
    return join(lab.dir, name);
  };
  lab.env.PATH += `:${kubernetesFolder}/bin:${enginesFolder}/forky/usr/bin`;
  lab.env.KUBECONFIG = file("kubeconfig", {
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "lab", cluster: { server: "https://127.0.0.1:6443", "insecure-skip-tls-verify": true } }],
    users: [{ name: "lab", user: { token: "lab" } }],
    contexts: [{ name: "lab", context: { cluster: "lab", user: "lab" } }],
    "current-context": "lab",
  });
  const serve = (...argv) => lab.spawn(["sh", "-c", 'exec "$0" "$@" >>"cluster-$0.log" 2>&1', ...argv]);
  const kubectl = (words) => lab.sh(`kubectl ${words}`);
  const untilPrints = (words, pattern) =>
    until(async () => pattern.test(await kubectl(words).catch(() => "")) || sleep(1000, false), words, 150).catch(
      ({ message }) => {
        const logs = readdirSync(lab.dir).filter((name) => name.startsWith("cluster-"));
        throw new Error([message, ...logs.map((name) => readFileSync(file(name), "utf8").slice(-2500))].join("\n\n"));
      },
    );
  await lab.sh(PREPARE, { env: { CGROUP: basename(lab.dir) } });

  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const key = file("accounts.key", privateKey.export({ type: "pkcs1", format: "pem" }));
  serve("etcd", "--data-dir=/var/lib/etcd");
  serve(
    "kube-apiserver",
    ...["--etcd-servers=http://127.0.0.1:2379", `--advertise-address=${NODE}`, "--cert-dir=/var/lib/apiserver"],
    ...[
      "--service-account-issuer=lab",
      `--service-account-key-file=${key}`,
      `--service-account-signing-key-file=${key}`,
    ],
    ...[
      `--token-auth-file=${file("tokens.csv", "lab,lab,1,system:masters\n")}`,
      "--service-cluster-ip-range=10.96.0.0/24",
    ],
    ...[
      "--allow-privileged",
      "--disable-admission-plugins=ServiceAccount",
      "--kubelet-preferred-address-types=InternalIP",
    ],
  );
  const socket = file("cri.sock");
  const cwd = lab.project({
    "lab.conf": JSON.stringify({
      ...{ cniVersion: "1.0.0", name: "lab", type: "bridge", bridge: "br-pods", isGateway: true },
      ipam: { type: "host-local", subnet: "172.30.3.0/24" },
    }),
  });
  const settings = `version = 3
root = "${lab.dataRoot}/cri"
state = "/run/cri"
disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.nri.v1.nri"]
grpc.address = "${socket}"
plugins."io.containerd.cri.v1.images".pinned_images.sandbox = "${PAUSE}"
[plugins."io.containerd.cri.v1.runtime"]
restrict_oom_score_adj = true
cni = { bin_dirs = ["${kubernetesFolder}/lib/cni"], conf_dir = "${cwd}" }
`;
  serve("containerd", `--config=${file("cri.toml", settings)}`);
  await packImages(lab, socket);
  await lab.daemon.stop();
  await untilPrints("get --raw /readyz", /ok/);

  const client = [`--kubeconfig=${lab.env.KUBECONFIG}`];
  serve(
    "kube-controller-manager",
    ...client,
    "--leader-elect=false",
    "--secure-port=0",
    "--controllers=deployment,replicaset,nodelifecycle",
  );
  serve("kube-scheduler", ...client, "--leader-elect=false", "--secure-port=0");
  const kubelet = file("kubelet.json", {
    apiVersion: "kubelet.config.k8s.io/v1beta1",
    kind: "KubeletConfiguration",
    containerRuntimeEndpoint: `unix://${socket}`,
    authentication: { anonymous: { enabled: true }, webhook: { enabled: false } },
    authorization: { mode: "AlwaysAllow" },
    cgroupRoot: `/${basename(lab.dir)}`,
    enforceNodeAllocatable: [],
    evictionHard: { "memory.available": "1Mi" },
    failSwapOn: false,
    localStorageCapacityIsolation: false,
    makeIPTablesUtilChains: false,
    oomScoreAdj: 0,
  });
  serve("kubelet", ...client, `--config=${kubelet}`, `--node-ip=${NODE}`, "--hostname-override=lab");
  await untilPrints("get nodes", / Ready/);
  return kubectl;
}

async function packImages(lab, socket) {
  const cwd = lab.project({
    // Images are named for localhost, which in a pod is the pod.
    "bin/start": `#!/bin/sh\nnc -ll -p 5000 -e nc ${GATEWAY} 5000 &\nexec buildkitd "$@"\n`,
  });
  const script = `
cp -a "$BASE"/. .; cp "$BUILDKITD" "$BUILDCTL" "$PROGRAMS/bin/runc" bin; cp -a "$PROGRAMS"/lib* .
tar -c . | docker import -c "VOLUME /var/lib/buildkit" -c "ENV PATH=/bin" -c 'ENTRYPOINT ["start"]' - ${IMAGE}
docker import -c 'ENTRYPOINT ["/bin/sleep", "86400"]' "$BASE.tar" ${PAUSE}
docker save ${IMAGE} ${PAUSE} | ctr --address "$SOCKET" --namespace k8s.io images import -`;
  const [BUILDKITD, BUILDCTL] = ["buildkitd", "buildctl"].map(newerBinary);
  const env = {
    BUILDKITD,
    BUILDCTL,
    BASE: join(enginesFolder, "base"),
    PROGRAMS: join(builderFolder, "programs"),
    SOCKET: socket,
  };
  await lab.sh(script, { cwd, env });
}

/** Creates, selects and boots a builder. */
export function addKubernetesBuilder(lab, name, ...options) {
  const all = [`image=${IMAGE}`, "namespace=default", ...options].join();
  return lab.docker(
    "buildx",
    "create",
    `--name=${name}`,
    `--node=${name}`,
    "--driver=kubernetes",
    `--driver-opt=${all}`,
    "--use",
    "--bootstrap",
  );
}
