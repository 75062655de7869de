import { rmSync } from "node:fs";
import { runWorkflow } from "./act.js";
import { BUILDER, startBuilder } from "./builder.js";
import { createDaemon, ENGINES, linkClient } from "./daemon.js";
import { installLab, whyNoLab } from "./install.js";
import { createPodman, PODMAN_SET_UPS } from "./podman.js";
import { startProgram } from "./program.js";
import { BASE_IMAGE, REGISTRY, seedRegistry, serveRegistry } from "./registry.js";
import { NODE_PLATFORMS, REMOTE_BUILDER, startRemoteBuilder } from "./remote.js";
import { createRootlessDaemon } from "./rootless.js";
import { createRunner } from "./runner.js";
import { cleanEnv, makeLabFolder, startSandbox, writeProject } from "./sandbox.js";

const VARIANTS = ["builder", "remote", "nodes", "rootless"];

/**
 * Starts a new engine with a registry and one pulled image, which is busybox. docs/contribute.md names the set-ups.
 * `+remote` and `+nodes` have no daemon until `lab.daemon.start()`, and faults hit their first node.
 * The options are the sizes `disk`, `volumesDisk` (a container builder's) and `containerdDisk`, such as "300m"; the
 * number of `inodes`; more `daemon` settings; and `compose`, which is "newest" or "2.38".
 */
export async function startLab(name, options = {}) {
  const [base, variant] = name.split("+");
  const hasBuilder = variant === "builder";
  const isRemote = variant === "remote" || variant === "nodes";
  const podman = PODMAN_SET_UPS[name];
  const engine = podman ?? ENGINES[base];
  if (variant && !podman && !VARIANTS.includes(variant))
    throw new Error(`Unknown set-up "${name}". The lab has +${VARIANTS.join(", +")}.`);
  if (!engine) throw new Error(`Unknown engine "${name}". The lab has ${Object.keys(ENGINES).join(", ")}.`);
  const obstacle = whyNoLab();
  if (obstacle) throw new Error(`Cannot start an engine: ${obstacle}.`);
  installLab();

  const create = podman ? createPodman : variant === "rootless" ? createRootlessDaemon : createDaemon;
  const lab = await startSandbox(options);
  try {
    Object.assign(lab.env, engine.env);
    Object.assign(lab, createRunner(lab), {
      engine: name,
      builder: hasBuilder ? BUILDER : isRemote ? REMOTE_BUILDER : undefined,
      registry: REGISTRY,
      image: `${REGISTRY}/${BASE_IMAGE}`,
      daemon: create(lab, engine, options.daemon),
      act: (workflow, settings) => runWorkflow(lab, workflow, settings),
    });
    if (!podman) linkClient(lab, engine, options.compose);
    seedRegistry(lab);
    const registry = serveRegistry(lab, { net: "tcp", addr: ":5000" });
    if (isRemote) {
      const platforms = variant === "nodes" ? NODE_PLATFORMS : undefined;
      [lab.nodes] = await Promise.all([startRemoteBuilder(lab, REMOTE_BUILDER, platforms), registry]);
      return lab;
    }
    await Promise.all([registry, lab.daemon.start()]);
    await Promise.all([lab.docker("pull", lab.image), hasBuilder && startBuilder(lab, engine)]);
    return lab;
  } catch (error) {
    await lab.stop();
    throw error;
  }
}

/** A machine without Docker, for any user: the same runner, with an empty PATH and a socket that does not exist. */
export function startBareLab() {
  const dir = makeLabFolder();
  const env = cleanEnv(dir);
  const spawn = (argv, options) => startProgram(argv, { cwd: dir, ...options, env: { ...env, ...options?.env } });
  const host = {
    dir,
    env,
    spawn,
    run: (argv, options) => spawn(argv, options).done,
    project: (files) => writeProject(dir, files),
    stop: () => rmSync(dir, { recursive: true, force: true }),
  };
  // It has the machine's network, and a push's check would ask the registry of a made-up name.
  return { ...host, ...createRunner(host, { "verify-push": false }) };
}
