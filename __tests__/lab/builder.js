import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { pipeline } from "node:stream";
import { replacementFor } from "./daemon.js";
import { builderFolder } from "./install.js";
import { layersHolding } from "./layers.js";
import { stdoutOf } from "./program.js";
import { REGISTRY } from "./registry.js";
import { GO_SETTINGS } from "./sandbox.js";

export const BUILDER = "lab";
export const BUILDER_CONTAINER = `buildx_buildkit_${BUILDER}0`;
export const BUILDER_PROGRAM = "bin/buildkitd";

export const builderRoot = (lab) =>
  lab.nodes?.[0].dataRoot ?? join(lab.dataRoot, "volumes", `${BUILDER_CONTAINER}_state`, "_data");

/** Creates, selects and boots a builder with the docker-container driver. */
export async function startBuilder(lab, engine) {
  const image = `${REGISTRY}/builder:1`;
  const archive = join(builderFolder, "image.tar");
  await lab.docker("import", "-c", "ENV PATH=/bin", "-c", 'ENTRYPOINT ["buildkitd"]', archive, image);
  // Copying 150 MB of programs into the unpacked layer takes a twentieth of the time that importing them does.
  const [layer] = layersHolding(lab.dataRoot, BUILDER_PROGRAM);
  await copyPrograms(lab, engine, layer.files);
  const variables = Object.entries(GO_SETTINGS).map(([name, value]) => `env.${name}=${value}`);
  const options = [`image=${image}`, "network=host", `cgroup-parent=/${basename(lab.dir)}`, ...variables].join();
  const create = ["buildx", "create", "--name", BUILDER, "--use", "--bootstrap", "--driver", "docker-container"];
  await lab.docker(...create, "--driver-opt", options);
}

/** Offers the container builder over TCP as a builder with the remote driver, which works without a daemon. */
export async function addRemoteBuilder(lab, name) {
  const [program, ...args] = lab.command(["docker", "exec", "-i", BUILDER_CONTAINER, "buildctl", "dial-stdio"]);
  const server = createServer((socket) => {
    const { stdin, stdout } = spawn(program, args, { env: lab.env, stdio: ["pipe", "pipe", "ignore"] });
    pipeline(socket, stdin, () => {});
    pipeline(stdout, socket, () => {});
  });
  const endpoint = `tcp://127.0.0.1:${await lab.listen(server)}`;
  await lab.docker("buildx", "create", `--name=${name}`, "--driver=remote", endpoint);
}

async function copyPrograms(lab, engine, root) {
  const copy = (...args) => stdoutOf(lab.spawn(["cp", ...args]));
  const programs = join(builderFolder, "programs");
  const [buildkitd, buildctl] = ["buildkitd", "buildctl"].map((name) => replacementFor(engine, name));
  if (!buildkitd && !buildctl) return copy("-a", `${programs}/.`, root);
  if (!buildkitd || !buildctl)
    throw new Error("BUILDMEDIC_LAB_BINARIES must hold both buildkitd and buildctl, or neither.");
  // A real buildkitd needs only runc and its libraries.
  const libraries = readdirSync(programs).filter((name) => name !== "bin");
  await copy("-a", ...libraries.map((name) => join(programs, name)), root);
  await copy(buildkitd, buildctl, join(programs, "bin/runc"), join(root, "bin"));
}
