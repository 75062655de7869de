import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { enginesFolder } from "./install.js";
import { firstChildOf, startProgram, stdoutOf } from "./program.js";

const SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

// Docker's programs are short-lived here, so collecting their garbage mostly wastes CPU.
// Only in tests: a benchmark must pay what a user pays.
export const GO_SETTINGS = process.env.VITEST ? { GOGC: "off", GOMEMLIMIT: "256MiB" } : {};

/** Go's scheduler naps for microseconds. Timers that may fire 3 ms late, which children inherit, spare most wake-ups. */
function relaxTimers() {
  if (process.env.VITEST) writeFileSync("/proc/self/timerslack_ns", "3000000");
}

// A listening socket stays in the network where it was made, whichever process serves it.
const HAND_OVER_SOCKET = `const server = require("net").createServer().listen(Number(process.argv[1]), "127.0.0.1", () =>
  process.send("listening", server, () => process.on("message", () => process.exit())))`;

/** A new folder under `parent` that holds `files`. Files that start with `#!` are executable. */
export function writeProject(parent, files = {}) {
  const folder = mkdtempSync(join(parent, "project-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: String(content).startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}

/** Built from nothing, so that no setting of this machine can lead to another Docker. */
export function cleanEnv(dir) {
  return {
    HOME: join(dir, "home"),
    TMPDIR: join(dir, "tmp"),
    LANG: "C.UTF-8",
    PATH: join(dir, "bin"),
    DOCKER_HOST: `unix://${dir}/docker.sock`,
    DOCKER_CONFIG: join(dir, "home/.docker"),
  };
}

export function makeLabFolder() {
  const dir = mkdtempSync(join(tmpdir(), "buildmedic-lab-"));
  for (const name of ["bin", "disk", "tmp", "home/.docker/cli-plugins"])
    mkdirSync(join(dir, name), { recursive: true });
  return dir;
}

/** Private network, mount and process namespaces, with ways to run programs and servers in them. */
export async function startSandbox({ disk = "8g", volumesDisk = "8g", containerdDisk = "", inodes }) {
  relaxTimers();
  const dir = makeLabFolder();
  const env = { ...cleanEnv(dir), ...GO_SETTINGS, PATH: `${dir}/bin:${SYSTEM_PATH}` };
  const script = join(import.meta.dirname, "namespaces.sh");
  const holder = spawn(
    "bash",
    [script, dir, enginesFolder, inodes ? `${disk},nr_inodes=${inodes}` : disk, volumesDisk, containerdDisk],
    {
      env: { PATH: SYSTEM_PATH },
      stdio: ["pipe", "pipe", "inherit"],
      detached: true,
    },
  );
  const ended = once(holder, "close");
  await Promise.race([once(holder.stdout, "data"), ended]);
  if (holder.exitCode !== null) throw new Error("The lab's namespaces could not be set up");
  const init = firstChildOf(firstChildOf(holder.pid));

  // Inside, a mount covers this link. So the same path leads to the data root from both sides.
  const dataRoot = join(dir, "disk/data");
  symlinkSync(`/proc/${init}/root${dataRoot}`, dataRoot);

  const enter = ["/usr/bin/nsenter", `--target=${init}`, "--net", "--mount", "--pid", "/usr/bin/env", "-C"];
  const command = (argv, cwd = dir) => [...enter, cwd, ...argv];
  const start = (argv, { cwd, ...options } = {}) =>
    startProgram(command(argv, cwd), { ...options, env: { ...env, ...options.env }, forks: true });
  const cleanUps = [];
  const proxies = [];

  return {
    dir,
    dataRoot,
    env,
    command,
    spawn: start,
    run: (argv, options) => start(argv, options).done,
    sh: (script, options) => stdoutOf(start(["sh", "-ec", script], options)),
    docker: (...args) => stdoutOf(start(["docker", ...args])),
    project: (files) => writeProject(dir, files),
    proxies,
    onStop: (cleanUp) => cleanUps.push(cleanUp),

    async listen(server, port = 0) {
      const stdio = ["ignore", "ignore", "pipe", "ipc"];
      const donor = start([process.execPath, "-e", HAND_OVER_SOCKET, String(port)], { stdio });
      const [, socket] = await Promise.race([once(donor.child, "message"), stdoutOf(donor)]);
      donor.child.send("received");
      await Promise.all([once(server.listen(socket), "listening"), donor.done]);
      cleanUps.push(() => server.close().closeAllConnections?.());
      return server.address().port;
    },

    async stop() {
      for (const cleanUp of cleanUps.splice(0)) cleanUp();
      holder.stdin.end();
      await ended;
    },
  };
}
